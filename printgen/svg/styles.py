"""This module combines an element's attributes, the style rules and its `style` into one set of properties."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2

from printgen.svg import errors

Style = Mapping[str, str]
_Names = frozenset[str]  # a tag, classes after a full stop, and an id after #

INITIAL = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "color": "currentColor",
    "color-interpolation": "sRGB",
    "font-size": "16",
    "visibility": "visible",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
}
MARKERS = ("marker-start", "marker-mid", "marker-end")
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_NOT_INHERITED = {
    *("display", "opacity", "overflow", "clip-path", "mask", "filter", "vector-effect", "stop-color", "stop-opacity"),
    *("transform", "transform-origin", "transform-box"),
}
_ONLY_ATTRIBUTES = {
    *("x1", "y1", "x2", "y2", "viewBox", "preserveAspectRatio", "clipPathUnits", "pathLength", "href"),
    *("fx", "fy", "fr", "offset", "gradientUnits", "gradientTransform", "spreadMethod"),
}
_ATTRIBUTES = INITIAL.keys() | _GEOMETRY | _NOT_INHERITED | _ONLY_ATTRIBUTES
# These would change the drawing, and are refused on an element that is drawn.
UNSUPPORTED_PROPERTIES = ("d", "rotate", "scale", "translate", "mask-image", "offset-path")
_ONLY_CSS = {
    "marker",
    "mix-blend-mode",
    "background",
    "background-color",
    "animation-name",
    *UNSUPPORTED_PROPERTIES,
}
_PROPERTIES = (_ATTRIBUTES - _ONLY_ATTRIBUTES) | _ONLY_CSS
_UNSET = ("", "null", "undefined")  # as some online editors write
_RULE_COST = 50  # reading a rule counts as this many comparisons
_MAX_VALUE_LENGTH = 200
_MAX_LIST_LENGTHS = {"transform": 2000, "gradientTransform": 2000, "stroke-dasharray": 2000}
_COMPOUND = re.compile(r"(?:\*|[\w-]++)?+(?:[.#][\w-]++)*+")
_NEVER_ON_PAPER = re.compile(r":(hover|focus|active|target)|prefers-color-scheme:\s*dark")


class _Declarations(NamedTuple):
    ordinary: Style
    important: Style


class _Rule(NamedTuple):
    precedence: tuple[int, ...]
    selector: Sequence[_Names]  # ancestors first
    declared: _Declarations


class Styles:
    """This applies one file's CSS to its elements."""

    def __init__(self, root: Element) -> None:
        sheets = [
            "".join(sheet.itertext()) for sheet in root.iter("style") if sheet.get("type") in (None, "", "text/css")
        ]
        inline = {element.get("style", "") for element in root.iter()}
        classes = sum(len(element.get("class", "")) for element in root.iter())
        if sum(map(len, [*sheets, *inline])) + classes > errors.MAX_STYLE_LENGTH:
            raise errors.too_much_style()
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._names = {element: _names_of(element) for element in root.iter()}
        self._names[root] |= {".:root"}
        self._comparisons = 0
        self._rules: dict[str, list[_Rule]] = defaultdict(list)  # by one name that an element must have
        for index, (selector, declared) in enumerate(rule for sheet in sheets for rule in _parse_rules(sheet)):
            self._count_comparisons(_RULE_COST * len(selector))
            prefixes = [name[0] for names in selector for name in names]
            precedence = (prefixes.count("#"), prefixes.count("."), len(prefixes), index)
            self._rules[min(selector[-1], default="")].append(_Rule(precedence, selector, declared))
        # These caches must not outlive the file, so they are not decorators.
        self._inline = cache(_parse_declarations)
        self.declared = cache(self._cascade)

    def computed(self, element: Element, parent: Style) -> Style:
        """Return an element's style, including what it inherits from its parent."""
        style = {name: parent[name] for name in INITIAL}
        for name, value in self.declared(element).items():
            if value == "initial" and name in INITIAL:
                style[name] = INITIAL[name]
            elif value == "inherit" or (name, value.lower()) == ("color", "currentcolor"):
                if name in parent:
                    style[name] = parent[name]
            elif value not in ("initial", "unset"):
                style[name] = value
        return style

    def where_defined(self, element: Element) -> Style:
        """Return an element's style as inherited from its ancestors in the file, and not from where it is used."""
        lineage = [element]
        while lineage[-1] in self._parents:
            lineage.append(self._parents[lineage[-1]])
        self._count_comparisons(10 * len(lineage))
        style: Style = INITIAL
        for ancestor in reversed(lineage):
            style = self.computed(ancestor, style)
        return style

    def _cascade(self, element: Element) -> Style:
        """Return the properties that are set on the element itself, after the cascade."""
        candidates = (rule for name in ("", *self._names[element]) for rule in self._rules.get(name, ()))
        rules = sorted((rule for rule in candidates if self._matches(element, rule)), key=lambda rule: rule.precedence)
        layers = [*(rule.declared for rule in rules), self._inline(element.get("style", ""))]
        properties = {name: value.strip() for name, value in element.items() if name in _ATTRIBUTES}
        for declarations in (*(layer.ordinary for layer in layers), *(layer.important for layer in layers)):
            properties.update(declarations)
        if element.tag == "image" and "href" in properties:
            properties["href"] = properties["href"][:_MAX_VALUE_LENGTH]  # it may hold a whole file, which is never read
        for name, value in properties.items():
            if len(value) > _MAX_LIST_LENGTHS.get(name, _MAX_VALUE_LENGTH):
                raise errors.unreadable(value)
        return {name: value for name, value in properties.items() if value not in _UNSET}

    def _matches(self, element: Element, rule: _Rule) -> bool:
        *ancestors, last = rule.selector
        self._count_comparisons(1 + len(ancestors) + len(last))
        if not last <= self._names[element]:
            return False
        while ancestors and element in self._parents:
            self._count_comparisons(1 + len(ancestors[-1]))
            element = self._parents[element]
            if ancestors[-1] <= self._names[element]:
                ancestors.pop()
        return not ancestors

    def _count_comparisons(self, count: int) -> None:
        """Count comparisons against the limit."""
        self._comparisons += count
        if self._comparisons > errors.MAX_COMPARISONS:
            raise errors.too_much_style()


def keyword(style: Style, name: str, *known: str) -> str:
    """Return a property's value, which must be one of the known keywords."""
    if style[name].lower() not in known:
        raise errors.unsupported(f"{name}: {style[name]}")
    return style[name].lower()


def _names_of(element: Element) -> _Names:
    classes = (f".{name}" for name in element.get("class", "").split())
    return frozenset((element.tag, f"#{element.get('id', '')}", *classes))


def _parse_rules(sheet: str) -> Iterator[tuple[list[_Names], _Declarations]]:
    """Yield each selector in a style sheet with its declarations."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            raise errors.unreadable(sheet.strip())
        prelude = tinycss2.serialize(rule.prelude).strip()
        if rule.type == "at-rule":
            if rule.lower_at_keyword == "import":
                raise errors.unsupported("file")
            is_harmless = rule.lower_at_keyword.endswith(("font-face", "keyframes", "charset", "namespace", "page"))
            if not (is_harmless or _NEVER_ON_PAPER.search(prelude)):
                raise errors.unsupported(f"@{rule.at_keyword} {prelude}")
        elif any(declared := _parse_declarations(rule.content)):
            for selector in prelude.split(","):
                if not _NEVER_ON_PAPER.search(selector):
                    yield _parse_selector(selector.strip()), declared


def _parse_selector(text: str) -> list[_Names]:
    if text == ":root":
        return [frozenset([".:root"])]  # it ranks as a class
    compounds = text.split()
    if not compounds or not all(map(_COMPOUND.fullmatch, compounds)):
        raise errors.unsupported(f"{text} {{…}}")
    return [frozenset(re.findall(r"[.#]?[\w-]+", compound)) for compound in compounds]


def _parse_declarations(source: str | list[Any]) -> _Declarations:
    ordinary: dict[str, str] = {}
    important: dict[str, str] = {}
    for entry in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if entry.type in ("qualified-rule", "at-rule"):
            raise errors.unsupported(entry.serialize())
        if entry.type != "declaration":
            continue
        name = "animation-name" if entry.lower_name == "animation" else entry.lower_name
        if name not in _PROPERTIES:
            continue
        value = tinycss2.serialize(entry.value).strip()
        properties = important if entry.important else ordinary
        if value.startswith("color(") and entry.lower_name in properties:
            continue  # Figma follows each colour with the same for wide-gamut screens
        properties.update(dict.fromkeys(MARKERS if entry.lower_name == "marker" else [name], value))
    return _Declarations(ordinary, important)
