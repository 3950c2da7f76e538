"""Text and figures in balanced columns, running on to further pieces where that is allowed."""

from dataclasses import dataclass
from typing import Annotated

from printgen.compose import box
from printgen.compose.composed import Composed, Ended, Rest, gathered
from printgen.compose.context import Context, Room
from printgen.compose.drawable import Drawable
from printgen.compose.slices import Slice, pile, spaced
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Children
from printgen.definition.spec.values import Distance, Length, YesNo, whole
from printgen.messages.message import English
from printgen.messages.problems import BadValueError
from printgen.model.frame import Frame
from printgen.model.units import MM, fits, how_many

_MAX_GROWTH = 1.2  # of a gap, when a flow is spread
Block = list[Slice]  # slices that stay in one column


@dataclass(frozen=True, eq=False)
class _BlocksLeft(Rest):
    blocks: list[Block]


class Flow(Drawable):
    """Elements in columns of even height, as in a newspaper. Texts and lists break between columns."""

    kind = "flow"
    flow: Children = required("The elements.")
    columns: Annotated[int, whole(1, 20)] | None = option(None, "How many columns; 1 if left out.")
    column_width: Length | None = option(None, "In place of `columns`: as many as fit, each at least this wide.")
    column_gap: Distance = option(5 * MM, "Room between the columns.")
    gap: Distance = option(1.5 * MM, "Room between the elements.")
    run_on: YesNo = option(False, "What does not fit goes on to further pieces.")
    spread: YesNo = option(False, "Widens the gaps a little, alike in all columns, to fill its height.")

    def verify(self) -> None:
        if self.columns and self.column_width:
            raise BadValueError(English('it has both "columns" and "column-width"'), English("remove one"))

    def is_elastic(self) -> bool:
        return self.run_on

    def way_out_of_height(self) -> str:
        return "" if self.run_on else "`run-on: yes` lets a flow go on to further pieces"

    def compose(self, room: Room, context: Context) -> Composed:
        if self in context.ended:
            return Composed(Frame(0, 0))
        count = self._column_count(room.width)
        width = (room.width - self.column_gap * (count - 1)) / count
        earlier = context.rest_of(self, _BlocksLeft)
        blocks = earlier.blocks if earlier else self._blocks(Room(width, room.height), context)
        columns = _deal(blocks, room.height)
        left = [block for column in columns[count:] for block in column] if self.run_on else []
        if not left:
            columns = _balance(blocks, count)
        # A flow of several pieces is not spread, as its gaps would differ between them.
        if self.spread and room.tall and not left and not context.rests:
            columns = _balance(_spread(blocks, count, room.height), count)
        sliced = [[part for block in column for part in block] for column in columns[:count]]
        piles = [pile(column) for column in sliced]
        items = [part.frame.at(index * (width + self.column_gap), 0) for index, part in enumerate(piles)]
        height = max((part.frame.height for part in piles), default=0.0)
        widest = max((item.transform.x + item.frame.width for item in items), default=0.0)
        composed = gathered(
            Frame(max(room.width, widest), height, items, piles[0].frame.baseline if piles else None), piles
        )
        if left:
            return composed.leaving(_BlocksLeft(self, left))
        return composed.finding(Ended(self)) if self.run_on and not composed.rests else composed

    def _column_count(self, width: float) -> int:
        if self.column_width:
            return min(20, max(1, how_many(self.column_width, width, self.column_gap)))
        return self.columns or 1

    def _blocks(self, room: Room, context: Context) -> list[Block]:
        blocks: list[Block] = []
        for part in spaced([box.sliced(child, room, context) for child in self.flow], self.gap):
            if blocks and blocks[-1][-1].keep_with_next:
                blocks[-1].append(part)
            else:
                blocks.append([part])
        return blocks


def _height(block: Block) -> float:
    return sum(part.gap_before + part.frame.height for part in block)


def _column_height(column: list[Slice]) -> float:
    return _height(column) - column[0].gap_before


def _widened(blocks: list[Block], growth: float) -> list[Block]:
    """Only the gaps between blocks grow, so a heading stays close to its text."""
    return [[first._replace(gap_before=first.gap_before * (1 + growth)), *rest] for first, *rest in blocks]


def _spread(blocks: list[Block], count: int, height: float) -> list[Block]:
    """With the widest gaps that the columns hold."""
    growth, too_much = 0.0, _MAX_GROWTH
    while too_much - growth > 0.001:
        trial = (growth + too_much) / 2
        if len(_deal(_widened(blocks, trial), height)) <= count:
            growth = trial
        else:
            too_much = trial
    return _widened(blocks, growth)


def _deal(blocks: list[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        used += _height(block)
        if not columns or not fits(used, height):
            columns.append([])
            used = _column_height(block)
        columns[-1].append(block)
    return columns


def _balance(blocks: list[Block], count: int) -> list[list[Block]]:
    """The lowest columns that hold everything."""
    enough = sum(map(_height, blocks))
    too_low = 0.0
    while count > 1 and enough - too_low > 0.01:
        trial = (too_low + enough) / 2
        if len(_deal(blocks, trial)) <= count:
            enough = trial
        else:
            too_low = trial
    return _deal(blocks, enough)
