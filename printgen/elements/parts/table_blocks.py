"""This module shares a table's rows among blocks that stand side by side, and stretches them."""

from collections.abc import Iterable, Sequence

from printgen.compose.context import HEAVY
from printgen.elements.parts.table_drawing import MeasuredRow
from printgen.model.units import fits

Block = list[MeasuredRow]


def height_of(rows: Iterable[MeasuredRow]) -> float:
    """Return the height of the rows with the border around them."""
    return sum(row.height for row in rows) + HEAVY


def fill_blocks(rows: Iterable[MeasuredRow], count: int, height: float) -> tuple[list[Block], bool]:
    """Return the first rows in up to `count` blocks, and whether that is all. A row too tall still gets a block."""
    blocks: list[Block] = []
    used = 0.0
    for row in rows:
        if not blocks or not fits(used + row.height, height):
            if len(blocks) == count:
                return blocks, False
            blocks.append([])
            used = 0.0
        blocks[-1].append(row)
        used += row.height
    return blocks, True


def balanced(rows: Sequence[MeasuredRow], count: int) -> list[Block]:
    """Return the rows in up to `count` blocks that are as low as possible."""
    too_low, enough = 0.0, height_of(rows)
    while count > 1 and enough - too_low > 0.0001:
        trial = (too_low + enough) / 2
        if fill_blocks(rows, count, trial)[1]:
            enough = trial
        else:
            too_low = trial
    return fill_blocks(rows, count, enough)[0]


def room_to_stretch(block: Block, height: float) -> float:
    """Return how much each row without a set height may grow."""
    stretching = sum(row.spec.height is None for row in block)
    return max(0.0, height - height_of(block)) / stretching if stretching else 0.0


def stretched(block: Block, extra: float, tallest: float) -> Block:
    """Return the block with `extra` added to each row that has no set height, up to `tallest`."""
    return [
        row if row.spec.height else MeasuredRow(row.spec, row.cells, max(row.height, min(row.height + extra, tallest)))
        for row in block
    ]
