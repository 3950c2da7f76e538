"""The `flow` element sets text and figures in balanced columns, and may run on to further pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, Ended, Rest, combined
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.slices import Slice, pile, spaced
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Box, Children
from printgen.definition.spec.values import Distance, Length, YesNo, whole_number
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model.frame import Frame
from printgen.model.units import MM, count_fitting, fits

_MAX_COLUMNS = 20
_MAX_GROWTH = 1.2  # spreading adds at most this multiple of a gap to it
Block = list[Slice]  # slices that stay in one column
_Measures = tuple[tuple[float, float], ...]  # each block's height with the gap before it, and that gap


@dataclass(frozen=True, eq=False)
class _RemainingBlocks(Rest):
    blocks: list[Block]


class Flow(Drawable):
    """A flow sets elements in columns of even height, as in a newspaper. Texts and lists break between columns."""

    kind = "flow"
    flow: Children = required("The elements.")
    columns: Annotated[int, whole_number(1, _MAX_COLUMNS)] | None = option(
        None, "The number of columns; 1 if left out."
    )
    column_width: Length | None = option(
        None, "Instead of `columns`: makes as many columns as fit, each at least this wide."
    )
    column_gap: Distance = option(5 * MM, "The space between the columns.")
    gap: Distance = option(1.5 * MM, "The space between the elements.")
    run_on: YesNo = option(False, "Continues on further pieces when the flow is full.")
    spread: YesNo = option(False, "Widens all gaps a little, to fill the height.")

    def verify(self) -> None:
        if self.columns and self.column_width:
            raise BadValueError(English('it has both "columns" and "column-width"'), English("remove one"))

    def is_elastic(self) -> bool:
        return self.run_on

    def height_hint(self) -> str:
        return "" if self.run_on else "`run-on: yes` lets a flow go on to further pieces"

    def idle_keys(self, box: Box) -> Iterator[tuple[str, str]]:
        if self.spread and not box.height:
            yield "spread", 'without a "height", such as fill'
        if "column_gap" in self.fields() and not (self.columns or self.column_width):
            yield "column-gap", 'without "columns" or "column-width"'

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        count = self._column_count(room.width)
        width = (room.width - self.column_gap * (count - 1)) / count
        rest = context.rest_of(self, _RemainingBlocks)
        blocks = rest.blocks if rest else self._blocks(Room(width, room.height), context)
        columns = _fill_columns(blocks, room.height) if self.run_on else []
        remaining = [block for column in columns[count:] for block in column]
        if not remaining:
            columns = _balance(blocks, count)
        # A flow of several pieces is not spread, as its gaps would differ between them.
        if self.spread and room.tall and not remaining and not context.rests:
            columns = _balance(_spread(blocks, count, room.height), count)
        column_slices = [[part for block in column for part in block] for column in columns[:count]]
        stacks = [pile(column) for column in column_slices]
        items = [part.frame.at(index * (width + self.column_gap), 0) for index, part in enumerate(stacks)]
        height = max((part.frame.height for part in stacks), default=0.0)
        widest = max((item.transform.x + item.frame.width for item in items), default=0.0)
        baseline = stacks[0].frame.baseline if stacks else None
        composed = combined(Frame(max(room.width, widest), height, items, baseline), stacks)
        if remaining:
            return composed.with_rest(_RemainingBlocks(self, remaining))
        return composed.with_findings(Ended(self)) if self.run_on and not composed.rests else composed

    def _column_count(self, width: float) -> int:
        if self.column_width:
            return min(_MAX_COLUMNS, max(1, count_fitting(self.column_width, width, self.column_gap)))
        return self.columns or 1

    def _blocks(self, room: Room, context: Context) -> list[Block]:
        """Slice the elements, and group the slices that must stay in one column."""
        blocks: list[Block] = []
        for part in spaced([box.sliced(child, room, context) for child in self.flow], self.gap):
            if blocks and blocks[-1][-1].keep_with_next:
                blocks[-1].append(part)
            else:
                blocks.append([part])
        return blocks


def _height(block: Block) -> float:
    return sum(part.gap_before + part.frame.height for part in block)


def _widen_gaps(blocks: list[Block], growth: float) -> list[Block]:
    """Widen the gaps between blocks. Gaps inside a block stay, so a heading keeps close to its text."""
    return [[first._replace(gap_before=first.gap_before * (1 + growth)), *rest] for first, *rest in blocks]


def _spread(blocks: list[Block], count: int, height: float) -> list[Block]:
    """Return the blocks with the widest gaps that still fit in `count` columns of this height."""
    growth, too_much = 0.0, _MAX_GROWTH
    while too_much - growth > 0.001:
        trial = (growth + too_much) / 2
        if len(_fill_columns(_widen_gaps(blocks, trial), height)) <= count:
            growth = trial
        else:
            too_much = trial
    return _widen_gaps(blocks, growth)


def _fill_columns(blocks: list[Block], height: float) -> list[list[Block]]:
    """Fill one column after another to this height, and return as many columns as that takes."""
    return _divided(blocks, _column_starts(_measures(blocks), height))


def _balance(blocks: list[Block], count: int) -> list[list[Block]]:
    """Divide the blocks among at most `count` columns, which are as short as possible."""
    return _divided(blocks, _balanced_starts(_measures(blocks), count))


def _measures(blocks: list[Block]) -> _Measures:
    return tuple((_height(block), block[0].gap_before) for block in blocks)


def _divided(blocks: list[Block], starts: list[int]) -> list[list[Block]]:
    return [blocks[start:end] for start, end in pairwise([*starts, len(blocks)])]


def _column_starts(measures: _Measures, height: float) -> list[int]:
    """Return the index of each column's first block, when the columns are filled to this height."""
    starts: list[int] = []
    used = 0.0
    for index, (block_height, gap_before) in enumerate(measures):
        used += block_height
        if not starts or not fits(used, height):
            starts.append(index)
            used = block_height - gap_before  # A column has no gap at its top.
    return starts


@lru_cache(maxsize=256)  # copies with different words mostly have the same heights
def _balanced_starts(measures: _Measures, count: int) -> list[int]:
    """Return the index of each column's first block, when at most `count` columns are as short as possible."""
    enough = sum(height for height, _gap in measures)
    too_low = 0.0
    while count > 1 and enough - too_low > 0.01:
        trial = (too_low + enough) / 2
        if len(_column_starts(measures, trial)) <= count:
            enough = trial
        else:
            too_low = trial
    return _column_starts(measures, enough)
