"""Links from one element to another. None leads out of the file."""

import re
from xml.etree.ElementTree import Element

from printgen.svg import errors

URL = re.compile(r"""url\(\s*+["']?+([^"')]*+)["']?+\s*+\)\s*+(.*)""", re.DOTALL | re.IGNORECASE)


class Links:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}  # the first counts

    def target(self, link: str) -> Element | None:
        if not link.startswith("#"):
            raise errors.undrawn("file")
        return self._by_id.get(link[1:].strip())

    def has_effect(self, value: str) -> bool:
        """A link to something that is gone has none."""
        if link := URL.match(value):
            return self.target(link[1]) is not None
        return value not in ("none", "normal")
