"""Composing a piece: its description and size become its sides, with a further front each time that it runs on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.compose import backgrounds, box, rounded_piece
from printgen.compose.composed import Composed, Ended
from printgen.compose.context import Context, NoRoomError, Palette, Room, Work, load_family
from printgen.compose.stacking import stack
from printgen.definition.edition import Definition
from printgen.definition.spec.elements import Element
from printgen.definition.spec.pieces import PieceSpec
from printgen.messages.message import English, _
from printgen.messages.problems import Place, error
from printgen.model.artwork import Artwork
from printgen.model.colours import Colour
from printgen.model.frame import Bitmap, Frame, Item, Picture
from printgen.model.geometry import Area, Rect
from printgen.model.units import Insets, Size, fits
from printgen.text.faces import Face
from printgen.text.fonts import Family
from printgen.text.style import TextStyle

MAX_PIECES = 200


class Bleed(NamedTuple):
    width: float
    is_square: bool  # whether its corners are square even around a rounded piece


def outermost_context(definition: Definition, fallback_fonts: tuple[Face, ...], work: Work) -> Context:
    """Return the context that every element starts from. Raise BadValueError for a font that cannot be used."""
    named = definition.named
    if work.outermost and work.outermost[0] is named:
        return work.outermost[1]
    for font in named["font"].values():
        load_family(font, fallback_fonts)
    style = TextStyle(Family(fallback_fonts=fallback_fonts), icons=tuple(named["icon"].items()))
    context = Context(style, Palette.of(named["colour"]), work).styled(named["style"].get("body"))
    work.outermost = (named, context)
    return context


def compose_piece(
    spec: PieceSpec, place: Place, size: Size, margins: Insets, bleed: Bleed, context: Context
) -> tuple[list[Composed], Composed | None]:
    """Return the fronts of a piece, and its back if it has one."""
    room = Room(size.width - margins.across, size.height - margins.down, tall=True, sinking=box.VERTICAL[spec.valign])
    if min(room.width, room.height) <= 0:
        raise NoRoomError(
            _("the margins leave no room on a piece of {size}", size=size.in_mm), place, _("use narrower margins")
        )
    context = context.aligned(spec.align)
    outline = Area(Rect(0, 0, *size), spec.radius)
    with_bleed = Area(
        outline.rect.grown(bleed.width),
        outline.corner_radius + bleed.width if spec.radius and not bleed.is_square else 0,
    )
    inside = Rect(margins.left, margins.top, room.width, room.height)

    def side(
        children: Sequence[Element], colour: Colour | None, image: Bitmap | Artwork | None, side_context: Context
    ) -> Composed:
        inputs = (
            children,
            colour,
            image,
            side_context,
            spec.gap,
            spec.valign,
            spec.radius,
            size,
            margins,
            bleed,
            place,
        )
        if earlier := side_context.work.cache.find(inputs):
            return earlier
        content = stack(children, spec.gap, room, side_context)
        if not fits(content.frame.height, room.height):
            raise NoRoomError(
                English("the gaps alone are taller than the piece"), place, English('use a smaller "gap"')
            )
        top = margins.top + (room.height - content.frame.height) * box.VERTICAL[spec.valign]
        placed = Frame(*size, [content.frame.at(margins.left, top)], place=place)
        if bleed.width:
            placed = backgrounds.into_bleed(placed, outline, bleed.width)
        if spec.radius and not all(map(outline.holds, inside.corners())):
            content = content.with_findings(*rounded_piece.check_outline(placed, outline))
            placed = backgrounds.clipped_to_corners(placed, outline, with_bleed)
        items = [*_background_items(colour, image, with_bleed, side_context.style.colour), *placed.items]
        return side_context.work.cache.keep(inputs, content.with_frame(Frame(*size, items, place=place)))

    fronts = [side(spec.front, spec.background, spec.backdrop, context)]
    later = context
    while fronts[-1].rests:
        if len(fronts) == MAX_PIECES:
            raise error(
                _("it runs on past the limit of {most} pieces", most=MAX_PIECES),
                place,
                _("use larger paper, or less content"),
            )
        ended = {finding.owner for finding in fronts[-1].findings if isinstance(finding, Ended)}
        later = later._replace(rests=fronts[-1].rests, ended=later.ended | ended)
        fronts.append(side(spec.front, spec.background, spec.backdrop, later))
    back = side(spec.back, spec.back_background, spec.back_backdrop, context) if spec.has_back else None
    if back and back.rests:
        raise NoRoomError(_("the back does not fit, and only a front runs on"), place, _("put less on the back"))
    return fronts, back


def _background_items(
    colour: Colour | None, image: Bitmap | Artwork | None, with_bleed: Area, ink: Colour
) -> Iterator[Item]:
    if colour:
        yield backgrounds.filled_area(with_bleed, colour)
    if image:
        picture = Picture.covering(image, with_bleed.rect, ink)
        yield backgrounds.rounded_picture(picture, with_bleed.radius) if with_bleed.radius else picture
