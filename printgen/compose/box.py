"""The box around every element gives it a size, padding, a background and a border."""

from typing import Any

from printgen.compose import backgrounds, idle_keys
from printgen.compose.composed import Composed
from printgen.compose.context import MAX_EFFORT, Context, NoRoomError, Room, TooIntricateError
from printgen.compose.drawable import drawable
from printgen.compose.fitting import check_fit, zoomed
from printgen.compose.slices import Slice, ending_with
from printgen.definition.spec.elements import Box, Element
from printgen.definition.spec.values import AUTO, Extent
from printgen.messages.message import English, _, for_command
from printgen.messages.problems import BadValueError, Problem, TooTightError, error
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path, Run, Slot, Stroke
from printgen.model.geometry import Area, Rect, Transform
from printgen.model.memo import Recent
from printgen.model.units import Size, fits, in_mm
from printgen.text.style import ALIGNMENTS

VERTICAL = {None: 0.0, "top": 0.0, "baseline": 0.0, "middle": 0.5, "bottom": 1.0}
_EFFORT_OF_A_BOX = 10
_HARMLESS_BORDER = 1.5  # pt more than the padding


def fills(extent: Extent | None) -> bool:
    """Return whether a width or height takes a share of what is left."""
    return extent is not None and extent.weight > 0


def is_fixed(extent: Extent | None) -> bool:
    """Return whether a width or height is a length or a percentage."""
    return extent is not None and bool(extent.length or extent.share)


def is_elastic(element: Element) -> bool:
    """Return whether an element's height depends on how much it is offered."""
    box = element.box
    if is_fixed(box.height):
        return False
    return fills(box.height) or box.zoom[0] < box.zoom[1] or drawable(element).is_elastic()


def leaning_of(element: Element, context: Context) -> float:
    """Return the share of the unused width that goes to the element's left."""
    return ALIGNMENTS[element.box.align or context.align]


def compose(element: Element, offered: Room, context: Context, whole: Room | None = None) -> Composed:
    """Compose an element in its box, once for its inputs. Percentages are of `whole`, its parent's room."""
    room = _room_of_box(element.box, offered, whole or offered)
    try:
        context.work.spend(1)
        if _is_slanted_line(element, room, offered):
            return _slanted_line(element, room, offered, context)
        check_fit(room.width, room.height, offered)
        inputs = (element, room, context)
        return context.work.cache.find(inputs) or context.work.cache.keep(inputs, _boxed(element, room, context))
    except (BadValueError, TooIntricateError) as failure:
        return _failed(element, failure)


def sliced(element: Element, room: Room, context: Context) -> list[Slice]:
    """Return the element as strips of the room's width. One with a box of its own stays whole."""
    cache: Recent[Any] = context.work.cache
    inputs = (Slice, element, room, context)
    strips: list[Slice] = cache.find(inputs) or cache.keep(inputs, _strips(element, room, context))
    return list(strips)


def _strips(element: Element, room: Room, context: Context) -> list[Slice]:
    parts = None
    if element.box.fields().keys() <= {"style", "align"}:
        try:
            parts = drawable(element).slices(room, _inside(element.box, context))
        except (BadValueError, TooIntricateError) as failure:
            parts = [Slice(_failed(element, failure))]
    if parts is None:
        refuse_free_placement(element)
        whole = compose(element, room, context).with_findings(*idle_keys.in_stack(element))
        parts = [Slice(whole, drawable(element).keeps_with_next())]
    elif notes := idle_keys.in_element(element):
        parts = ending_with(parts, *notes)
    leaning, strips = leaning_of(element, context), []
    for part in parts:
        frame = part.frame
        nested = frame.at((room.width - frame.width) * leaning, 0)
        strips.append(part.with_frame(Frame(room.width, frame.height, [nested], frame.baseline, element.place)))
    return strips


def refuse_free_placement(element: Element) -> None:
    if element.box.at:
        raise error(
            English('"at" works in a column or straight on a piece'), element.place, English("put a `column` around it")
        )


def _failed(element: Element, failure: BadValueError | TooIntricateError) -> Composed:
    """Raise a failure that stops composing. Return any other as a finding, so that all are reported together."""
    kind = element.content.kind
    if isinstance(failure, TooIntricateError):
        message = _("the layout is over the limit of about {most:,} words, cells and marks to set", most=MAX_EFFORT)
        raise error(message, element.place, _("split it, or nest fewer `zoom` ranges")) from None
    if isinstance(failure, TooTightError):
        message = for_command(failure.message, f"{kind} does not fit: {failure}")
        raise NoRoomError(message, element.place, failure.hint) from failure
    return Composed(Frame(0, 0), (), (failure.in_element(element.place, kind),))


def _inside(box: Box, context: Context) -> Context:
    """Return the context inside a box."""
    return context.styled(box.style).aligned(box.align)


def _room_of_box(box: Box, offered: Room, whole: Room) -> Room:
    """Return the room that a box takes of what it is offered."""
    width, height, wide, tall, _sinking = offered
    if box.width == AUTO:
        wide = False
    elif box.width and not box.width.weight:
        width, wide = box.width.within(whole.width), True
    if box.height:
        tall = box.height != AUTO
        if is_fixed(box.height):
            height = box.height.within(whole.height)
    return Room(width, height, wide, tall)


def _boxed(element: Element, room: Room, around: Context) -> Composed:
    around.work.spend(_EFFORT_OF_A_BOX)
    box = element.box
    context, padding = _inside(box, around), box.padding
    across, down = padding.across, padding.down
    check_fit(across, down, room)
    inner = Room(room.width - across, room.height - down, room.wide, room.tall, VERTICAL[box.valign])
    content, rests, findings = zoomed(element, inner, context)
    findings += idle_keys.in_element(element)
    unused_width = inner.width - content.width if room.wide else 0.0
    unused_height = inner.height - content.height if room.tall else 0.0
    size = Size(content.width + unused_width + across, content.height + unused_height + down)
    top = padding.top + unused_height * VERTICAL[box.valign]
    left = padding.left + unused_width * context.leaning
    items: list[Item] = [_rounded(element, content, left, top, size) if box.radius else content.at(left, top)]
    if box.background:
        items.insert(0, backgrounds.filled_area(Area(Rect(0, 0, *size), box.radius), box.background))
    if box.border:
        if _hides_text(box.border, box, Frame(*size, items)):
            hint = English(
                f"add padding: {str(in_mm(box.border)).replace(' ', '')} or more, or make the border thinner"
            )
            findings += (Problem(English("the border covers some of the text"), element.place, hint, "warning"),)
        edge = outlines.rectangle(Rect(0, 0, *size).grown(-box.border / 2), box.radius)
        items.append(Path([edge], Stroke(box.border, box.border_colour or context.colours.line)))
    if findings:
        findings = tuple(found.or_at(element.place) if isinstance(found, Problem) else found for found in findings)
    baseline = None if content.baseline is None else top + content.baseline
    return Composed(Frame(*size, items, baseline, element.place), rests, findings)


def _rounded(element: Element, content: Frame, left: float, top: float, size: Size) -> Item:
    """Return the content at its place, with its colours and images cut to the box's rounded corners."""
    box = element.box
    if drawable(element).is_one_area():
        return backgrounds.with_rounded_item(content, max(0.0, box.radius - min(box.padding))).at(left, top)
    corners = Area(Rect(0, 0, *size), box.radius)
    return backgrounds.clipped_to_corners(Frame(*size, [content.at(left, top)]), corners, corners).at(0, 0)


def _hides_text(border: float, box: Box, frame: Frame) -> bool:
    """Return whether the border covers text. A thin one may touch it, as letters have room around them."""
    if border < min(box.padding) + _HARMLESS_BORDER:
        return False
    for leaf, transform, _place in frame.leaves():
        if isinstance(leaf, Run | Slot):
            clear = Rect(0, 0, *frame.size).grown(leaf.size * transform.scale / 4 - border)
            if not clear.holds(transform.bounds(leaf.box)):
                return True
    return False


def _is_slanted_line(element: Element, room: Room, offered: Room) -> bool:
    """Return whether the element is a turned line whose set width or height can only mean its length."""
    box = element.box
    if box.turn % 180 == 0 or not drawable(element).is_line():
        return False
    if is_fixed(box.width):
        return not fits(room.width, offered.width)
    return is_fixed(box.height) and not room.wide and box.turn % 90 != 0


def _slanted_line(element: Element, room: Room, offered: Room, context: Context) -> Composed:
    length = room.width if is_fixed(element.box.width) else room.height
    line = drawable(element).compose(Room(length, room.height), context).frame
    turned = line.transformed(Transform.turning(element.box.turn))
    check_fit(turned.width, turned.height, offered)
    return Composed(Frame(*turned.size, turned.items, place=element.place))
