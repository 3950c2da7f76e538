"""This module reads YAML into a tree whose values are all still text, and know their place in the file."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from printgen.messages.message import English
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error, quoted
from printgen.model.spans import Spans, tidy

MAX_DEPTH = 50
MAX_VALUES = 50_000
_LONG_LINE = 300
_DECIMALS = re.compile(r"[0-9]+ ?(mm|cm|in|pt|%)", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class Scalar:
    """A single value."""

    text: str
    place: Place
    # The rest is known once the placeholders are filled in.
    spans: Spans = ()
    parameters: frozenset[str] = frozenset()  # those that went into the text
    file: Path | None = None  # set when the text is a file parameter, whose place is already vetted
    broken: bool = False  # a mistake behind it is reported, so what follows from it is not

    @property
    def varies(self) -> bool:
        """Return whether the text differs between copies."""
        return any(span.variable for span in self.spans)


class _Unique:
    """A node that is compared by identity, whatever it holds, so that results can be cached by it."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


class Seq(_Unique, list["Node"]):  # type: ignore[misc]
    """A list of nodes."""

    def __init__(self, place: Place, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.place = place


class Map(_Unique, dict[str, "Node"]):  # type: ignore[misc]
    """A mapping of nodes, which also knows the place of each key."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.key_places: dict[str, Place] = {}

    @staticmethod
    def of(key: str, value: "Node") -> "Map":
        mapping = Map(value.place)
        mapping.put(key, value, value.place)
        return mapping

    def put(self, key: str, value: "Node", place: Place) -> None:
        self[key] = value
        self.key_places[key] = place

    def take(self, other: "Map") -> "Map":
        """Add another mapping's keys to this one, and return this one."""
        self.update(other)
        self.key_places.update(other.key_places)
        return self

    def only(self, keys: Container[str]) -> "Map":
        part = Map(self.place)
        for key, value in self.items():
            if key in keys:
                part.put(key, value, self.key_places[key])
        return part

    def without(self, *keys: str) -> "Map":
        return self.only(self.keys() - keys)


Node = Scalar | Seq | Map


def copied(node: Node) -> Node:
    if isinstance(node, Scalar):
        return Scalar(node.text, node.place, node.spans, node.parameters, node.file, node.broken)
    if isinstance(node, Seq):
        return Seq(node.place, map(copied, node))
    copy = Map(node.place).take(node)
    copy.update({key: copied(value) for key, value in node.items()})
    return copy


def walk(node: Node, depth: int = 0) -> Iterator[tuple[Node, int]]:
    """Yield the node and all that it holds, each with its depth."""
    waiting = [(node, depth)]
    for inner, level in waiting:
        yield inner, level
        if not isinstance(inner, Scalar):
            waiting += [(child, level + 1) for child in (inner.values() if isinstance(inner, Map) else inner)]


def parse(text: str, file: str, report: Report) -> Node:
    """Return the tree of a YAML text. Raise an error that says how to mend a text that cannot be read."""
    lines = text.splitlines()
    for number, line in enumerate(lines if "\xa0" in text else (), 1):
        if lead := re.match(r"[ -]*+(?:[\w-]++:)?(?=\xa0)", line[:_LONG_LINE]):  # as pasted from a web page
            place = Place(file, number, lead.end() + 1, 1, line)
            raise error(
                English("this is a no-break space, which does not count as a space"), place, English("type a plain one")
            )
    try:
        return _TreeBuilder(file, lines, report).build(text)
    except yaml.MarkedYAMLError as failure:
        raise PrintgenError(_explain(failure, file, lines)) from failure
    except yaml.reader.ReaderError as failure:
        found = (
            (number, line, index)
            for number, line in enumerate(lines, 1)
            if (index := line.find(chr(failure.character))) >= 0
        )
        place = next((Place(file, number, index + 1, 1, line) for number, line, index in found), Place(file))
        raise error(
            English("the file holds a control character"), place, English("delete it, or save as plain text")
        ) from failure


def too_deep(place: Place, limit: int = MAX_DEPTH) -> Problem:
    return Problem(
        English(f"the nesting is deeper than the limit of {limit}"),
        place,
        English("flatten the layout and its parts"),
    )


def _place(file: str, lines: list[str], mark: Any, length: int = 1) -> Place:
    return Place(file, mark.line + 1, mark.column + 1, length, lines[mark.line] if mark.line < len(lines) else "")


def _explain(failure: yaml.MarkedYAMLError, file: str, lines: list[str]) -> Problem:
    """Return the parser's complaint in a user's words, with its likeliest cause."""
    place = _place(file, lines, failure.problem_mark)
    for number, line in enumerate(lines, 1):
        if (line.lstrip() if number == place.line else line).startswith(("```", "~~~")):
            return Problem(
                English("this line is a Markdown fence, which came along when the file was pasted"),
                Place(file, number, 1, len(line), line),
                English(f"delete the lines that begin with {line.lstrip()[:3]}, and all that is outside them"),
            )
    if "\t" in place.source[: place.column]:
        tab = place._replace(column=place.source.index("\t") + 1)
        return Problem(English("this line is indented with a tab"), tab, English("use spaces instead of tabs"))
    if "nesting depth" in str(failure.problem):  # the parser reads ahead, and may meet its own limit first
        return too_deep(place)
    context = failure.context or ""
    for number, line in enumerate(lines[: place.line] if "flow" in context else (), 1):
        if colour := re.match(r"[^\"'#{[]*[{[][^\"'#]* (#\w+)[^#]*[]}]", line[:_LONG_LINE]):
            spot = Place(file, number, colour.start(1) + 1, len(colour[1]), line)
            return Problem(
                English('"#" begins a comment, which hides the closing bracket'),
                spot,
                English(f'write "{colour[1]}" in quotes'),
            )
    if curly := re.search("[“”„]", place.source):
        spot = place._replace(column=curly.start() + 1)
        return Problem(English("curly quotes do not count as quotes"), spot, English('type straight ones: "'))
    if "quoted scalar" in context and re.search("escape|hexdecimal", str(failure.problem)):
        return Problem(
            English("in double quotes, a backslash begins a code, and this one is unknown"),
            place,
            English("write a file's name with / in place of \\, or use single quotes"),
        )
    if "quoted scalar" in context or "flow" in context:
        return Problem(
            English(f"this quote or bracket does not end as it should ({failure.problem})"),
            _place(file, lines, failure.context_mark),
            English("close it; inside { } and [ ], put text with : , { or [ in quotes"),
        )
    if "simple key" in context:
        place = _place(file, lines, failure.context_mark)
    return Problem(
        English(f"this line cannot be read ({failure.problem})"),
        place,
        English(
            'line it up with its neighbours, put a space after each ":" and "-", '
            'and put text in quotes if it holds ": " or starts with a symbol'
        ),
    )


class _TreeBuilder:
    """A builder that works from the parser's events, so a file over a limit is refused before it is built."""

    def __init__(self, file: str, lines: list[str], report: Report) -> None:
        self.file, self.lines, self.report = file, lines, report
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0

    def build(self, text: str) -> Node:
        self.parser = yaml.CSafeLoader(text)
        self.parser.get_event()
        if not isinstance(self.parser.get_event(), yaml.DocumentStartEvent):
            raise error(
                English("the file is empty"), Place(self.file), English("start from a copy: printgen new board FILE")
            )
        root = self._node(0)
        self.parser.get_event()
        if self.parser.check_event(yaml.DocumentStartEvent):
            raise error(
                English("a second document begins here"),
                self._place(self.parser.get_event()),
                English('remove the "---"'),
            )
        return root

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        return _place(self.file, self.lines, start, end.column - start.column if end.line == start.line else 1)

    def _node(self, depth: int, in_brackets: bool = False) -> Node:
        event: Any = self.parser.get_event()
        place, before = self._place(event), self.values
        if depth > MAX_DEPTH:
            raise PrintgenError(too_deep(place))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", place, depth)
        self._count(1, place)
        if event.tag:
            self.report.add(
                Problem(
                    English("YAML tags have no meaning here"), place, English('put text that starts with "!" in quotes')
                )
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(tidy(event.value), place)
            if event.value and not event.style:
                self._warn_of_comment(event)
            if in_brackets:
                self._join_decimals(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(place)
            while not self.parser.check_event(yaml.SequenceEndEvent):
                node.append(self._node(depth + 1, bool(event.flow_style)))
            self.parser.get_event()
        else:
            node = self._mapping(place, depth, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before)
        return node

    def _mapping(self, place: Place, depth: int, in_brackets: bool) -> Map:
        mapping = Map(place)
        while not self.parser.check_event(yaml.MappingEndEvent):
            key, value = self._node(depth + 1), self._node(depth + 1, in_brackets)
            if not isinstance(key, Scalar):
                self.report.add(
                    Problem(English("a key must be a word"), key.place, English("put text with brackets in quotes"))
                )
            elif key.text in mapping:
                earlier = mapping.key_places[key.text].line
                hint = English(f'it is also on line {earlier}; remove one, or begin an element with "- "')
                self.report.add(Problem(English(f"the key {quoted(key.text)} is repeated"), key.place, hint))
            else:
                mapping.put(key.text, value, key.place)
        self.parser.get_event()
        return mapping

    def _warn_of_comment(self, event: Any) -> None:
        after = _place(self.file, self.lines, event.end_mark)
        if re.match(r" #\S", after.source[after.column - 1 : after.column + 2]):
            message = English('"#" begins a comment, so the rest of the line is not printed')
            self.report.warn(
                message,
                after._replace(column=after.column + 1),
                English("put the text in quotes, or a space after the #"),
            )

    def _join_decimals(self, scalar: Scalar, event: Any) -> None:
        """Rejoin a length such as 12,5mm, which YAML splits at the comma between brackets."""
        following: Any = self.parser.peek_event()
        if (
            scalar.text[-1:].isdigit()
            and isinstance(following, yaml.ScalarEvent)
            and not (event.style or following.style)
            and _DECIMALS.fullmatch(following.value)
            and self._place(following)[1:3] == (event.end_mark.line + 1, event.end_mark.column + 2)
        ):
            scalar.text += f",{following.value}"
            self.parser.get_event()
            padding: Any = self.parser.peek_event()
            if isinstance(padding, yaml.ScalarEvent) and not (padding.value or padding.style):
                self.parser.get_event()  # in a mapping, the empty value that YAML gave the decimals

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise error(
                English(f'"*{name}" refers to nothing above it'),
                place,
                English('put text that starts with "*" in quotes'),
            )
        node, values = self.anchors[name]
        self._count(values, place)
        if any(level > MAX_DEPTH for _, level in walk(node, depth)):
            raise PrintgenError(too_deep(place))
        return copied(node)

    def _count(self, values: int, place: Place) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise error(
                English(f"the file is over the limit of {MAX_VALUES:,} values, aliases included"),
                place,
                English("use fewer aliases, and `repeat` for what repeats"),
            )
