"""The `qr` element draws a QR code."""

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
_MIN_MODULE_SIZE = 0.25 * MM  # the smallest that a home printer prints and a phone reads


class QrContent(NamedTuple):
    text: str
    has_empty_value: bool


def _read_content(node: Node, checker: Checker) -> QrContent:
    text = checker.read(node)
    assert isinstance(node, Scalar)
    return QrContent(text, not text or not all(span.text for span in node.spans))


class QrCode(Drawable):
    """A QR code is black on white with a white edge, and as large as its room allows."""

    kind = "qr"
    qr: Annotated[QrContent, Reads(_read_content, "text", {"type": ["string", "number"]})] = required(
        "The text to encode, such as a web address or `$number`. Values go in unchanged, spaces included."
    )

    def verify(self) -> None:
        if len(self.qr.text.encode()) > MAX_BYTES:
            raise BadValueError(_("it is over the limit of {most:,} characters", most=MAX_BYTES), _("shorten it"))

    def is_elastic(self) -> bool:
        return True

    def compose(self, room: Room, context: Context) -> Composed:
        side = min(room.width, room.height)
        if not self.qr.text:
            return Composed(Frame(side, side)).with_findings(
                _empty_value_warning(_("the QR code has nothing to hold, and is left out"))
            )
        matrix = segno.make_qr(self.qr.text, error="M", encoding="utf-8").matrix
        context.work.spend(len(matrix) ** 2)
        modules = len(matrix) + 2 * _QUIET_ZONE
        if not fits(modules * _MIN_MODULE_SIZE, side):
            raise TooTightError(
                _(
                    "the QR code needs {needed} to be read, and has {room}",
                    needed=in_mm(modules * _MIN_MODULE_SIZE),
                    room=in_mm(max(0, side)),
                ),
                _("shorten it, or give it more room"),
            )
        bars = [_bar(y, *dark.span()) for y, row in enumerate(matrix) for dark in re.finditer(b"\x01+", row)]
        background = Path([outlines.rectangle(Rect(0, 0, modules, modules))], fill=WHITE)
        code = Frame(modules, modules, [background, Path(bars, fill=BLACK)])
        composed = Composed(code.transformed(Transform(cos=side / modules)))
        # A missing value is easy to see in a text, but not in a code.
        return (
            composed.with_findings(_empty_value_warning(_("a value in the QR code is empty")))
            if self.qr.has_empty_value
            else composed
        )


def _empty_value_warning(message: Message) -> Problem:
    return Problem(message, None, _("give it a text; a copy has a number only with --copies or --data"), "warning")


@lru_cache(maxsize=16384)
def _bar(row: int, start: int, end: int) -> Outline:
    """Return a run of dark modules. All codes share these, or ten thousand tickets would take a gigabyte."""
    return outlines.rectangle(Rect(_QUIET_ZONE + start, _QUIET_ZONE + row, end - start, 1))
