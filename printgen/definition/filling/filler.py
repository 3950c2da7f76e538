"""The filler works out a layout's placeholders, languages and lookups for one copy. It knows no types."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path

from printgen.definition.filling import conditions, formats, links, omissions
from printgen.definition.filling.draws import Draws
from printgen.definition.filling.lists import fill_list
from printgen.definition.filling.result_values import result_value
from printgen.definition.filling.scope import TOP, Scope
from printgen.definition.filling.sharing import RUNNING_ON_KEYS, TURN, ItemCache, SharedItem
from printgen.definition.filling.texts import Texts
from printgen.definition.filling.trace import NO_TRACE, Filled, Trace, joined, with_text
from printgen.definition.gathering import GatheredRows
from printgen.definition.layout import Layout
from printgen.definition.results import NAMES as RESULT_NAMES
from printgen.definition.results import NO_RESULTS, Results
from printgen.definition.source import placeholders
from printgen.definition.source.nodes import MAX_VALUES, Map, Node, Scalar, Seq, copied, too_deep, walk
from printgen.messages.message import English, Message
from printgen.messages.problems import Place, PrintgenError, Problem, Report, did_you_mean, error, quoted
from printgen.model.spans import Span, plain

# This is more than a file may have, as the built-in parts that a layout uses can grow deeper in a later release.
MAX_FILLED_DEPTH = 64
MAX_CHARACTERS = 1_000_000
# What the limits grow by, so that the standings of the largest tournament fit in one copy.
_VALUES_PER_PLAYER, _MAX_PLAYERS_ALLOWED_FOR = 400, 1200
_MAX_UNREAD = 3  # warnings for one text


@dataclass
class Filler:
    """The state of filling in one copy."""

    layout: Layout
    texts: Texts
    values: Mapping[str, str]
    report: Report
    rows: GatheredRows = ()  # those that the copy gathers
    results: Results = NO_RESULTS
    draws: Draws = field(default_factory=Draws)
    varying: frozenset[str] = frozenset()  # the parameters that differ between copies
    cache: ItemCache = field(default_factory=ItemCache)  # shared by the copies
    surveying: bool = False
    _values: int = 0
    _characters: int = 0
    _names_read: set[str] = field(default_factory=set)  # the local names that the current item has read
    _surveyed_parts: dict[Hashable, SharedItem] = field(default_factory=dict)

    def fill(self, node: Node, scope: Scope = TOP) -> Filled:
        """Return a filled copy of any node, with the trace of what went into it."""
        if isinstance(node, Scalar) and placeholders.is_literal(node.text):  # as most values are
            self._values += 1
            self.spend(node.place, scope.depth + 1, len(node.text) + 1)
            return _literal(node)
        scope = scope.deeper()
        self.spend(node.place, scope.depth)
        if isinstance(node, Scalar):
            return self._scalar(node, scope)
        if isinstance(node, Seq):
            return fill_list(self, node, scope)
        if "by" in node and self._is_lookup(node, scope):
            return self.once((node, "lookup"), scope, partial(self._lookup, node, scope))
        if self.layout.is_per_language(node):
            return self._branch(Filled(self.texts.choose(node)), node, scope)
        return self.mapping(node, scope)

    def mapping(self, node: Map, scope: Scope = TOP) -> Filled:
        """Fill in each value of a mapping. A key whose lookup has no answer is left out."""
        if not RUNNING_ON_KEYS.isdisjoint(node):
            self._names_read.add(TURN)
        filled, traces = Map(node.place), []
        for key, value in node.items():
            if isinstance(value, Map):  # such as a style, which is the same in elements whose words differ
                result, trace = self.once(value, scope, partial(self.fill, value, scope))
            else:
                result, trace = self.fill(value, scope)
            traces.append(trace)
            if result is not None:
                filled.put(key, result, node.key_places[key])
            elif key in omissions.CONTENT_KEYS:
                omissions.note_unanswered_lookup(self, value)
        return Filled(filled, joined(traces))

    def once(self, subject: Hashable, scope: Scope, work: Callable[[], Filled]) -> Filled:
        """Return the very value that an earlier copy or turn got, if all that it read is the same. Else do the work."""
        if not self.varying:
            return work()
        item = self.cache.find(subject, scope, self.values)
        if item is None:
            item = self._measured(work)
            self.cache.keep(subject, scope, self.values, item)
        return self._use(item)

    def part(self, name: str, scope: Scope) -> Filled:
        """Fill in a part. A survey meets it in many branches, and looks at it once for each set of arguments."""
        node = self.layout.sections["parts"][name]
        if not self.surveying:
            return self.fill(node, scope)
        arguments = [(key, value.text if isinstance(value, Scalar) else value) for key, value in scope.names.items()]
        inputs = (node, *arguments)
        if inputs not in self._surveyed_parts:
            self._surveyed_parts[inputs] = self._measured(partial(self.fill, node, scope))
        return self._use(self._surveyed_parts[inputs])

    def _measured(self, work: Callable[[], Filled]) -> SharedItem:
        """Do the work, and move what it read and spent from this filler's accounts to the result."""
        names_read, values, characters = self._names_read, self._values, self._characters
        self._names_read = set()
        filled = work()
        item = SharedItem(filled, frozenset(self._names_read), self._values - values, self._characters - characters)
        self._names_read, self._values, self._characters = names_read, values, characters
        return item

    def _use(self, item: SharedItem) -> Filled:
        self._names_read |= item.local_names
        self._values += item.value_count
        self._characters += item.character_count
        return item.filled

    def spend(self, place: Place, depth: int, characters: int = 0) -> None:
        """Count one value and its characters, and raise an error if the layout is over a limit."""
        self._values += 1
        self._characters += characters
        if depth > MAX_FILLED_DEPTH:
            raise PrintgenError(too_deep(place, MAX_FILLED_DEPTH))
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            self._refuse_excess(place)

    def _refuse_excess(self, place: Place) -> None:
        """Raise an error unless the size comes of printing the results of many players."""
        values = _VALUES_PER_PLAYER * min(len(self.results.players), _MAX_PLAYERS_ALLOWED_FOR)
        characters = values * MAX_CHARACTERS // MAX_VALUES
        if self._values > MAX_VALUES + values or self._characters > MAX_CHARACTERS + characters:
            raise error(
                English(
                    f"filled in, the layout is over the limit of {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
                ),
                place,
                English("repeat less; --copies and --data make many pieces from a small layout"),
            )

    def mistake(self, message: Message, place: Place, hint: Message) -> Scalar:
        """Report a mistake, and return an empty value that causes no further messages."""
        self.report.add(Problem(message, place, hint))
        return Scalar("", place, broken=True)

    def named(self, name: str, place: Place, scope: Scope) -> Filled:
        """Return the value of a local name, or else of a parameter, or else of a named text, or else a result."""
        if name in scope.names:
            return self._local_value(name, scope)
        if name in self.layout.broken_parameters:
            return Filled(Scalar("", place, broken=True))
        if name in self.values:
            return self._parameter(name, place)
        if (found := self.texts.find(name)) is not None:
            return self._text(name, found, place, scope)
        if name in RESULT_NAMES:
            return result_value(self, name, place, scope)
        known = [*scope.names, *self.values, *self.texts.names(built_in="-" in name)]
        known += sorted(RESULT_NAMES) if "-" in name else []
        hint = did_you_mean(name, [other for other in known if not other.startswith("=")])
        stem, hyphen, rest = name.partition("-")
        if hyphen and len(rest) < 3 and (stem in scope.names or stem in self.values):
            hint = English(f"a name may hold hyphens, so write ${{{stem}}}-{rest}")
        elif not hint:
            hint = English("declare it under `parameters` or `texts`, or write $$ for a dollar sign")
        return Filled(self.mistake(English(f"unknown name {quoted(name)}"), placeholders.place_of(name, place), hint))

    def _scalar(self, node: Scalar, scope: Scope) -> Filled:
        tokens = self._tokens(node, scope)
        if len(tokens) == 1 and tokens[0].is_placeholder and not (tokens[0].bold or tokens[0].form):
            return self.named(tokens[0].text, node.place, scope)
        filled, traces = Scalar("", node.place), [Trace(wording=(node.text,))]
        spans: list[Span] = []
        part: links.Part = "outside"
        for text, bold, is_placeholder, form, _is_unread in tokens:
            if not is_placeholder:
                self.spend(node.place, scope.depth, len(text) + 1)
                spans.append(Span(text, bold, origin="layout"))
                part = links.part_after(text, part)
                continue
            inserted = formats.formatted(self, text, form, node.place, scope)
            (value, trace), part = formats.checked_in_address(self, text, inserted, part, node.place, scope)
            traces.append(trace)
            if value is None:
                continue
            if not isinstance(value, Scalar):
                value = self.mistake(
                    English(f'"${text}" is not a text'), node.place, English("a list or a mapping must stand alone")
                )
            self.spend(node.place, scope.depth, len(value.text) + len(value.spans))
            spans += [span._replace(bold=True) for span in value.spans] if bold else value.spans
            filled.parameters |= value.parameters
            filled.broken |= value.broken
        filled.spans = tuple(spans)
        filled.text = plain(filled.spans)
        return with_text(filled, joined(traces))

    def _tokens(self, node: Scalar, scope: Scope) -> tuple[placeholders.Token, ...]:
        """Return a text's tokens. What looks like a placeholder but cannot be filled in stays text, with a warning."""
        tokens = placeholders.tokens(node.text)
        if "${" not in node.text:
            return tokens
        tokens = tuple(
            placeholders.Token(f"${{{token.text}:{token.form}}}", token.bold, is_unread=True)
            if token.form == placeholders.URL and not formats.is_known(self, token.text, scope)
            else token
            for token in tokens
        )
        for written in [token.text for token in tokens if token.is_unread][:_MAX_UNREAD]:
            formats.warn_of_unread(self, written, node.place, scope)
        return tokens

    def _parameter(self, name: str, place: Place) -> Filled:
        """Return a parameter's value as one span, which is not read again, so users' text stays text."""
        text, spec = self.values[name], self.layout.parameters.get(name)
        span = Span(text, variable=name if name in self.varying else "", origin=spec.origin if spec else "value")
        file = Path(text) if spec and spec.kind == "file" and text else None
        return with_text(Scalar(text, place, (span,), frozenset([name]), file), Trace())

    def _text(self, name: str, found: Node, place: Place, scope: Scope) -> Filled:
        filled = self.fill(found, scope.entering(f'the text "{name}"', place, (name, place)))
        if filled.node is None:
            omissions.note_unanswered_lookup(self, found)
        if isinstance(filled.node, Scalar):
            # A text that names a file or a size is judged where it is used.
            return with_text(replace(filled.node, place=place), filled.trace)
        return filled

    def _local_value(self, name: str, scope: Scope) -> Filled:
        """Return a copy of a value from `with` or `repeat`. Each use counts against the limits, as values can nest."""
        self._names_read.add(name)
        copy = copied(scope.names[name])
        if isinstance(copy, Scalar):
            self.spend(copy.place, scope.depth, len(copy.text))
            return Filled(copy, Trace(inserted=(copy,)) if copy.varies else NO_TRACE)
        self._names_read.add(TURN)  # It may hold an element that runs on.
        inserted = []
        for node, depth in walk(copy, scope.depth):
            self.spend(node.place, depth, len(node.text) if isinstance(node, Scalar) else 0)
            if isinstance(node, Scalar) and node.varies:
                inserted.append(node)
        return Filled(copy, Trace(inserted=tuple(inserted)) if inserted else NO_TRACE)

    def _is_lookup(self, node: Map, scope: Scope) -> bool:
        """Return whether a mapping's `by` makes it a lookup, as a record may also have a key of that name."""
        if self.layout.record_keys.isdisjoint(node):
            return True
        subject = node["by"]
        name = subject.text.lstrip("$") if isinstance(subject, Scalar) else ""
        is_known = name in scope.names or name in self.values or name in self.layout.sections["values"]
        return is_known and "by" not in self.layout.record_keys

    def _lookup(self, node: Map, scope: Scope) -> Filled:
        subject = node["by"]
        if not isinstance(subject, Scalar):
            hint = English("write it like {by: players, 2: 30, else: 20}")
            return Filled(self.mistake(English('"by" takes a name'), subject.place, hint))
        chosen = conditions.chosen_branch(self, node, subject, scope)
        if chosen.node is None:
            chosen = chosen.after(omissions.near_miss(self, node, subject, scope))
        return self._branch(chosen, node.without("by"), scope)

    def _branch(self, chosen: Filled, branches: Map, scope: Scope) -> Filled:
        """Fill in the chosen branch. A survey fills in the other branches too."""
        if self.surveying:
            for branch in branches.values():
                if branch is not chosen.node:
                    self.fill(branch, scope)
        return chosen if chosen.node is None else self.fill(chosen.node, scope).after(chosen.trace)


@lru_cache(maxsize=4096)
def _literal(node: Scalar) -> Filled:
    spans = (Span(node.text, origin="layout"),)
    return Filled(Scalar(node.text, node.place, spans), Trace(wording=(node.text,)))
