"""Fills a layout in for one copy: placeholders, languages and lookups. It knows no types."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printgen.definition.filling import conditions, omissions
from printgen.definition.filling.draws import Draws
from printgen.definition.filling.lists import fill_list
from printgen.definition.filling.scope import TOP, Scope
from printgen.definition.filling.texts import Texts
from printgen.definition.filling.trace import Filled, Trace, joined, with_text
from printgen.definition.gathering import GatheredRows
from printgen.definition.layout import Layout
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import DEEPEST, MAX_VALUES, Map, Node, Scalar, Seq, copied, too_deep, within
from printgen.messages.message import English, Message
from printgen.messages.problems import Place, PrintgenError, Problem, Report, did_you_mean, error, quoted
from printgen.model.memo import Memo
from printgen.model.spans import Span, padded, plain

MAX_CHARACTERS = 1_000_000


class Kept(NamedTuple):
    """A filled value, and how much of the limits it takes."""

    filled: Filled
    values: int
    characters: int


@dataclass
class Filler:
    layout: Layout
    texts: Texts
    values: Mapping[str, str]
    report: Report
    rows: GatheredRows = ()  # those that the copy gathers
    draws: Draws = field(default_factory=Draws)
    varying: frozenset[str] = frozenset()  # the parameters that differ between copies
    memo: Memo[Kept] = field(default_factory=Memo)  # shared by the copies
    surveying: bool = False
    _values: int = 0
    _characters: int = 0

    def fill(self, node: Node, scope: Scope = TOP) -> Filled:
        scope = scope.deeper()
        self.spend(node.place, scope)
        if isinstance(node, Scalar):
            return self._scalar(node, scope)
        if isinstance(node, Seq):
            return fill_list(self, node, scope)
        if self._is_lookup(node, scope):
            return self._lookup(node, scope)
        if self.layout.is_per_language(node):
            return self._branch(Filled(self.texts.choose(node)), node, scope)
        return self.mapping(node, scope)

    def mapping(self, node: Map, scope: Scope = TOP) -> Filled:
        filled, traces = Map(node.place), []
        for key, value in node.items():
            result, trace = self.fill(value, scope)
            traces.append(trace)
            if result is not None:
                filled.put(key, result, node.key_places[key])
            elif key in omissions.CONTENT_KEYS:
                omissions.tell_of_unanswered(self, value)
        return Filled(filled, joined(traces))

    def once(self, node: Node, scope: Scope, work: Callable[[], Filled]) -> Filled:
        """The very value that an earlier copy got, if all that it depends on is the same."""
        if not self.varying:
            return work()
        return self._kept((node, scope.way), work)

    def _kept(self, subject: Hashable, work: Callable[[], Filled]) -> Filled:
        if kept := self.memo.find(subject, self.values):
            self._values += kept.values
            self._characters += kept.characters
            return kept.filled
        values, characters = self._values, self._characters
        filled = work()
        kept = Kept(filled, self._values - values, self._characters - characters)
        return self.memo.keep(subject, self.values, filled.trace.dependencies(), kept).filled

    def part(self, name: str, scope: Scope) -> Filled:
        """A survey meets a part in many branches, and looks at it once for each set of values that it is given."""
        node = self.layout.sections["parts"][name]
        if not self.surveying:
            return self.fill(node, scope)
        given = [(key, value.text if isinstance(value, Scalar) else value) for key, (value, _) in scope.names.items()]
        return self._kept((node, *given), partial(self.fill, node, scope))

    def spend(self, place: Place, scope: Scope, characters: int = 0) -> None:
        self._values += 1
        self._characters += characters
        if scope.depth > DEEPEST:
            raise PrintgenError(too_deep(place))
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            raise error(
                English(
                    f"filled in, the layout is over the limit of {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
                ),
                place,
                English("repeat less; --copies and --data make many pieces from a small layout"),
            )

    def mistake(self, message: Message, place: Place, hint: Message) -> Scalar:
        self.report.add(Problem(message, place, hint))
        return Scalar("", place, broken=True)

    def named(self, name: str, place: Place, scope: Scope) -> Filled:
        if name in scope.names:
            return self._used_again(scope.names[name], scope)
        if name in self.layout.broken_parameters:
            return Filled(Scalar("", place, broken=True))
        if name in self.values:
            return self._parameter(name, place)
        if (found := self.texts.find(name)) is not None:
            return self._text(name, found, place, scope)
        hint = did_you_mean(name, [*scope.names, *self.values, *self.texts.names(built_in="-" in name)])
        stem, hyphen, rest = name.partition("-")
        if hyphen and len(rest) < 3 and (stem in scope.names or stem in self.values):
            hint = English(f"a name may hold hyphens, so write ${{{stem}}}-{rest}")
        elif not hint:
            hint = English("declare it under `parameters` or `texts`, or write $$ for a dollar sign")
        return Filled(self.mistake(English(f"unknown name {quoted(name)}"), placeholders.place_of(name, place), hint))

    def _scalar(self, node: Scalar, scope: Scope) -> Filled:
        if placeholders.is_literal(node.text):  # as most values are
            self.spend(node.place, scope, len(node.text) + 1)
            return Filled(
                Scalar(node.text, node.place, (Span(node.text, origin="layout"),)), Trace(wording=(node.text,))
            )
        tokens = placeholders.tokens(node.text)
        if len(tokens) == 1 and tokens[0].is_placeholder and not (tokens[0].bold or tokens[0].digits):
            return self.named(tokens[0].text, node.place, scope)
        filled, traces = Scalar("", node.place), [Trace(wording=(node.text,))]
        spans: list[Span] = []
        for text, bold, is_placeholder, digits in tokens:
            if not is_placeholder:
                self.spend(node.place, scope, len(text) + 1)
                spans.append(Span(text, bold, origin="layout"))
                continue
            value, trace = _with_zeros(self.named(text, node.place, scope), digits)
            traces.append(trace)
            if value is None:
                continue
            if not isinstance(value, Scalar):
                value = self.mistake(
                    English(f'"${text}" is not a text'), node.place, English("a list or a mapping must stand alone")
                )
            self.spend(node.place, scope, len(value.text) + len(value.spans))
            spans += [span._replace(bold=True) for span in value.spans] if bold else value.spans
            filled.parameters |= value.parameters
            filled.broken |= value.broken
        filled.spans = tuple(spans)
        filled.text = plain(filled.spans)
        return with_text(filled, joined(traces))

    def _parameter(self, name: str, place: Place) -> Filled:
        """A value becomes one span and is not looked at again: users' text stays text."""
        text, spec = self.values[name], self.layout.parameters.get(name)
        span = Span(text, variable=name if name in self.varying else "", origin=spec.origin if spec else "value")
        file = Path(text) if spec and spec.kind == "file" and text else None
        return with_text(Scalar(text, place, (span,), frozenset([name]), file), Trace())

    def _text(self, name: str, found: Node, place: Place, scope: Scope) -> Filled:
        filled = self.fill(found, scope.entering(f'the text "{name}"', place, (name, place)))
        if filled.node is None:
            omissions.tell_of_unanswered(self, found)
        if isinstance(filled.node, Scalar):
            # A text that names a file or a size is judged where it is used.
            return with_text(replace(filled.node, place=place), filled.trace)
        return filled

    def _used_again(self, value: Filled, scope: Scope) -> Filled:
        """A value from `with` or `repeat` is copied for each use, and counts each time, as values can hold others."""
        assert value.node is not None
        inserted, copy = [], copied(value.node)
        for node, depth in within(copy, scope.depth):
            self.spend(node.place, Scope(depth=depth), len(node.text) if isinstance(node, Scalar) else 0)
            if isinstance(node, Scalar) and node.varies:
                inserted.append(node)
        return Filled(copy, Trace(value.trace.decided_by, tuple(inserted)))

    def _is_lookup(self, node: Map, scope: Scope) -> bool:
        subject = node.get("by")
        if subject is None or self.layout.record_keys.isdisjoint(node):
            return subject is not None
        name = subject.text.lstrip("$") if isinstance(subject, Scalar) else ""
        return "by" not in self.layout.record_keys and (name in scope.names or name in self.values)

    def _lookup(self, node: Map, scope: Scope) -> Filled:
        subject = node["by"]
        if not isinstance(subject, Scalar):
            hint = English("write it like {by: players, 2: 30, else: 20}")
            return Filled(self.mistake(English('"by" takes a name'), subject.place, hint))
        return self._branch(conditions.chosen_branch(self, node, subject, scope), node.without("by"), scope)

    def _branch(self, chosen: Filled, branches: Map, scope: Scope) -> Filled:
        if self.surveying:
            for branch in branches.values():
                if branch is not chosen.node:
                    self.fill(branch, scope)
        return chosen if chosen.node is None else self.fill(chosen.node, scope).after(chosen.trace)


def _with_zeros(filled: Filled, digits: int) -> Filled:
    value = filled.node
    if not digits or not isinstance(value, Scalar):
        return filled
    text = padded(value.text, digits)
    if len(value.spans) == 1:  # which can stay a slot
        span = value.spans[0]._replace(text=text, digits=digits)
        return Filled(replace(value, text=text, spans=(span,)), filled.trace)
    return Filled(replace(value, text=text, spans=(Span(text),)), filled.trace.as_decision())
