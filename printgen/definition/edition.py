"""An edition is a layout in one language. This module fills it in and checks it for each copy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from printgen.definition import idle_keys, notices
from printgen.definition.filling.draws import Draws
from printgen.definition.filling.filler import Filler
from printgen.definition.filling.pieces import fill_pieces
from printgen.definition.filling.scope import TOP
from printgen.definition.filling.sharing import ItemCache
from printgen.definition.filling.texts import Texts
from printgen.definition.filling.trace import NO_TRACE, Filled, Trace, joined
from printgen.definition.gathering import COUNT, GatheredRows
from printgen.definition.layout import BACK_OFFSET, COUNTERS, DRAW_KEY, Layout
from printgen.definition.results import NO_RESULTS, Results
from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.spec.checking import Checker, ReportedError
from printgen.definition.spec.elements import Content
from printgen.definition.spec.images import read_icon
from printgen.definition.spec.open_texts import HoldsTexts, completed
from printgen.definition.spec.parameters import Values
from printgen.definition.spec.pieces import PieceSpec, RefusalSpec
from printgen.definition.spec.styles import FontSpec, StyleSpec
from printgen.definition.spec.values import as_list, read_colour
from printgen.messages.message import English, LayoutLabel
from printgen.messages.problems import BadValueError, Place, Report, about, error, layout_term, usage_error
from printgen.model import files
from printgen.model.memo import Memo, Recent
from printgen.model.spans import starred

_Reader = Callable[[Node, Checker], Any]
_SECTION_READERS: dict[str, _Reader] = {
    "colour": read_colour,
    "font": FontSpec.check,
    "icon": read_icon,
    "style": StyleSpec.check,
    "notice": notices.NoticeSpec.check,
}


@dataclass(frozen=True, eq=False)
class Definition(HoldsTexts):
    """A layout that is filled in and checked. Copies that differ only in their slots share one."""

    title: str
    pieces: tuple[PieceSpec, ...]
    places: tuple[Place, ...]  # of the pieces
    named: Mapping[str, Mapping[str, Any]]  # the colours, fonts, icons, styles and notices
    trace: Trace

    def fields(self) -> Mapping[str, Any]:
        return {"pieces": self.pieces}

    def with_fields(self, changes: Mapping[str, Any]) -> "Definition":
        return Definition(self.title, changes["pieces"], self.places, self.named, self.trace)


@dataclass(frozen=True, eq=False)
class Edition:
    """A layout in one language."""

    layout: Layout
    language: str
    kinds: Mapping[str, type[Content]]
    report: Report

    def filler(self, values: Mapping[str, str], **options: Any) -> Filler:
        """Return a filler for these parameter values. The keywords are further fields of `Filler`."""
        return Filler(self.layout, Texts(self.layout, self.language, self.report), values, self.report, **options)

    def text(self, name: str, **values: str) -> str:
        """Return a named text, filled in, for what the press prints around the pieces."""
        filled = self.filler(values).fill(Scalar(f"${name}", self.layout.place)).node
        return filled.text if isinstance(filled, Scalar) else ""

    def defaults(self) -> Values:
        """Return the value that each parameter has when none is given."""
        values = dict.fromkeys([*COUNTERS, *self.layout.parameters], "") | dict.fromkeys(self.layout.page_numbers, "1")
        if self.layout.asks_for_offset:
            values[BACK_OFFSET] = ""
        values |= {name: "0" if name == COUNT else "" for name in self.layout.asks_of_rows}
        for name, spec in self.layout.parameters.items():
            default = None if spec.default is None else self.filler({}).fill(spec.default).node
            if default is None:
                values[name] = {"yes-no": "no", "choice": "".join(spec.choices[:1])}.get(spec.kind, "")
                continue
            try:
                text = Checker(self.report).read(default)
                if spec.origin == "markup" and isinstance(default, Scalar):
                    text = starred(default.spans)
                values[name] = text and spec.convert(text)
                if text and spec.kind == "file":
                    values[name] = str(files.path_within(text, Path(default.place.file), self.layout.path.parent))
            except (BadValueError, ReportedError) as failure:
                self.layout.broken_parameters.add(name)
                if isinstance(failure, BadValueError):
                    self.report.add(failure.in_file(default.place, f"the default of {name}"))
        return values

    def survey(self, values: Values) -> None:
        """Report the mistakes in every branch and language of the layout, even those that are not printed."""
        for language in dict.fromkeys([self.language, *self.layout.named_languages]):
            edition = replace(self, language=language)
            Definer(edition).check(edition.filler(values, surveying=True))


@dataclass
class Definer:
    """The maker of an edition's definitions. It fills and checks an element once for each set of inputs."""

    edition: Edition
    varying: frozenset[str] = frozenset()  # the parameters that differ between the copies
    draws: Draws = field(default_factory=Draws)  # the latest copy's draws
    results: Results = NO_RESULTS
    _filled: ItemCache = field(default_factory=ItemCache)
    _checkers: Recent[Checker] = field(default_factory=Recent)
    _definitions: Memo[Definition] = field(default_factory=Memo)
    _completed: Recent[Any] = field(default_factory=Recent)
    _loaded: dict[tuple[str, Path], Any] = field(default_factory=dict)

    def define(self, values: Values, rows: GatheredRows = ()) -> Definition | None:
        """Return one copy's definition, or None once its mistakes are in the report."""
        definition = self._definitions.find(None, values)
        if definition is None:
            if DRAW_KEY in values:
                self.draws = self.draws.of_copy(int(values[DRAW_KEY]))
            filler = self.edition.filler(
                values, rows=rows, results=self.results, draws=self.draws, varying=self.varying, cache=self._filled
            )
            refusal_trace = self._apply_refusals_and_notes(filler)
            definition = self.check(filler)
            if definition is None:
                return None
            for pool, dealt in self.draws.dealt.items():
                filler.report.add(*pool.problems(dealt))
            layout, in_force = self.edition.layout, definition.named["notice"]
            if not layout.is_as_released:
                filler.report.add(*notices.dropped(in_force, definition.trace.wording, layout.place))
            left_open = {text.source for text in definition.open_texts}
            dependencies = definition.trace.dependencies(left_open) | refusal_trace.dependencies()
            if "page" in layout.page_numbers and "page" in (*dependencies.values, *definition.variables):
                hint = English("put it in a `label`, a field's `value` or a table's text; $pages works anywhere")
                raise error(English("$page is known only once the pages are laid out"), layout.place, hint)
            self._definitions.keep(None, values, dependencies, definition)
        if not definition.variables:
            return definition
        complete: Definition = completed(definition, values, self._completed)
        return complete

    def check(self, filler: Filler) -> Definition | None:
        """Fill in the layout and check it. Return None once its mistakes are in the report."""
        layout = self.edition.layout
        sections = [layout.sections[f"{what}s"] for what in _SECTION_READERS]
        named = [filler.once(section, TOP, partial(filler.mapping, section)) for section in sections]
        checker = self._checker(tuple(section.node for section in named), filler.surveying)
        title = self._title(filler)
        nodes, trace = fill_pieces(filler)
        pieces = tuple(spec for node in nodes if (spec := PieceSpec.check(node, checker)))
        if not pieces or len(pieces) < len(nodes) or any(None in known.values() for known in checker.named.values()):
            return None
        if filler.surveying:
            filler.report.add(*idle_keys.of_pieces(pieces, nodes[0].place))
        # The title is not printed, so a value in it is no reason to compose anew.
        traces = [trace, Trace(wording=title.trace.wording), *(section.trace for section in named)]
        traces += [section.trace.as_decision() for section in named]
        name = title.node.text if isinstance(title.node, Scalar) else ""
        places = tuple(node.place for node in nodes)
        return Definition(name or layout.name, pieces, places, checker.named, joined(traces))

    def _title(self, filler: Filler) -> Filled:
        written = self.edition.layout.file.title
        title = Filled(None) if written is None else filler.fill(written)
        if title.node is not None:
            self._read_or_report(lambda node, checker: checker.read(node), title.node, Checker(filler.report), "title")
        return title

    def _apply_refusals_and_notes(self, filler: Filler) -> Trace:
        """Raise the layout's first refusal that holds, or else report its notes."""
        layout = self.edition.layout
        term = layout_term(layout.name)
        refusals, refused_by = _entries_that_hold(layout.file.refuse, filler)
        if refusals:
            raise usage_error(about(term, LayoutLabel(refusals[0].message)), LayoutLabel(refusals[0].hint))
        notes, noted_by = _entries_that_hold(layout.file.notes, filler)
        for note in notes:
            filler.report.note(about(term, LayoutLabel(note.message)), hint=LayoutLabel(note.hint))
        return joined([refused_by, noted_by])

    def _checker(self, sections: tuple[Node | None, ...], surveying: bool) -> Checker:
        """Return the checker for these named colours, fonts, icons, styles and notices."""
        if checker := self._checkers.find(sections):
            return checker
        edition = self.edition
        checker = Checker(edition.report, edition.layout.path.parent, edition.kinds, {}, self._loaded, surveying)
        for (what, read), section in zip(_SECTION_READERS.items(), sections, strict=True):
            assert isinstance(section, Map)
            known = checker.named[what] = {}
            for name, node in section.items():
                known[name] = self._read_or_report(read, node, checker, name)
        return self._checkers.keep(sections, checker)

    def _read_or_report(self, read: _Reader, node: Node, checker: Checker, subject: str) -> Any:
        """Return what `read` makes of the node, or None once its mistake is in the report."""
        try:
            return read(node, checker)
        except BadValueError as failure:
            checker.report.add(failure.in_file(node.place, subject))
        except ReportedError:
            pass
        return None


def _entries_that_hold(written: Node | None, filler: Filler) -> tuple[list[RefusalSpec], Trace]:
    """Return the entries of `refuse` or `notes` whose `when` holds, and what decided that."""
    if written is None:
        return [], NO_TRACE
    filled, trace = filler.fill(written)
    nodes = [] if filled is None else as_list(filled)
    return [spec for node in nodes if (spec := RefusalSpec.check(node, Checker(filler.report)))], trace
