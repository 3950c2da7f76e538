"""Turning and zooming an element's content, and checking that it fits its room."""

from printgen.compose.composed import Composed
from printgen.compose.context import Context, NoRoomError, Room
from printgen.compose.drawable import drawable
from printgen.definition.spec.elements import Element
from printgen.messages.message import Message, _, for_command
from printgen.messages.problems import TooTightError
from printgen.model.geometry import Rect, Transform
from printgen.model.units import MIN_LENGTH, TOLERANCE, Size, in_mm

_ZOOM_STEP = 0.02
_SLACK = 0.97  # for lines and labels, which do not shrink with the rest


def check_fit(width: float, height: float, room: Room, height_hint: str = "") -> None:
    """Raise TooTightError if something of this size does not fit in the room."""
    if width > room.width + TOLERANCE:
        raise _too_tight(width, room.width, _("width"))
    if height > room.height + TOLERANCE:
        raise _too_tight(height, room.height, _("height"), height_hint)


def _too_tight(needed: float, available: float, dimension: Message, extra_hint: str = "") -> TooTightError:
    hint = _("use larger paper or fewer pieces to a sheet, or make it or its neighbours smaller")
    return TooTightError(
        _(
            "it needs {needed} of {way}, and {left} is left",
            needed=in_mm(needed),
            way=dimension,
            left=in_mm(max(0, available)),
        ),
        for_command(hint, f"{hint}; {extra_hint}") if extra_hint else hint,
    )


def zoomed(element: Element, room: Room, context: Context) -> Composed:
    """Compose the content at the largest scale in its `zoom` range that fits."""
    min_scale, max_scale = element.box.zoom
    best = _turned(element, room, context, min_scale)
    if min_scale == max_scale or context.rests or best.is_cramped:
        return best
    trial = max_scale
    while max_scale - min_scale > _ZOOM_STEP:
        try:
            composed = _turned(element, room, context, trial)
        except (NoRoomError, TooTightError):
            composed = None
        if composed is None or composed.is_cramped:
            max_scale = trial
        else:
            min_scale, best = trial, composed
        trial = (min_scale + max_scale) / 2
    return best


def _turned(element: Element, room: Room, context: Context, scale: float) -> Composed:
    """Compose the content at this scale, turned as its box says, and check that it fits."""
    turn = element.box.turn % 360
    if turn or scale != 1:
        upright = drawable(element).compose(_upright_room(element, room, context, scale), context)
        composed = upright.with_frame(upright.frame.transformed(Transform.turning(turn).after(Transform(cos=scale))))
        composed = composed.scaled_findings(scale)
    else:
        composed = drawable(element).compose(room, context)
    check_fit(composed.frame.width, composed.frame.height, room, drawable(element).height_hint())
    return composed


def _upright_room(element: Element, room: Room, context: Context, scale: float) -> Room:
    """Return the room as the content sees it, before it is turned and scaled."""
    turn, content = element.box.turn % 180, drawable(element)
    width, height = room.width / scale, room.height / scale
    if turn == 0:
        is_upside_down = element.box.turn % 360 == 180 and element.box.valign is not None
        return Room(width, height, room.wide, room.tall, 1 - room.sinking if is_upside_down else room.sinking)
    if turn == 90 and (room.tall or not content.is_line()):
        return Room(height, width, room.tall)
    if content.is_line() or content.is_elastic():
        upright = content.compose(Room(width, height), context).frame.size
        width, height = _slanted_size(upright, Size(width, height), element.box.turn)
    return Room(width, height, room.wide and content.is_line())


def _slanted_size(upright: Size, room: Size, turn: float) -> Size:
    """Return the size to offer content that takes all its room, so that its corners stay inside when it is slanted."""
    bounds = Transform.turning(turn).bounds(Rect(0, 0, *upright))
    share = min(room.width / max(bounds.width, MIN_LENGTH), room.height / max(bounds.height, MIN_LENGTH))
    return upright if share >= 1 else Size(upright.width * share * _SLACK, upright.height * share)
