"""What every kind of element provides."""

from abc import ABC, abstractmethod

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.slices import Slice
from printgen.definition.spec.elements import Content, Element


class Drawable(Content, ABC):
    @abstractmethod
    def compose(self, room: Room, context: Context) -> Composed:
        """In a frame no larger than the content needs. The box around it checks that it fits."""

    def is_elastic(self) -> bool:
        """Whether it grows with its room, so that its neighbours must be served first."""
        return False

    def is_line(self) -> bool:
        """Whether it is nothing but a length, which it keeps when it is turned."""
        return False

    def is_one_area(self) -> bool:
        """Whether it has four corners of its own, which `radius` rounds."""
        return False

    def way_out_of_height(self) -> str:
        """What else its author can do when it is too tall."""
        return ""

    def slices(self, room: Room, context: Context) -> list[Slice] | None:
        """Its parts, if a flow may break it between columns."""
        return None


def drawable(element: Element) -> Drawable:
    content: Drawable = element.content  # type: ignore[assignment]  # every kind is one
    return content
