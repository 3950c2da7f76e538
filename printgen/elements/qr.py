"""A QR code."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

import segno

from printgen.compose.composed import Composed
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.definition.source.nodes import Node, Scalar
from printgen.definition.spec.checking import Checker, required
from printgen.definition.spec.values import Reads
from printgen.messages.message import Message, _
from printgen.messages.problems import BadValueError, Problem, TooTightError
from printgen.model import outlines
from printgen.model.colours import BLACK, WHITE
from printgen.model.frame import Frame, Path
from printgen.model.geometry import Outline, Rect, Transform
from printgen.model.units import MM, fits, in_mm

MAX_BYTES = 1000
_QUIET_ZONE = 4  # modules of white all round, as the standard asks
_SMALLEST_MODULE = 0.25 * MM  # that a home printer and a phone manage between them


class QrContent(NamedTuple):
    text: str
    lacks_a_value: bool


def _read_message(node: Node, checker: Checker) -> QrContent:
    text = checker.read(node)
    assert isinstance(node, Scalar)
    return QrContent(text, not text or not all(span.text for span in node.spans))


class QrCode(Drawable):
    """A QR code with its white edge, as large as its room allows. It is always black on white."""

    kind = "qr"
    qr: Annotated[QrContent, Reads(_read_message, "text", {"type": ["string", "number"]})] = required(
        "What it holds, such as an address or `$number`. Values go in as they are, spaces and all."
    )

    def verify(self) -> None:
        if len(self.qr.text.encode()) > MAX_BYTES:
            raise BadValueError(_("it is over the limit of {most:,} characters", most=MAX_BYTES), _("shorten it"))

    def is_elastic(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        side = min(room.width, room.height)
        if not self.qr.text:
            return Composed(Frame(side, side)).finding(_gap(_("the QR code has nothing to hold, and is left out")))
        matrix = segno.make_qr(self.qr.text, error="M", encoding="utf-8").matrix
        context.work.spend(len(matrix) ** 2)
        modules = len(matrix) + 2 * _QUIET_ZONE
        if not fits(modules * _SMALLEST_MODULE, side):
            raise TooTightError(
                _(
                    "the QR code needs {needed} to be read, and has {room}",
                    needed=in_mm(modules * _SMALLEST_MODULE),
                    room=in_mm(max(0, side)),
                ),
                _("shorten it, or give it more room"),
            )
        bars = [_bar(y, *dark.span()) for y, row in enumerate(matrix) for dark in re.finditer(b"\x01+", row)]
        ground = Path([outlines.rectangle(Rect(0, 0, modules, modules))], fill=WHITE)
        code = Frame(modules, modules, [ground, Path(bars, fill=BLACK)])
        composed = Composed(code.transformed(Transform(cos=side / modules)))
        # Nobody can see that in a code, as they would in a text.
        return composed.finding(_gap(_("a value in the QR code is empty"))) if self.qr.lacks_a_value else composed


def _gap(message: Message) -> Problem:
    return Problem(message, None, _("give it a text; a copy has a number only with --copies or --data"), "warning")


@lru_cache(maxsize=16384)
def _bar(row: int, start: int, end: int) -> Outline:
    """Shared by all codes, as ten thousand tickets would else take a gigabyte."""
    return outlines.rectangle(Rect(_QUIET_ZONE + start, _QUIET_ZONE + row, end - start, 1))
