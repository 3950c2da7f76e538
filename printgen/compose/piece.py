"""From a piece's description and its size to the frames of its sides, one front for each piece that it runs on to."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.compose import box
from printgen.compose.setting import Leftover, NoRoomError, Room, Setting, load_family
from printgen.definition.edition import Definition
from printgen.definition.spec.elements import Element
from printgen.definition.spec.pieces import PieceSpec
from printgen.elements.column import stack
from printgen.elements.image import covering
from printgen.model import outlines
from printgen.model.frame import Bitmap, Colour, Frame, Item, Path, Rect
from printgen.model.problems import Place, error
from printgen.model.units import Insets, Size, fits
from printgen.text.fonts import Face, Family
from printgen.text.style import TextStyle

MOST_PIECES = 200


def house_setting(definition: Definition, spare: tuple[Face, ...]) -> Setting:
    """Where every element starts from. It raises BadValueError for a font that cannot be used."""
    family = Family(spare=spare)
    for font in definition.fonts.values():
        load_family(font, family)
    return Setting(TextStyle(family), definition.colours).styled(definition.body)


def compose_piece(
    spec: PieceSpec, place: Place, size: Size, margins: Insets, bleed: float, setting: Setting
) -> tuple[list[Frame], Frame | None]:
    room = Room(size.width - margins.across, size.height - margins.down, tall=True)
    if min(room.width, room.height) <= 0:
        raise NoRoomError(f"the margins leave no room on a piece of {size}", place, "use narrower margins")
    setting = replace(setting, align=spec.align)
    whole = Rect(0, 0, *size).grown(bleed)

    def side(children: Sequence[Element], colour: Colour | None, image: Bitmap | None, own: Setting) -> Frame:
        content = stack(children, spec.gap, room, own)
        if not fits(content.height, room.height):
            raise NoRoomError("the gaps alone are taller than the piece", place, 'use a smaller "gap"')
        items: list[Item] = [Path([outlines.rectangle(whole)], fill=colour)] if colour else []
        items += [covering(image, whole)] if image else []
        top = margins.top + (room.height - content.height) * box.VERTICAL[spec.valign]
        return Frame(*size, [*items, content.at(margins.left, top)], place=place)

    fronts = [side(spec.front, spec.background, spec.backdrop, setting)]
    while carried := _leftovers(fronts[-1]):
        if len(fronts) == MOST_PIECES:
            raise error(
                f"it runs on past the limit of {MOST_PIECES} pieces",
                place,
                "use larger paper, or less content",
            )
        fronts.append(side(spec.front, spec.background, spec.backdrop, replace(setting, carried=carried)))
    back = side(spec.back, spec.back_background, spec.back_backdrop, setting) if spec.has_back else None
    if back and _leftovers(back):
        raise NoRoomError("the back does not fit, and only a front runs on", place, "put less on the back")
    return fronts, back


def _leftovers(frame: Frame) -> dict[int, object]:
    return {id(tag.content): tag.rest for tag in frame.tags() if isinstance(tag, Leftover)}
