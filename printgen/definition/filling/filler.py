"""Fills a layout in: placeholders, languages, lookups, `when`, `repeat`, groups and parts. It knows no types."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from printgen.definition.filling import conditions, omissions
from printgen.definition.filling.texts import Texts
from printgen.definition.layout import Layout
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import DEEPEST, MOST_VALUES, Map, Node, Scalar, Seq, too_deep
from printgen.definition.spec.elements import LOGIC_KEYS
from printgen.definition.spec.parameters import stored_name
from printgen.model import units
from printgen.model.problems import BadValueError, Place, PrintgenError, Problem, Report, error, quoted, suggest
from printgen.model.spans import Span, plain

MOST_REPEATS = 1000
MOST_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class Scope:
    names: Mapping[str, Node] = field(default_factory=dict)  # from `with` and `repeat`
    trail: tuple[str, ...] = ()  # the parts and texts that are being filled in
    depth: int = 0

    def deeper(self) -> "Scope":
        return Scope(self.names, self.trail, self.depth + 1)

    def knowing(self, names: Mapping[str, Node]) -> "Scope":
        return replace(self, names={**self.names, **names})

    def entering(self, what: str, place: Place) -> "Scope":
        if what in self.trail:
            raise error(f"{what} includes itself", place, "remove this use of it")
        return Scope(self.names, (*self.trail, what), self.depth + 1)


@dataclass
class Filler:
    layout: Layout
    texts: Texts
    values: Mapping[str, str]
    report: Report
    varying: frozenset[str] = frozenset()  # the values that differ from copy to copy
    surveying: bool = False  # leave nothing out, so that all of the file gets checked
    used: set[str] = field(default_factory=set)  # the values that have decided something
    parts: set[str] = field(default_factory=set)
    wording: list[str] = field(default_factory=list)  # every text that the layout itself supplied
    _values: int = 0
    _characters: int = 0

    def fill(self, node: Node, scope: Scope | None = None) -> Node | None:
        """The node filled in, or None where a lookup has no answer."""
        scope = (scope or Scope()).deeper()
        self._spend(node.place, scope)
        if isinstance(node, Scalar):
            return self._scalar(node, scope)
        if isinstance(node, Seq):
            items = Seq(node.place)
            items.extend(filled for item in node for filled in self._items(item, scope))
            if len(node) > 1 and not self.surveying:
                self._check_alternatives(node, scope)
            return items
        if self._is_lookup(node, scope):
            return self._lookup(node, scope)
        if self.layout.is_per_language(node):
            return self._branch(self.texts.choose(node), node, scope)
        return self.mapping(node, scope)

    def mapping(self, node: Map, scope: Scope | None = None) -> Map:
        filled = Map(node.place)
        for key, value in node.items():
            if (result := self.fill(value, scope)) is not None:
                filled.put(key, result, node.key_places[key])
            elif key in omissions.CONTENT_KEYS:
                self._note_unanswered(value, scope or Scope())
        return filled

    def _is_lookup(self, node: Map, scope: Scope) -> bool:
        subject = node.get("by")
        if subject is None or self.layout.record_keys.isdisjoint(node):
            return subject is not None
        name = subject.text.lstrip("$") if isinstance(subject, Scalar) else ""
        return "by" not in self.layout.record_keys and (name in scope.names or name in self.values)

    def _note_unanswered(self, node: Node, scope: Scope) -> None:
        """Of a value that has come out as nothing."""
        subject = node.get("by") if isinstance(node, Map) else None
        if not (isinstance(node, Map) and isinstance(subject, Scalar)) or self.surveying:
            return
        name = subject.text.lstrip("$")
        parameter = self.layout.parameters.get(name)
        is_switch = "given" in node or "empty" in node or (parameter is not None and parameter.kind == "yes-no")
        if not is_switch:
            self.report.add(omissions.unanswered_lookup(node, name))

    def _check_alternatives(self, items: Seq, scope: Scope) -> None:
        for name, tests in omissions.alternatives(items).items():
            parameter = self.layout.parameters.get(name)
            if parameter is None or name in scope.names or not isinstance(parameter.default, Scalar):
                continue
            if any(self._passes(name, items.place, test, scope) for test in tests):
                continue
            with contextlib.suppress(PrintgenError, BadValueError):  # a faulty test is reported where it is applied
                usual = parameter.convert(parameter.default.text)
                if any(conditions.passes(usual, test, parameter) for test in tests):
                    self.report.add(omissions.no_alternative(name, self.values[name], tests, bool(parameter.choices)))

    def _spend(self, place: Place, scope: Scope, characters: int = 0) -> None:
        self._values += 1
        self._characters += characters
        if scope.depth > DEEPEST:
            raise PrintgenError(too_deep(place))
        if self._values > MOST_VALUES or self._characters > MOST_CHARACTERS:
            raise error(
                f"filled in, the layout is over the limit of {MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters",
                place,
                "repeat less; --copies and --data make many pieces from a small layout",
            )

    def _mistake(self, message: str, place: Place, hint: str) -> Scalar:
        self.report.add(Problem(message, place, hint))
        return Scalar("", place, broken=True)

    def _scalar(self, node: Scalar, scope: Scope) -> Node | None:
        tokens = list(placeholders.tokens(node.text))
        self.wording.append(node.text)
        if len(tokens) == 1 and tokens[0].is_placeholder and not tokens[0].bold:
            return self._named(tokens[0].text, node.place, scope)
        filled = Scalar("", node.place)
        spans: list[Span] = []
        for text, bold, is_placeholder in tokens:
            value = self._named(text, node.place, scope) if is_placeholder else Scalar(text, node.place, (Span(text),))
            if value is not None and not isinstance(value, Scalar):
                value = self._mistake(f'"${text}" is not a text', node.place, "a list or a mapping must stand alone")
            if value is not None:
                self._spend(node.place, scope, len(value.text) + len(value.spans))
                spans += [span._replace(bold=True) for span in value.spans] if bold else value.spans
                filled.parameters |= value.parameters
                filled.broken |= value.broken
        filled.spans = tuple(spans)
        filled.text = plain(filled.spans)
        return filled

    def _named(self, name: str, place: Place, scope: Scope) -> Node | None:
        if name in scope.names:
            self._spend_again(scope.names[name], scope)
            return scope.names[name]
        if name in self.layout.broken_parameters:
            return Scalar("", place, broken=True)
        if name in self.values:
            # A value becomes one span and is not looked at again: users' text stays text.
            text, spec = self.values[name], self.layout.parameters.get(name)
            span = Span(text, variable=name if name in self.varying else "")
            file = Path(text) if spec and spec.kind == "file" and text else None
            return Scalar(text, place, (span,), frozenset([name]), file)
        if (found := self.texts.find(name)) is not None:
            filled = self.fill(found, scope.entering(f'the text "{name}"', place))
            if filled is None:
                self._note_unanswered(found, scope)
            # A text that names a file or a size is judged where it is used.
            return replace(filled, place=place) if isinstance(filled, Scalar) else filled
        hint = suggest(name, [*scope.names, *self.values, *self.texts.names(built_in="-" in name)])
        if not hint.startswith("did"):
            hint = "declare it under `parameters` or `texts`, or write $$ for a dollar sign"
        return self._mistake(f"unknown name {quoted(name)}", placeholders.place_of(name, place), hint)

    def _spend_again(self, node: Node, scope: Scope) -> None:
        """A value from `with` counts each time that it is used, as values can be made of each other."""
        self._spend(node.place, scope, len(node.text) if isinstance(node, Scalar) else 0)
        for inner in () if isinstance(node, Scalar) else node.values() if isinstance(node, Map) else node:
            self._spend_again(inner, scope.deeper())

    def _passes(self, name: str, place: Place, test: Node, scope: Scope) -> bool:
        value = self._named(name, place, scope) or Scalar("", place)
        if not isinstance(value, Scalar):
            value = self._mistake(f"{quoted(name)} cannot be tested", place, "test a single value")
        if not conditions.asks_only_presence(test):
            self.used |= value.parameters | {stored_name(name) for name in value.parameters}
        test = self._filled_test(test, scope)
        try:
            parameter = None if name in scope.names else self.layout.parameters.get(name)
            return not value.broken and conditions.passes(value.text, test, parameter, self._stored(value))
        except PrintgenError as failure:
            self.report.add(*failure.problems)
            return False

    def _stored(self, value: Scalar) -> str | None:
        """What a workbook stores for a value that is one cell's text."""
        for name in value.parameters:
            if self.values[name] == value.text:
                return self.values.get(stored_name(name))
        return None

    def _filled_test(self, test: Node, scope: Scope) -> Node:
        if isinstance(test, Map):  # its keys are min, max and not, and never a lookup's or languages
            filled = Map(test.place)
            for key, inner in test.items():
                filled.put(key, self._filled_test(inner, scope.deeper()), test.key_places[key])
            return filled
        result = self.fill(test, scope) or Scalar("", test.place)
        for item in result if isinstance(result, Seq) else [result]:
            self.used |= item.parameters if isinstance(item, Scalar) else set()
        return result

    def holds(self, condition: Node | None, scope: Scope) -> bool:
        if condition is None:
            return True
        if not isinstance(condition, Map):
            self._mistake('"when" takes names and values', condition.place, "write it like {slip: attached}")
            return False
        results = [
            self._passes(name.lstrip("$"), condition.key_places[name], test, scope) for name, test in condition.items()
        ]
        return all(results)

    def _lookup(self, node: Map, scope: Scope) -> Node | None:
        subject, branches = node["by"], node.without("by", "else")
        if not isinstance(subject, Scalar):
            return self._mistake('"by" takes a name', subject.place, "write it like {by: players, 2: 30, else: 20}")
        matching = [
            branch
            for key, branch in branches.items()
            if self._passes(subject.text.lstrip("$"), subject.place, Scalar(key, node.key_places[key]), scope)
        ]
        chosen = matching[0] if matching else node.get("else")
        return self._branch(chosen, node.without("by"), scope)

    def _branch(self, chosen: Node | None, branches: Map, scope: Scope) -> Node | None:
        for branch in branches.values() if self.surveying else ():
            if branch is not chosen:
                self.fill(branch, scope)
        return None if chosen is None else self.fill(chosen, scope)

    def _items(self, item: Node, scope: Scope) -> Iterator[Node]:
        """What one item of a list turns into: nothing, itself, or several."""
        if not isinstance(item, Map) or item.keys().isdisjoint(LOGIC_KEYS):
            if (filled := self.fill(item, scope)) is not None:
                yield filled
            else:
                self._note_unanswered(item, scope)
            return
        rest = item.without(*LOGIC_KEYS)
        for turn in self._turns(item, scope):
            self._spend(item.place, turn)
            if not self.holds(item.get("when"), turn) and not self.surveying:
                continue
            if "part" not in item and "group" not in item:
                if (filled := self.fill(rest, turn)) is not None:
                    yield filled
            elif rest:  # a width, a style and the like need one element to hold on to
                column = self.mapping(rest, turn.deeper())
                column.put("column", self._spliced(item, turn.deeper()), item.place)
                yield column
            else:
                yield from self._spliced(item, turn)

    def _turns(self, item: Map, scope: Scope) -> list[Scope]:
        for key, owner in (("as", "repeat"), ("with", "part")):
            if key in item and owner not in item:
                self._mistake(f'"{key}" goes with "{owner}"', item.key_places[key], f'add "{owner}", or remove it')
        if "repeat" not in item:
            return [scope]
        alias = item.get("as")
        name = alias.text if isinstance(alias, Scalar) else "item"
        times = self.fill(item["repeat"], scope)
        if times is None:
            self._note_unanswered(item["repeat"], scope)
        entries = list(times) if isinstance(times, Seq) else self._count(times, item.key_places["repeat"])
        return [scope.knowing(entry if isinstance(entry, Map) else {name: entry}) for entry in entries]

    def _count(self, times: Node | None, place: Place) -> list[Node]:
        count = 1
        if isinstance(times, Map):
            self._mistake('"repeat" takes a number or a list', times.place, "write it like 3 or [red, blue]")
        elif isinstance(times, Scalar) and not times.broken:
            self.used |= times.parameters
            try:
                count = units.parse_whole(times.text, 0, MOST_REPEATS)
            except BadValueError as failure:
                if not (self.surveying and times.parameters):
                    self.report.add(failure.at(times.place, "repeat"))
        numbers = map(str, range(1, 1 + (1 if self.surveying else count)))
        return [Scalar(number, place, (Span(number),)) for number in numbers]

    def _spliced(self, item: Map, scope: Scope) -> Seq:
        source = self._part(item, scope) if "part" in item else (item["group"], scope)
        filled = self.fill(*source) if source else None
        items = Seq(item.place)
        items.extend(filled if isinstance(filled, Seq) else [filled] if filled else [])
        return items

    def _part(self, item: Map, scope: Scope) -> tuple[Node, Scope] | None:
        name, parts = self.fill(item["part"], scope), self.layout.sections["parts"]
        arguments = item.get("with", Map(item.place))
        if not isinstance(arguments, Map):
            self._mistake('"with" takes names and values', arguments.place, "write it like {colour: red}")
        elif not isinstance(name, Scalar):
            self._mistake('"part" takes a name', item.key_places["part"], suggest("", parts))
        elif name.text in parts:
            self.used |= name.parameters
            self.parts.add(name.text)
            inner = scope.knowing(self.mapping(arguments, scope))
            return parts[name.text], inner.entering(f'the part "{name.text}"', name.place)
        elif not name.broken and not (self.surveying and name.parameters):
            self._mistake(f"unknown part {quoted(name.text)}", name.place, suggest(name.text, parts))
        return None
