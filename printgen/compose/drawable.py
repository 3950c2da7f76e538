"""The base class of every kind of element."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.slices import Slice
from printgen.definition.spec.elements import Box, Content, Element


class Drawable(Content, ABC):
    @abstractmethod
    def compose(self, room: Room, context: Context) -> Composed:
        """Return the content in a frame no larger than it needs. The box around it checks that it fits."""

    def is_elastic(self) -> bool:
        """Return whether it grows with its room, so that its neighbours must be given their room first."""
        return False

    def is_line(self) -> bool:
        """Return whether it is nothing but a length, which it keeps when it is turned."""
        return False

    def is_one_area(self) -> bool:
        """Return whether it has four corners of its own, which `radius` rounds."""
        return False

    def height_hint(self) -> str:
        """Return a further hint for the layout's author when it is too tall, or "" if there is none."""
        return ""

    def idle_keys(self, box: Box) -> Iterable[tuple[str, str]]:
        """Return each key that is given and has no effect, with the end of a sentence that says why."""
        return ()

    def keeps_with_next(self) -> bool:
        """Return whether a flow must put it in the same column as what follows."""
        return False

    def slices(self, room: Room, context: Context) -> list[Slice] | None:
        """Return the parts between which a flow may break it, or None if it must stay whole."""
        return None


def drawable(element: Element) -> Drawable:
    """Return an element's content as the Drawable that it is."""
    content: Drawable = element.content  # type: ignore[assignment]  # every kind is one
    return content
