"""This module has the checked keys of a piece, and of a refusal to print it."""

import math
from typing import Annotated

from printgen.definition.spec.checking import Spec, option, required
from printgen.definition.spec.elements import Children
from printgen.definition.spec.images import ImageFile
from printgen.definition.spec.values import (
    Align,
    Colour,
    Dimensions,
    Distance,
    Margins,
    Radius,
    Word,
    YesNo,
    one_of,
    parsed,
    whole_number,
)
from printgen.model import units
from printgen.model.units import MM, Insets, Size


def _parse_size(text: str) -> Size | None:
    return None if units.standard_spelling(text) == "paper" else units.parse_size(text, "paper")


class PieceSpec(Spec):
    """What a person holds after cutting: a board, a slip, a card."""

    size: Annotated[Size | None, parsed(_parse_size, "paper, or a size")] = option(
        None,
        "`paper` (the default) follows the paper, or its share of it. A size such as 63x88mm is never scaled.",
    )
    orientation: Annotated[str, one_of("portrait", "landscape")] | None = option(
        None,
        "Which way up the piece is. A size stands as written, and `paper` is portrait, if this is left out.",
    )
    radius: Radius = option(
        0.0, "Rounds its corners, with its cut line and its bleed. `round` makes a square a circle."
    )
    margin: Margins | None = option(
        None, "Room inside its edge: 10mm on `paper` and 4mm on a size, if left out, or what a `radius` takes."
    )
    gap: Distance = option(3 * MM, "Room between its elements.")
    align: Align = option("left", "Where its elements and their text sit across.")
    valign: Annotated[str, one_of("top", "middle", "bottom")] = option("top", "Where they sit from top to bottom.")
    up: Annotated[int | str, parsed(units.parse_up, "number, auto")] | None = option(
        None, "Pieces to a sheet, unless `--up` says otherwise: 1 on `paper` and auto on a size, if left out."
    )
    smallest: Dimensions = option(Size(100 * MM, 135 * MM), "The least share of the paper that `auto` may give it.")
    background: Colour | None = option(None, "A colour behind the front, out to the edge of the bleed.")
    backdrop: ImageFile | None = option(None, "An image behind the front, out to the edge of the bleed.")
    back_background: Colour | None = option(None, "As `background`, for the back.")
    back_backdrop: ImageFile | None = option(None, "As `backdrop`, for the back.")
    check_rule: YesNo = option(False, "Puts a 50 mm rule on the sheet, to show whether the printer has scaled it.")
    once: YesNo = option(False, "Prints it once, ahead of all copies, as a cover.")
    back_cover: YesNo = option(False, "Keeps it last in a booklet, with any blank pages before it.")
    copies_needed: Annotated[int, whole_number(1, 1000)] = option(
        1, "How many copies it takes to play, such as one for each player. Printing fewer gives a note."
    )
    front: Children = required("What is on the piece, from top to bottom.")
    back: Children = option((), "What is on its reverse.")

    @property
    def margins(self) -> Insets:
        return self.margin or Insets(*[(4 if self.size else 10) * MM] * 4)

    @property
    def is_round(self) -> bool:
        return self.radius >= (min(self.size) / 2 if self.size else units.MAX_LENGTH)

    def margins_on(self, size: Size) -> Insets:
        """Return the margins on a piece of this size. The default ones stay inside a rounded outline."""
        if self.margin or not self.radius:
            return self.margins
        corner = min(self.radius, min(size) / 2)
        return Insets(*[max(self.margins.top, corner * (1 - math.sqrt(0.5)) + MM)] * 4)

    @property
    def has_back(self) -> bool:
        return bool(self.back or self.back_background or self.back_backdrop)


class RefusalSpec(Spec):
    """Stops the build, where its `when` holds. Under `notes` it only informs."""

    message: Word = required("What does not go together.")
    hint: Word = option("", "What to do.")
