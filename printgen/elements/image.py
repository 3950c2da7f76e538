"""The `image` element shows an image whole, or cropped to its box."""

from typing import Annotated

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.images import ImageFile
from printgen.definition.spec.values import one_of
from printgen.messages.message import _
from printgen.messages.problems import TooTightError
from printgen.model.frame import Frame, Picture
from printgen.model.geometry import Rect
from printgen.model.units import MM


class Image(Drawable):
    """An image (SVG, PNG, JPEG, GIF, BMP, TIFF or WebP) is as large as its room allows, and is never stretched."""

    kind = "image"
    image: ImageFile = required("The file, in or below the layout's folder, or a parameter of type `file`.")
    scale: Annotated[str, one_of("fit", "fill")] = option("fit", "`fit` shows all of it; `fill` crops it to its box.")

    def is_elastic(self) -> bool:
        return True

    def is_one_area(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        if min(room.width, room.height) < MM:
            raise TooTightError(
                _("less than 1 mm is left for it"), _("give it a height, or make its neighbours smaller")
            )
        ink = context.style.colour
        if self.scale == "fill":
            window = Rect(0, 0, room.width, room.height)
            return Composed(Frame(room.width, room.height, [Picture.covering(self.image, window, ink)]))
        scale = min(room.width / self.image.width, room.height / self.image.height)
        box = Rect(0, 0, self.image.width * scale, self.image.height * scale)
        return Composed(Frame(box.width, box.height, [Picture(self.image, box, box, ink)]))
