"""The mark beside a start row, which grids and positions share."""

from printgen.compose.context import Context
from printgen.compose.lines import word
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Transform
from printgen.model.units import MM, fits

_ARROW = 1.7 * MM
_GAP = 0.9 * MM


def start_mark(caption: str, row_height: float, context: Context) -> Frame:
    """An arrow that points at the row, after a caption that reads upwards. It is as tall as the row or the caption."""
    style = context.style._replace(bold=True, colour=context.colours.accent)
    words = word(caption, style).transformed(Transform.turning(-90))
    height = row_height if fits(words.height, row_height) else words.height
    left, middle = (words.width + _GAP if caption else 0.0), height - row_height / 2
    arrow = outlines.polygon((left, middle - _ARROW * 0.7), (left + _ARROW, middle), (left, middle + _ARROW * 0.7))
    items: list[Item] = [words.at(0, (height - words.height) / 2), Path([arrow], fill=style.colour)]
    return Frame(left + _ARROW + _GAP, height, items)
