"""Text and figures in balanced columns, running on to further pieces where that is allowed."""

from itertools import pairwise
from typing import Annotated

from printgen.compose import box
from printgen.compose.setting import Drawable, Leftover, Room, Setting, Slice
from printgen.definition.spec.checking import option, required
from printgen.definition.spec.elements import Children
from printgen.definition.spec.values import Distance, Length, YesNo, whole
from printgen.elements.text import pile, spaced
from printgen.model.frame import Frame, Item, Tag
from printgen.model.problems import BadValueError
from printgen.model.units import MM, fits, how_many

_MOST_GROWTH = 1.2  # of a gap, when columns are levelled
Block = list[Slice]  # slices that stay in one column


class Flow(Drawable):
    """Elements in columns of even height, as in a newspaper. Texts and lists break between columns."""

    kind = "flow"
    flow: Children = required("The elements.")
    columns: Annotated[int, whole(1, 20)] | None = option(None, "How many columns; 1 if left out.")
    column_width: Length | None = option(None, "In place of `columns`: as many as fit, each at least this wide.")
    column_gap: Distance = option(5 * MM, "Room between the columns.")
    gap: Distance = option(1.5 * MM, "Room between the elements.")
    run_on: YesNo = option(False, "What does not fit goes on to further pieces.")
    spread: YesNo = option(False, "Widens the gaps a little, so that the columns end level.")

    def verify(self) -> None:
        if self.columns and self.column_width:
            raise BadValueError('it has both "columns" and "column-width"', "remove one")

    def is_elastic(self) -> bool:
        return self.run_on

    def compose(self, room: Room, setting: Setting) -> Frame:
        count = self.columns or (self.column_width and how_many(self.column_width, room.width, self.column_gap)) or 1
        count = min(int(count), 20)
        width = (room.width - self.column_gap * (count - 1)) / count
        blocks: list[Block] = setting.carried.get(id(self)) or self._blocks(Room(width, room.height), setting)
        items: list[Item] = []
        columns = _deal(blocks, room.height)
        if self.run_on and len(columns) > count:
            items.append(Tag(Leftover(self, [block for column in columns[count:] for block in column])))
        else:
            columns = _balance(blocks, count)
        sliced = [[part for block in column for part in block] for column in columns[:count]]
        if self.spread and not setting.carried:
            level = room.height if room.tall else max(map(_column_height, sliced), default=0.0)
            sliced = [_stretched(column, level) for column in sliced]
        frames = [pile(column) for column in sliced]
        items += [frame.at(index * (width + self.column_gap), 0) for index, frame in enumerate(frames)]
        height = max((frame.height for frame in frames), default=0.0)
        widest = max(
            (index * (width + self.column_gap) + frame.width for index, frame in enumerate(frames)),
            default=0.0,
        )
        return Frame(max(room.width, widest), height, items, frames[0].baseline if frames else None)

    def _blocks(self, room: Room, setting: Setting) -> list[Block]:
        blocks: list[Block] = []
        for part in spaced([box.sliced(child, room, setting) for child in self.flow], self.gap):
            if blocks and blocks[-1][-1].keep_with_next:
                blocks[-1].append(part)
            else:
                blocks.append([part])
        return blocks


def _height(block: Block) -> float:
    return sum(part.gap_before + part.frame.height for part in block)


def _column_height(column: list[Slice]) -> float:
    return _height(column) - column[0].gap_before


def _stretched(column: list[Slice], level: float) -> list[Slice]:
    # A heading stays close to its text.
    gaps = [0.0] + [0.0 if above.keep_with_next else part.gap_before for above, part in pairwise(column)]
    growth = min(_MOST_GROWTH, max(0.0, level - _column_height(column)) / sum(gaps)) if any(gaps) else 0.0
    return [part._replace(gap_before=part.gap_before + gap * growth) for part, gap in zip(column, gaps, strict=True)]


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
