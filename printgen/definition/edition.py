"""A layout in one language: from parameter values to the typed pieces of one set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.definition.filling import omissions
from printgen.definition.filling.filler import Filler, Scope
from printgen.definition.filling.texts import Texts
from printgen.definition.layout import COUNTERS, Layout
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.checking import Checker, ReportedError
from printgen.definition.spec.elements import Content
from printgen.definition.spec.parameters import Values
from printgen.definition.spec.pieces import NoticeSpec, PieceSpec, RefusalSpec
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.definition.spec.values import read_colour
from printgen.model import files, frame
from printgen.model.problems import BadValueError, Place, Problem, Report, usage_error


@dataclass(frozen=True)
class Definition:
    title: str
    pieces: list[tuple[PieceSpec, Place]]
    colours: Mapping[str, frame.Colour]
    fonts: Mapping[str, FontSpec]
    body: StyleSpec
    notices: Mapping[str, NoticeSpec]
    parts: set[str]
    wording: list[str]
    used: set[str]  # the parameters whose values went into anything but single lines


@dataclass
class Edition:
    layout: Layout
    language: str
    kinds: Mapping[str, type[Content]]
    report: Report
    loaded: dict[tuple[str, Path], Any] = field(default_factory=dict)

    def _filler(self, values: Mapping[str, str], **how: Any) -> Filler:
        return Filler(self.layout, Texts(self.layout, self.language, self.report), values, self.report, **how)

    def text(self, name: str, **values: str) -> str:
        """A named text, for what the press prints around the pieces."""
        filled = self._filler(values).fill(Scalar(f"${name}", self.layout.place))
        return filled.text if isinstance(filled, Scalar) else ""

    def defaults(self) -> Values:
        values = dict.fromkeys([*COUNTERS, *self.layout.parameters], "")
        for name, spec in self.layout.parameters.items():
            default = None if spec.default is None else self._filler({}).fill(spec.default)
            if default is None:
                values[name] = {"yes-no": "no", "choice": "".join(spec.choices[:1])}.get(spec.kind, "")
                continue
            try:
                text = Checker(self.report).read(default)
                values[name] = text and spec.convert(text)
                if text and spec.kind == "file":
                    values[name] = str(files.within(text, Path(default.place.file), self.layout.path.parent))
            except (BadValueError, ReportedError) as failure:
                self.layout.broken_parameters.add(name)
                if isinstance(failure, BadValueError):
                    self.report.add(failure.at(default.place, f"the default of {name}"))
        return values

    def survey(self, values: Values) -> None:
        """Report the mistakes in what these values leave out, too."""
        self._define(self._filler(values, surveying=True))

    def define(self, values: Values, varying: frozenset[str]) -> Definition | None:
        """None, if there are mistakes that keep it from being composed. They are in the report."""
        filler = self._filler(values, varying=varying)
        self._refuse(filler)
        return self._define(filler)

    def _refuse(self, filler: Filler) -> None:
        refusals = self.layout.document.refuse
        filled = filler.fill(refusals) if refusals is not None else None
        for node in filled if isinstance(filled, Seq) else [filled] if filled else []:
            if refusal := RefusalSpec.check(node, Checker(self.report, used=filler.used)):
                raise usage_error(f"{self.layout.name}: {refusal.message}", refusal.hint)

    def _define(self, filler: Filler) -> Definition | None:
        layout = self.layout
        checker = Checker(self.report, layout.path.parent, self.kinds, {}, self.loaded, filler.used, filler.surveying)
        readers: dict[str, Callable[[Node, Checker], Any]] = {
            "colour": read_colour,
            "font": FontSpec.check,
            "style": StyleSpec.check,
            "notice": NoticeSpec.check,
        }
        for what, read in readers.items():
            known = checker.named[what] = {}
            for name, node in filler.mapping(layout.sections[f"{what}s"]).items():
                known[name] = self._attempt(read, node, checker, name)
        title_node = layout.document.title and filler.fill(layout.document.title)
        # The title is not printed, so a value in it is no reason to compose anew.
        title = title_node and self._attempt(
            lambda node, own: own.read(node), title_node, Checker(self.report), "title"
        )
        checked = [(PieceSpec.check(node, checker), node.place) for node in self._piece_nodes(filler)]
        pieces = [(spec, place) for spec, place in checked if spec]
        if not pieces or len(pieces) < len(checked) or any(None in known.values() for known in checker.named.values()):
            return None
        named = checker.named
        return Definition(
            title=title or layout.name,
            pieces=pieces,
            colours=named["colour"],
            fonts=named["font"],
            body=named["style"].get("body") or StyleSpec.model_construct(),
            notices=named["notice"],
            parts=filler.parts,
            wording=filler.wording,
            used=filler.used,
        )

    def _attempt(self, read: Callable[[Node, Checker], Any], node: Node, checker: Checker, subject: str) -> Any:
        try:
            return read(node, checker)
        except BadValueError as failure:
            self.report.add(failure.at(node.place, subject))
        except ReportedError:
            pass
        return None

    def _piece_nodes(self, filler: Filler) -> list[Node]:
        document, whole = self.layout.document, self.layout.place
        shared = filler.fill(document.piece) if document.piece is not None else None
        if shared is not None and not isinstance(shared, Map):
            return [shared]
        base = Map(shared.place if shared else whole).take(shared or Map(whole))
        for key, side in (("front", document.front), ("back", document.back)):
            if side is not None and (filled := filler.fill(side, Scope())) is not None:
                if key in base:
                    message = f'this {key} is never printed, as the layout has another outside "piece"'
                    self.report.warn(message, base.key_places[key], "remove one of them")
                base.put(key, filled, side.place)
        if document.pieces is None:
            if "front" not in base:
                self.report.add(
                    Problem("the layout has nothing to print", whole, 'add "front:" and a list of elements')
                )
            return [base] if "front" in base else []
        listed = filler.fill(document.pieces)
        if not isinstance(listed, Seq) or not listed:
            self.report.add(
                Problem("there are no pieces to print", document.pieces.place, 'begin each with "- front:"')
            )
            return []
        if filler.surveying:
            self.report.add(*omissions.overridden_sides(base, listed))
        return [Map(node.place).take(base).take(node) if isinstance(node, Map) else node for node in listed]
