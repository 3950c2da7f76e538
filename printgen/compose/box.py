"""The box around every element: its size, padding, border, turn and zoom, and the check that it fits."""

from collections.abc import Callable
from typing import TypeVar

from printgen.compose.setting import (
    MOST_EFFORT,
    Leftover,
    NoRoomError,
    Room,
    Setting,
    Shortened,
    Slice,
    TooIntricateError,
    drawable,
)
from printgen.definition.spec.elements import Box, Element
from printgen.definition.spec.values import AUTO, Extent
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path, Rect, Run, Slot, Stroke, Tag, Transform
from printgen.model.problems import BadValueError, Problem, TooTightError, error
from printgen.model.units import SHORTEST, Size, fits, in_mm
from printgen.text.style import ALIGNMENTS

T = TypeVar("T")
VERTICAL = {None: 0.0, "top": 0.0, "baseline": 0.0, "middle": 0.5, "bottom": 1.0}
_EFFORT_OF_A_BOX = 10
_HARMLESS_BORDER = 1.5  # pt more than the padding
_ZOOM_STEP = 0.02
_SLACK = 0.97  # for lines and labels, which do not shrink with the rest


def fills(extent: Extent | None) -> bool:
    return extent is not None and extent.weight > 0


def is_fixed(extent: Extent | None) -> bool:
    return extent is not None and bool(extent.length or extent.share)


def is_elastic(element: Element) -> bool:
    """Whether its height depends on how much it is offered."""
    box = element.box
    return not is_fixed(box.height) and (
        fills(box.height) or box.zoom[0] < box.zoom[1] or drawable(element).is_elastic()
    )


def compose(element: Element, offered: Room, setting: Setting, whole: Room | None = None) -> Frame:
    """The element in its box. Percentages are of `whole`, the room of the element around it."""
    frame = _guarded(element, lambda: _boxed(element, offered, whole or offered, setting.inside(element)), lambda f: f)
    return Frame(frame.width, frame.height, frame.items, frame.baseline, element.place)


def sliced(element: Element, room: Room, setting: Setting) -> list[Slice]:
    """The element as strips of the room's width. One with a box of its own stays whole."""
    parts = None
    if element.box.model_fields_set <= {"style", "align"}:
        parts = _guarded(
            element,
            lambda: drawable(element).slices(room, setting.inside(element)),
            lambda frame: [Slice(frame)],
        )
    if parts is None:
        refuse_free_placement(element)
        parts = [Slice(compose(element, room, setting))]
    leaning, strips = leaning_of(element, setting), []
    for part in parts:
        frame = part.frame
        nested = frame.at((room.width - frame.width) * leaning, 0)
        strips.append(part._replace(frame=Frame(room.width, frame.height, [nested], frame.baseline, element.place)))
    return strips


def leaning_of(element: Element, setting: Setting) -> float:
    return ALIGNMENTS[element.box.align or setting.align]


def refuse_free_placement(element: Element) -> None:
    if element.box.at:
        raise error('"at" works in a column or straight on a piece', element.place, "put a `column` around it")


def _guarded(element: Element, work: Callable[[], T], stand_in: Callable[[Frame], T]) -> T:
    kind = element.content.kind
    try:
        return work()
    except TooIntricateError:
        message = f"the layout is over the limit of about {MOST_EFFORT:,} words, cells and marks to set"
        raise error(message, element.place, "split it, or nest fewer `zoom` ranges and `width: auto`") from None
    except TooTightError as failure:
        raise NoRoomError(f"{kind} does not fit: {failure}", element.place, failure.hint) from failure
    except BadValueError as failure:
        # Carry on, so that all such mistakes are reported together.
        return stand_in(Frame(0, 0, [Tag(failure.at(element.place, kind))]))


def check_fit(size: Size, room: Room) -> None:
    for needed, had, way in ((size.width, room.width, "width"), (size.height, room.height, "height")):
        if not fits(needed, had):
            raise TooTightError(
                f"it needs {in_mm(needed)} of {way}, and {in_mm(max(0, had))} is left",
                "use larger paper or fewer pieces to a sheet, or make it or its neighbours smaller",
            )


def _boxed(element: Element, offered: Room, whole: Room, setting: Setting) -> Frame:
    setting.effort.spend(_EFFORT_OF_A_BOX)
    box = element.box
    width = box.width.within(whole.width) if box.width and is_fixed(box.width) else offered.width
    height = box.height.within(whole.height) if box.height and is_fixed(box.height) else offered.height
    wide = is_fixed(box.width) or (offered.wide and box.width != AUTO)
    room = Room(width, height, wide, box.height not in (None, AUTO) or (offered.tall and box.height is None))
    if _is_slanted_line(element, room, offered):
        length = width if is_fixed(box.width) else height
        line = drawable(element).compose(Room(length, height), setting).transformed(Transform.turning(box.turn))
        check_fit(line.size, offered)
        return line
    check_fit(Size(width, height), offered)
    padding = box.padding
    inner = Room(width - padding.across, height - padding.down, room.wide, room.tall)
    check_fit(Size(padding.across, padding.down), room)
    content = _zoomed(element, inner, setting)
    spare_width = inner.width - content.width if room.wide else 0.0
    spare_height = inner.height - content.height if room.tall else 0.0
    size = Size(content.width + spare_width + padding.across, content.height + spare_height + padding.down)
    top = padding.top + spare_height * VERTICAL[box.valign]
    items = [*_background(box, size), content.at(padding.left + spare_width * setting.leaning, top)]
    if box.border and _hides_text(box, Frame(*size, items)):
        hint = f"add padding: {in_mm(box.border).replace(' ', '')} or more, or make the border thinner"
        items.append(Tag(Problem("the border covers some of the text", element.place, hint, "warning")))
    return Frame(
        *size,
        items + _border(box, size, setting),
        None if content.baseline is None else top + content.baseline,
    )


def _is_slanted_line(element: Element, room: Room, offered: Room) -> bool:
    """Whether its set width or height can only mean its length, as no box of that size serves it."""
    box = element.box
    if not drawable(element).is_line() or box.turn % 180 == 0:
        return False
    if is_fixed(box.width):
        return not fits(room.width, offered.width)
    return is_fixed(box.height) and not room.wide and box.turn % 90 != 0


def _zoomed(element: Element, room: Room, setting: Setting) -> Frame:
    least, most = element.box.zoom
    best = _turned(element, room, setting, least)
    if least == most or setting.carried or _is_cramped(best):
        return best
    trial = most
    while most - least > _ZOOM_STEP:
        try:
            frame = _turned(element, room, setting, trial)
        except (NoRoomError, TooTightError):
            frame = None
        if frame is None or _is_cramped(frame):
            most = trial
        else:
            least, best = trial, frame
        trial = (least + most) / 2
    return best


def _is_cramped(frame: Frame) -> bool:
    return any(isinstance(tag, Leftover | Shortened) for tag in frame.tags())


def _turned(element: Element, room: Room, setting: Setting, scale: float) -> Frame:
    turn, content = element.box.turn % 360, drawable(element)

    def within(inner: Room) -> Frame:
        frame = content.compose(inner, setting)
        return frame.transformed(Transform.turning(turn).after(Transform(cos=scale))) if turn or scale != 1 else frame

    width, height = room.width / scale, room.height / scale
    if turn % 180 == 0:
        frame = within(Room(width, height, room.wide, room.tall))
    elif turn % 180 == 90 and (room.tall or not content.is_line()):
        frame = within(Room(height, width, room.tall))
    else:
        if content.is_line() or content.is_elastic():
            width, height = _slanted_room(content.compose(Room(width, height), setting).size, Size(width, height), turn)
        frame = within(Room(width, height, room.wide and content.is_line()))
    check_fit(frame.size, room)
    return frame


def _slanted_room(upright: Size, room: Size, turn: float) -> Size:
    """What takes all of its room must have less when it is slanted, as its corners reach further."""
    bounds = Transform.turning(turn).bounds(Rect(0, 0, *upright))
    share = min(room.width / max(bounds.width, SHORTEST), room.height / max(bounds.height, SHORTEST))
    return upright if share >= 1 else Size(upright.width * share * _SLACK, upright.height * share)


def _hides_text(box: Box, frame: Frame) -> bool:
    """A thin border may touch its text, as letters have some room around them."""
    thickness = box.border or 0.0
    if thickness < min(box.padding) + _HARMLESS_BORDER:
        return False
    for leaf, transform, _ in frame.leaves():
        if isinstance(leaf, Run | Slot):
            clear = Rect(0, 0, *frame.size).grown(leaf.size * transform.scale / 4 - thickness)
            if not clear.holds(transform.bounds(leaf.box)):
                return True
    return False


def _background(box: Box, size: Size) -> list[Item]:
    return [Path([outlines.rectangle(Rect(0, 0, *size), box.radius)], fill=box.background)] if box.background else []


def _border(box: Box, size: Size, setting: Setting) -> list[Item]:
    if not box.border:
        return []
    edge = Rect(0, 0, *size).grown(-box.border / 2)
    return [
        Path(
            [outlines.rectangle(edge, box.radius)],
            Stroke(box.border, box.border_colour or setting.colours["line"]),
        )
    ]
