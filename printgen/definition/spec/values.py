"""This module has the types of single values. Each says how it is read, and how the schema and reference show it."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from printgen.definition.source.nodes import Node, Scalar, Seq
from printgen.definition.spec.checking import Checker
from printgen.definition.spec.keys import Reads as Reads
from printgen.definition.spec.open_texts import OpenText
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place, about, did_you_mean, quoted
from printgen.model import colours, files, units
from printgen.model.spans import Span, Spans

_TEXT = {"type": ["string", "number", "boolean"]}
_LENGTH_PATTERN = r"[-+−]?[0-9]*[.,]?[0-9]+ *([mM][mM]|[cC][mM]|[iI][nN]|[pP][tT])"
LENGTH_SCHEMA = {"anyOf": [{"type": "string", "pattern": f"^{_LENGTH_PATTERN}$"}, {"const": 0}]}


def parsed(parse: Callable[[str], Any], label: str, schema: dict[str, Any] = _TEXT) -> Reads:
    """Return the type of a single value that `parse` reads from its text."""
    parse_once = lru_cache(maxsize=256)(parse)  # Each row of a list gives the same lengths.
    return Reads(lambda node, checker: parse_once(checker.read(node)), label, schema)


def whole_number(least: int, most: int) -> Reads:
    """Return the type of a whole number in a range."""
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return parsed(lambda text: units.parse_whole(text, least, most), f"{least} to {most}", schema)


def one_of(*choices: str) -> Reads:
    schema = {"enum": [*choices, *(["center"] if "centre" in choices else [])]}
    return parsed(lambda text: units.parse_choice(text, choices), ", ".join(choices), schema)


def named(what: str) -> Reads:
    """Return the type of a name from one of the layout's sections, such as a font's."""
    return Reads(lambda node, checker: checker.look_up(what, node), f"name of a {what}", _TEXT)


def as_list(node: Node) -> list[Node]:
    """Return the items of a list, where one item may stand without the brackets."""
    return list(node) if isinstance(node, Seq) else [node]


def one_or_many_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """Return the schema of one such value or a list of them."""
    return {"anyOf": [schema, {"type": "array", "items": {"anyOf": [schema, {"$ref": "#/$defs/worked-out"}]}}]}


def loads(what: str, load: Callable[[bytes], Any], megabytes: int) -> Reads:
    """Return the type of a file's name. The file is loaded once for each edition."""
    return loads_located(what, lambda data, _path, _place: load(data), megabytes)


def loads_located(what: str, load: Callable[[bytes, Path, Place], Any], megabytes: int) -> Reads:
    """Return a type like that of `loads`, whose loader also gets the file's path and where it was named."""

    def read(node: Node, checker: Checker) -> Any:
        name = checker.read(node)
        assert isinstance(node, Scalar)
        if not name:
            raise BadValueError(
                English(f"no {what} is named"), English("name a file, or add a `when` that skips this without one")
            )
        path = node.file or files.path_within(name, Path(node.place.file), checker.folder)
        if (what, path) not in checker.loaded:
            data = files.read_bytes(path, megabytes, checker.report)
            try:
                checker.loaded[what, path] = load(data, path, node.place)
            except BadValueError as failure:
                raise BadValueError(about(path.name, failure.message), failure.hint) from failure
        return checker.loaded[what, path]

    return Reads(read, what, _TEXT)


class Extent(NamedTuple):
    """A width or height: a length, a share of the room, a weight among those that fill, or else auto."""

    length: float = 0.0
    share: float = 0.0
    weight: float = 0.0

    def within(self, room: float) -> float:
        """Return the length in a room of this size, before any filling."""
        return self.length + self.share * room


AUTO = Extent()
FILL = Extent(weight=1.0)


def parse_percentage(text: str, least: float, most: float) -> float:
    if not text.strip().endswith("%"):
        raise BadValueError(English(f"{quoted(text)} is not a percentage"), English("write it like 120%"))
    number = units.parse_number(text.strip().removesuffix("%"))
    if not least <= number <= most:
        raise BadValueError(English(f"{quoted(text)} is out of range"), English(f"use {least:g}% to {most:g}%"))
    return number / 100


def _parse_extent(text: str) -> Extent:
    word = units.standard_spelling(text)
    if word == "auto":
        return AUTO
    if word.startswith("fill"):
        return Extent(weight=units.parse_whole(word.removeprefix("fill") or "1", 1, 1000))
    if word.endswith("%"):
        return Extent(share=parse_percentage(word, 0.1, 100))
    if word.isalpha():
        raise BadValueError(
            English(f"{quoted(text)} is not a size"), English('write a length, a percentage, "fill" or "auto"')
        )
    return Extent(length=units.parse_length(text))


def read_spot(node: Node, checker: Checker) -> tuple[Extent, ...]:
    texts = [checker.read(item) for item in as_list(node)]
    if len(texts) != 2:
        hint = English("write [from the left, from the top] with a space after the comma, such as [10mm, 50%]")
        raise BadValueError(English("a spot is two distances"), hint)
    return tuple(
        Extent(share=parse_percentage(text, 0, 100)) if "%" in text else Extent(units.parse_distance(text))
        for text in texts
    )


def _parse_radius(text: str) -> float:
    return units.MAX_LENGTH if units.standard_spelling(text) in ("round", "50%") else units.parse_distance(text)


def _read_insets(node: Node, checker: Checker) -> units.Insets:
    sides = [units.parse_distance(checker.read(item)) for item in as_list(node)]
    if len(sides) not in (1, 2, 4):
        raise BadValueError(
            English("give 1, 2 or 4 lengths"), English("write 5mm, [down, across] or [top, right, bottom, left]")
        )
    return units.Insets(*(sides * 4)[:4])


def read_colour(node: Node, checker: Checker) -> colours.Colour:
    """Return the colour that a node gives: one of the layout's names, a code such as #c0392b, or a CSS name."""
    name, layout_colours = checker.read(node), checker.named.get("colour", {})
    if name in layout_colours:
        return checker.look_up("colour", node)  # type: ignore[no-any-return]
    if re.fullmatch("#[0-9a-fA-F]{6}", name):
        red, green, blue = bytes.fromhex(name[1:])
    else:
        red, green, blue = _css_colour(name, list(layout_colours))
    return (red / 255, green / 255, blue / 255)


def _css_colour(name: str, layout_colours: list[str]) -> tuple[int, ...]:
    from PIL import ImageColor  # It is slow to load, and most layouts do without it.

    if not (re.fullmatch("#[0-9a-fA-F]{3}", name) or name.lower() in ImageColor.colormap):
        known = [*layout_colours, *ImageColor.colormap]
        choices = English(f'use {", ".join(layout_colours)}, a name such as teal, or "#c0392b" in quotes')
        raise BadValueError(English(f"unknown colour {quoted(name)}"), did_you_mean(name, known) or choices)
    return ImageColor.getrgb(name)[:3]


def _read_text(node: Node, checker: Checker, is_slot: bool = False) -> Spans:
    """Return a text's spans. Unlike all other values, a text leaves the parameters in it open."""
    text = checker.read(node)
    assert isinstance(node, Scalar)
    if node.varies:
        # A slot takes all the width there is. Only a page's number cannot do without one.
        # Markup is checked as it is composed, so that a warning can name its row.
        can_be_slot = not checker.hugging and all(span.origin != "markup" for span in node.spans)
        needs_slot = can_be_slot or any(span.variable == "page" for span in node.spans)
        return OpenText.of(node, is_slot and needs_slot)
    return node.spans or (Span(text),)


def _read_words(node: Node, checker: Checker) -> tuple[str, ...]:
    return tuple(checker.read(item) for item in as_list(node))


def raw(label: str, schema: dict[str, Any]) -> Reads:
    """Return the type of a value that is kept as it is written, to be filled in later."""
    return Reads(lambda node, _checker: node, label, schema)


Word = Annotated[str, parsed(str, "text")]
Words = Annotated[tuple[str, ...], Reads(_read_words, "list of texts", one_or_many_schema(_TEXT))]
Text = Annotated[Spans, Reads(_read_text, "text", _TEXT)]
Line = Annotated[Spans, Reads(partial(_read_text, is_slot=True), "text", _TEXT)]
YesNo = Annotated[bool, parsed(units.parse_yes_no, "yes, no", {"enum": ["yes", "no", "ja", "nej", True, False]})]
Length = Annotated[float, parsed(units.parse_length, "length", LENGTH_SCHEMA)]
Distance = Annotated[float, parsed(units.parse_distance, "length", LENGTH_SCHEMA)]
Radius = Annotated[
    float, parsed(_parse_radius, "length, round", {"anyOf": [LENGTH_SCHEMA, {"enum": ["round", "50%"]}]})
]
Offset = Annotated[float, parsed(units.parse_offset, "length", LENGTH_SCHEMA)]
Dimensions = Annotated[units.Size, parsed(units.parse_size, "size")]
Margins = Annotated[units.Insets, Reads(_read_insets, "1, 2 or 4 lengths", one_or_many_schema(LENGTH_SCHEMA))]
Spot = Annotated[tuple[Extent, ...], Reads(read_spot, "[x, y]", one_or_many_schema(_TEXT))]
Colour = Annotated[colours.Colour, Reads(read_colour, "colour", {"type": "string"})]
Colours = Annotated[
    tuple[colours.Colour, ...],
    Reads(
        lambda node, checker: tuple(read_colour(item, checker) for item in as_list(node)),
        "colours",
        one_or_many_schema(_TEXT),
    ),
]
Sizing = Annotated[
    Extent,
    parsed(
        _parse_extent,
        "length, percentage, fill, auto",
        {"type": "string", "pattern": f"^({_LENGTH_PATTERN}|[0-9.,]+ *%|auto|fill( [0-9]+)?)$"},
    ),
]
Align = Annotated[str, one_of("left", "centre", "right")]
Valign = Annotated[str, one_of("top", "middle", "bottom", "baseline")]
