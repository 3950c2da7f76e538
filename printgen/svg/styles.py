"""What an element's attributes, the style rules and its own `style` say, as one set of properties."""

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
_ONLY_ATTRIBUTES = {"x1", "y1", "x2", "y2", "viewBox", "preserveAspectRatio", "clipPathUnits", "pathLength", "href"}
_ATTRIBUTES = INITIAL.keys() | _GEOMETRY | _NOT_INHERITED | _ONLY_ATTRIBUTES
# These would change the drawing, and are refused on an element that is drawn.
UNDRAWN = ("d", "rotate", "scale", "translate", "mask-image", "offset-path")
_ONLY_CSS = {"marker", "mix-blend-mode", "background", "background-color", "animation", "animation-name", *UNDRAWN}
_PROPERTIES = (_ATTRIBUTES - _ONLY_ATTRIBUTES) | _ONLY_CSS
_UNSET = ("", "null", "undefined")  # as some online editors write
_RULE_COST = 50  # of reading one, in comparisons
_LONGEST_VALUE = 200
_LONGEST_LISTS = {"transform": 2000, "stroke-dasharray": 2000}
_COMPOUND = re.compile(r"(?:\*|[\w-]++)?+(?:[.#][\w-]++)*+")
_NEVER_ON_PAPER = re.compile(r":(hover|focus|active|target)|prefers-color-scheme:\s*dark")


class _Declared(NamedTuple):
    ordinary: Style
    important: Style


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    selector: Sequence[_Names]  # ancestors first
    declared: _Declared


class Styles:
    def __init__(self, root: Element) -> None:
        sheets = ["".join(one.itertext()) for one in root.iter("style") if one.get("type") in (None, "", "text/css")]
        inline = {element.get("style", "") for element in root.iter()}
        classes = sum(len(element.get("class", "")) for element in root.iter())
        if sum(map(len, [*sheets, *inline])) + classes > errors.MAX_STYLE:
            raise errors.too_much_style()
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._names = {element: _names_of(element) for element in root.iter()}
        self._names[root] |= {".:root"}
        self._comparisons = 0
        self._rules: dict[str, list[_Rule]] = defaultdict(list)  # by one name that an element must have
        for order, (selector, declared) in enumerate(rule for sheet in sheets for rule in _rules(sheet)):
            self._compare(_RULE_COST * len(selector))
            marks = [name[0] for names in selector for name in names]
            rank = (marks.count("#"), marks.count("."), len(marks), order)
            self._rules[min(selector[-1], default="")].append(_Rule(rank, selector, declared))
        # For this file only, so they are made here and not as decorators.
        self._inline = cache(_declared)
        self._own = cache(self._cascaded)

    def of(self, element: Element, parent: Style) -> Style:
        style = {name: parent[name] for name in INITIAL}
        for name, value in self._own(element).items():
            if value == "initial" and name in INITIAL:
                style[name] = INITIAL[name]
            elif value == "inherit" or (name, value.lower()) == ("color", "currentcolor"):
                if name in parent:
                    style[name] = parent[name]
            elif value not in ("initial", "unset"):
                style[name] = value
        return style

    def in_place(self, element: Element) -> Style:
        """Its style where it is written, and not where it is used."""
        lineage = [element]
        while lineage[-1] in self._parents:
            lineage.append(self._parents[lineage[-1]])
        self._compare(10 * len(lineage))
        style: Style = INITIAL
        for one in reversed(lineage):
            style = self.of(one, style)
        return style

    def _cascaded(self, element: Element) -> Style:
        candidates = (rule for name in ("", *self._names[element]) for rule in self._rules.get(name, ()))
        rules = sorted((rule for rule in candidates if self._matches(element, rule)), key=lambda rule: rule.rank)
        layers = [*(rule.declared for rule in rules), self._inline(element.get("style", ""))]
        own = {name: value.strip() for name, value in element.items() if name in _ATTRIBUTES}
        for declarations in (*(layer.ordinary for layer in layers), *(layer.important for layer in layers)):
            own.update(declarations)
        if element.tag == "image" and "href" in own:
            own["href"] = own["href"][:_LONGEST_VALUE]  # it may hold a whole file, which is never read
        for name, value in own.items():
            if len(value) > _LONGEST_LISTS.get(name, _LONGEST_VALUE):
                raise errors.unreadable(value)
        return {name: value for name, value in own.items() if value not in _UNSET}

    def _matches(self, element: Element, rule: _Rule) -> bool:
        *wanted, last = rule.selector
        self._compare(1 + len(wanted) + len(last))
        if not last <= self._names[element]:
            return False
        while wanted and element in self._parents:
            self._compare(1 + len(wanted[-1]))
            element = self._parents[element]
            if wanted[-1] <= self._names[element]:
                wanted.pop()
        return not wanted

    def _compare(self, count: int) -> None:
        self._comparisons += count
        if self._comparisons > errors.MAX_COMPARISONS:
            raise errors.too_much_style()


def keyword(style: Style, name: str, *known: str) -> str:
    if style[name].lower() not in known:
        raise errors.undrawn(f"{name}: {style[name]}")
    return style[name].lower()


def _names_of(element: Element) -> _Names:
    classes = (f".{name}" for name in element.get("class", "").split())
    return frozenset((element.tag, f"#{element.get('id', '')}", *classes))


def _rules(sheet: str) -> Iterator[tuple[list[_Names], _Declared]]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            raise errors.unreadable(sheet.strip())
        prelude = tinycss2.serialize(rule.prelude).strip()
        if rule.type == "at-rule":
            if rule.lower_at_keyword == "import":
                raise errors.undrawn("file")
            is_idle = rule.lower_at_keyword.endswith(("font-face", "keyframes", "charset", "namespace", "page"))
            if not (is_idle or _NEVER_ON_PAPER.search(prelude)):
                raise errors.undrawn(f"@{rule.at_keyword} {prelude}")
        elif any(declared := _declared(rule.content)):
            for selector in prelude.split(","):
                if not _NEVER_ON_PAPER.search(selector):
                    yield _selector(selector.strip()), declared


def _selector(text: str) -> list[_Names]:
    if text == ":root":
        return [frozenset([".:root"])]  # it ranks as a class
    compounds = text.split()
    if not compounds or not all(map(_COMPOUND.fullmatch, compounds)):
        raise errors.undrawn(f"{text} {{…}}")
    return [frozenset(re.findall(r"[.#]?[\w-]+", compound)) for compound in compounds]


def _declared(source: str | list[Any]) -> _Declared:
    ordinary: dict[str, str] = {}
    important: dict[str, str] = {}
    for one in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if one.type in ("qualified-rule", "at-rule"):
            raise errors.undrawn(one.serialize())
        if one.type != "declaration" or one.lower_name not in _PROPERTIES:
            continue
        value, found = tinycss2.serialize(one.value).strip(), important if one.important else ordinary
        if value.startswith("color(") and one.lower_name in found:
            continue  # Figma follows each colour with the same for wide-gamut screens
        found.update(dict.fromkeys(MARKERS if one.lower_name == "marker" else [one.lower_name], value))
    return _Declared(ordinary, important)
