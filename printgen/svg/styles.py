"""This module combines an element's attributes, the style rules and its `style` into one set of properties."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printgen.svg import errors
from printgen.svg.css import AT_REST, ROOT, Declarations, Names, parse_declarations, parse_sheet
from printgen.svg.properties import ATTRIBUTES, INITIAL, MAX_VALUE_LENGTH, UNSET, Style

_RULE_COST = 50  # reading a rule counts as this many comparisons
_MAX_LIST_LENGTHS = {"transform": 2000, "gradientTransform": 2000, "stroke-dasharray": 2000}


class _Rule(NamedTuple):
    precedence: tuple[int, ...]
    selector: Sequence[Names]  # ancestors first
    declared: Declarations


class Styles:
    """This applies one file's CSS to its elements."""

    def __init__(self, root: Element) -> None:
        sheets = [
            ("".join(sheet.itertext()), sheet.get("media", ""))
            for sheet in root.iter("style")
            if sheet.get("type", "").lower() in ("", "text/css")
        ]
        inline = {element.get("style", "") for element in root.iter()}
        classes = sum(len(element.get("class", "")) for element in root.iter())
        if sum(map(len, chain(*sheets, inline))) + classes > errors.MAX_STYLE_LENGTH:
            raise errors.too_much_style()
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._names = {element: _names_of(element) for element in root.iter()}
        self._names[root] |= {ROOT}
        self._comparisons = 0
        self._rules: dict[str, list[_Rule]] = defaultdict(list)  # by one name that an element must have
        for index, (selector, declared) in enumerate(rule for sheet in sheets for rule in parse_sheet(*sheet)):
            self._count_comparisons(_RULE_COST * len(selector))
            prefixes = [name[0] for names in selector for name in names]
            precedence = (prefixes.count("#"), prefixes.count("."), len(prefixes), index)
            self._rules[min(selector[-1] - {AT_REST}, default="")].append(_Rule(precedence, selector, declared))
        # These caches must not outlive the file, so they are not decorators.
        self._inline = cache(parse_declarations)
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
        properties = {name: value.strip() for name, value in element.items() if name in ATTRIBUTES}
        for declarations in (*(layer.ordinary for layer in layers), *(layer.important for layer in layers)):
            properties.update(declarations)
        if element.tag == "image" and "href" in properties:
            properties["href"] = properties["href"][:MAX_VALUE_LENGTH]  # it may hold a whole file, which is never read
        for name, value in properties.items():
            if len(value) > _MAX_LIST_LENGTHS.get(name, MAX_VALUE_LENGTH):
                raise errors.unreadable(value)
        return {name: value for name, value in properties.items() if value not in UNSET}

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


def _names_of(element: Element) -> Names:
    classes = (f".{name}" for name in element.get("class", "").split())
    return frozenset((element.tag, AT_REST, f"#{element.get('id', '')}", *classes))
