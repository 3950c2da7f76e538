"""Links lead from one element to another. A link to another file is refused."""

import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import tinycss2

from printgen.svg import errors

URL = re.compile(r"""url\(\s*+["']?+([^"')]*+)["']?+\s*+\)\s*+(.*)""", re.DOTALL | re.IGNORECASE)


class Links:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}  # the first of an id wins

    def target(self, link: str) -> Element | None:
        """Return the element that a link such as `#logo` names, or None if there is none."""
        if not link.startswith("#"):
            raise errors.unsupported("file")
        name = link[1:].strip()
        spellings = (unquote(name), unquote(_without_css_escapes(name)), name)
        return next((self._by_id[spelling] for spelling in spellings if spelling in self._by_id), None)

    def has_effect(self, value: str) -> bool:
        """Return whether a property's value changes the drawing. A link to a missing element does not."""
        if link := URL.match(value):
            return self.target(link[1]) is not None
        return value.lower() not in ("none", "normal")


def _without_css_escapes(name: str) -> str:
    if "\\" not in name:
        return name
    token = tinycss2.parse_one_component_value(f'"{name}"')
    return str(token.value) if token.type == "string" else name
