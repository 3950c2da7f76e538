"""This module has the checked keys of styles and fonts."""

from functools import cached_property
from typing import Annotated, Any

from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Checker, ReportedError, Spec, option, required
from printgen.definition.spec.values import (
    LENGTH_SCHEMA,
    Colour,
    Reads,
    Word,
    YesNo,
    loads_located,
    named,
    parse_percentage,
    parsed,
    whole_number,
)
from printgen.model import frame
from printgen.model.units import parse_length

TypeSize = Annotated[float, parsed(lambda text: parse_length(text, "pt"), "length", LENGTH_SCHEMA)]
FontFile = Annotated[
    frame.FontFile, loads_located("font file", lambda data, path, _: frame.FontFile(path.name, data), 50)
]


class FontSpec(Spec):
    """A family of .ttf, .otf or .ttc files. A face that it lacks is set in its regular one, unless that is variable."""

    regular: FontFile = required("The regular face.")
    bold: FontFile | None = option(None, "The bold face.")
    italic: FontFile | None = option(None, "The italic face.")
    bold_italic: FontFile | None = option(None, "The bold italic face.")
    weight: Annotated[int, whole_number(1, 1000)] = option(
        400, "For a variable font: the weight of text that is not bold."
    )
    face: Word = option("", "For .ttc files: words from the name of the face to use, such as SC, or its number.")

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("regular", node)


class StyleSpec(Spec):
    """How text is set. What a style leaves out comes from the element around it."""

    font: Annotated[FontSpec, named("font")] | None = option(None, "A family named under `fonts`.")
    size: TypeSize | None = option(None, "The size of the type, such as 10pt.")
    leading: Annotated[float, parsed(lambda text: parse_percentage(text, 80, 400), "percentage")] | None = option(
        None, "The distance from line to line, such as 125% of the size."
    )
    bold: YesNo | None = option(None, "Bold type.")
    heavy: YesNo | None = option(None, "Bold type in the house font's heaviest weight, for titles and large numbers.")
    italic: YesNo | None = option(None, "Italic type.")
    markup: YesNo | None = option(None, "The layout's own words may hold `*italic*` and `{icon}`, besides `**bold**`.")
    colour: Colour | None = option(None, "The colour of the type.")

    @cached_property
    def changes(self) -> dict[str, Any]:
        """Return the fields that the style sets, apart from those that choose the family."""
        changes = {name: value for name, value in self.fields().items() if name not in ("font", "heavy")}
        return {"bold": True, **changes} if self.heavy else changes


def _read_style(node: Node, checker: Checker) -> StyleSpec:
    style = StyleSpec.check(node, checker) if isinstance(node, Map) else checker.look_up("style", node)
    if style is None:
        raise ReportedError
    return style


Style = Annotated[
    StyleSpec,
    Reads(_read_style, "style, or its name", {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/style"}]}),
]
