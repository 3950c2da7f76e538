"""This module has what all elements share: their box, and how an item of a list is checked as one of them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.spec.checking import Checker, ReportedError, Spec, option
from printgen.definition.spec.open_texts import HoldsTexts
from printgen.definition.spec.styles import Style
from printgen.definition.spec.values import (
    AUTO,
    Align,
    Colour,
    Length,
    Margins,
    Radius,
    Reads,
    Sizing,
    Spot,
    Valign,
    as_list,
    one_or_many_schema,
    parse_percentage,
    parsed,
)
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place, Problem, closest, quoted, suggest
from printgen.model import units

LOGIC_KEYS = ("when", "repeat", "as", "part", "with", "group")
_WORDS = ("path", "qr")  # which a layout of format 1 may print as a lone word


def _read_zoom(node: Node, checker: Checker) -> tuple[float, float]:
    scales = [parse_percentage(checker.read(item), 10, 1000) for item in as_list(node)]
    if len(scales) not in (1, 2):
        raise BadValueError(English("give one percentage or two"), English("write 150% or [100%, 150%]"))
    return (min(scales), max(scales))


class Box(Spec):
    """Keys that may stand beside any element."""

    width: Sizing | None = option(None, "`fill` shares what is left (`fill 2` takes two shares); `auto` hugs.")
    height: Sizing | None = option(None, "As `width`. Without it, an element is as tall as its content.")
    align: Align | None = option(None, "Where it and its text sit across. The elements inside it follow.")
    valign: Valign | None = option(None, "Where it sits from top to bottom. `baseline` lines up text in a row.")
    style: Style | None = option(None, "The style of its text, and of the elements inside it.")
    padding: Margins = option(
        units.Insets(), "Room inside its edge: all round, [down, across], or from the top clockwise."
    )
    background: Colour | None = option(None, "A colour behind it.")
    border: Length | None = option(None, "The thickness of a line along its edge.")
    border_colour: Colour | None = option(None, "The border's colour; `line` if left out.")
    radius: Radius = option(0.0, "Rounds the corners of its border, colours and images. Text is never cut.")
    turn: Annotated[float, parsed(units.parse_number, "degrees")] = option(0.0, "Turns it clockwise.")
    zoom: Annotated[
        tuple[float, float], Reads(_read_zoom, "1 or 2 percentages", one_or_many_schema({"type": "string"}))
    ] = option((1.0, 1.0), "Magnifies it. Of a range such as [100%, 150%], the largest that fits is taken.")
    at: Spot | None = option(
        None,
        "Frees it from its column and puts it at [from the left, from the top], held by its `align` and `valign`.",
    )


_PLAIN_BOX = Box()


class Content(Spec):
    """The keys of one kind of element. A field named like the kind holds what follows the kind's name."""

    kind: ClassVar[str]

    @classmethod
    def noun(cls) -> str:
        return cls.kind

    @classmethod
    def suggested(cls) -> Iterable[str]:
        return [*cls.accepted(), *Box.accepted(), "when", "repeat"]


@dataclass(frozen=True, eq=False)
class Element(HoldsTexts):
    """A checked element: the keys of its kind, its box, and its place in the layout."""

    content: Content
    box: Box
    place: Place

    def fields(self) -> Mapping[str, Any]:
        return {"content": self.content}

    def with_fields(self, changes: Mapping[str, Any]) -> "Element":
        return Element(changes["content"], self.box, self.place)


def _read_element_once(node: Node, checker: Checker) -> Element:
    inputs = (node, checker.hugging)
    element: Element = checker.checked.find(inputs) or checker.checked.keep(inputs, _read_element(node, checker))
    return element


def _read_element(node: Node, checker: Checker) -> Element:
    if isinstance(node, Scalar):
        _refuse_missing_colon(node, checker)
        node = Map.of("text", node)
    if not isinstance(node, Map) or not node:
        raise BadValueError(English("this is not an element"), English('write one like "- text: Hello"'))
    kind = _kind_of(node, checker)
    spec: type[Content] = checker.kinds[kind]
    place, keys = node.key_places[kind], node
    if kind not in spec.accepted():
        inner, keys = node[kind], node.without(kind)
        if isinstance(inner, Map):
            for key in inner.keys() & keys.keys():
                checker.report.add(
                    Problem(English(f'the key "{key}" is repeated'), keys.key_places[key], English("remove one"))
                )
            keys.take(inner)
        elif not isinstance(inner, Scalar) or inner.text:
            hint = English(f"write it like {kind}: {{{next(iter(spec.accepted()), 'height')}: ...}}")
            checker.report.add(Problem(English(f"{kind} takes keys and values"), inner.place, hint))
            raise ReportedError
    content_keys = keys.only(keys.keys() - Box.accepted())
    content_keys.place = place
    box = Box.check(keys.only(Box.accepted()), checker) if len(content_keys) < len(keys) else _PLAIN_BOX
    if box and box.width and not box.width.weight:
        checker = replace(checker, hugging=box.width == AUTO)
    content = spec.check(content_keys, checker)
    if content is None or box is None:
        raise ReportedError
    return Element(content, box, place)


def _refuse_missing_colon(text: Scalar, checker: Checker) -> None:
    """Report an element that lacks its colon or the space after it, and so would be printed as words."""
    written = re.match(r"\s*- +([a-z-]+)(:\S|\s*$|\s+#)", text.place.source)
    if (
        written
        and text.text not in _WORDS
        and written[1] in (*checker.kinds, "part")
        and text.text.startswith(written[1])
    ):
        hint = English(f'write "- {written[1]}: " with a colon and a space, or put the words in quotes to print them')
        checker.report.add(Problem(English(f"{quoted(text.text)} is not quite an element"), text.place, hint))
        raise ReportedError


def _kind_of(node: Map, checker: Checker) -> str:
    """Return the key that names an item's kind of element. Report an item with none, or with two."""
    kinds = [key for key in node if key in checker.kinds]
    for kind in kinds:
        if set(kinds) <= {kind, *checker.kinds[kind].accepted()}:
            return kind
    if kinds:
        message = English(f'"{kinds[0]}" and "{kinds[1]}" are two elements in one item')
        problem = Problem(message, node.key_places[kinds[1]], English('begin each element with "- "'))
    else:
        known = [*checker.kinds, "part", "group"]
        others = [key for key in node if key not in Box.accepted()] or list(node)
        key = next((key for key in others if closest(key, known)), others[0])
        hint = English('put a space after the ":"') if ":" in key else suggest(key, known)
        problem = Problem(English(f"unknown element {quoted(key)}"), node.key_places[key], hint)
    checker.report.add(problem)
    raise ReportedError


Child = Annotated[Element, Reads(_read_element_once, "element", {"$ref": "#/$defs/element"})]
Children = tuple[Child, ...]
