"""The start mark shows the start row of a grid or a position."""

from printgen.compose.context import Context
from printgen.compose.lines import word
from printgen.model import outlines
from printgen.model.frame import Frame, Item, Path
from printgen.model.geometry import Transform
from printgen.model.units import MM, fits

_ARROW_LENGTH = 1.7 * MM
_GAP = 0.9 * MM


def start_mark(caption: str, row_height: float, context: Context) -> Frame:
    """Draw a caption that reads upwards, and an arrow to the row. The frame is at least as tall as the row."""
    style = context.style._replace(bold=True, colour=context.colours.accent)
    label = word(caption, style).transformed(Transform.turning(-90))
    height = row_height if fits(label.height, row_height) else label.height
    left, middle = (label.width + _GAP if caption else 0.0), height - row_height / 2
    arrow = outlines.polygon(
        (left, middle - _ARROW_LENGTH * 0.7), (left + _ARROW_LENGTH, middle), (left, middle + _ARROW_LENGTH * 0.7)
    )
    items: list[Item] = [label.at(0, (height - label.height) / 2), Path([arrow], fill=style.colour)]
    return Frame(left + _ARROW_LENGTH + _GAP, height, items)
