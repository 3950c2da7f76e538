"""This module reads a move from a text picture of the numbers at the tiles' corners, and checks it by the rules."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from printgen.games.tile_game import tiles
from printgen.games.tile_game.tiles import LaidTiles, Numbers, Triangle, Vertex
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, quoted

CLAIMS = (*tiles.BONUSES, "legal", "illegal")
_CORNER = re.compile(r"([0-5])?(?:\[([0-5])\])?(\*)?")
_MAX_CORNERS = 3 * len(tiles.TILES)


class _Corner(NamedTuple):
    """A corner is one entry in the picture, such as `3`, `[3]`, `4[3]` or `3*`."""

    laid: int  # the number on the tiles already on the table
    new: int | None  # the number on the new tile, if this is one of its corners
    borders_hole: bool


@dataclass(frozen=True)
class Move:
    """A move is the tiles already on the table, and the cell and the numbers of the new tile."""

    table: LaidTiles
    cell: Triangle
    numbers: Numbers

    def mismatches(self) -> list[Vertex]:
        return tiles.mismatches(self.table, self.cell, self.numbers)


def read_move(picture: str, claim: str) -> Move:
    """Read a figure, and refuse it unless it can be laid with one set and shows what it claims."""
    corners = _read_corners(picture)
    cells = sorted({cell for vertex in corners for cell in tiles.cells_around(vertex) if set(cell) <= corners.keys()})
    new = {vertex: corner.new for vertex, corner in corners.items() if corner.new is not None}
    cell = next((cell for cell in cells if set(cell) == new.keys()), None)
    if cell is None:
        raise BadValueError(
            English("it has no new tile"), English("put the three corners of one tile in brackets, such as [3]")
        )
    if not corners.keys() <= {vertex for other in cells for vertex in other}:
        raise BadValueError(English("a number belongs to no tile"), English("three neighbouring numbers make a tile"))
    table = {
        other: tuple(corners[vertex].laid for vertex in other)
        for other in cells
        if other != cell and not all(corners[vertex].borders_hole for vertex in other)
    }
    move = Move(table, cell, tuple(new[vertex] for vertex in cell))
    _check_tiles([*table.values(), move.numbers])
    _check_claim(move, claim)
    return move


def _read_corners(picture: str) -> dict[Vertex, _Corner]:
    """Return the corner at each vertex of the lattice. The spacing in the picture gives the length of a side."""
    rows = [list(re.finditer(r"\S+", line)) for line in picture.splitlines() if line.strip()]
    if sum(map(len, rows)) > _MAX_CORNERS:
        raise BadValueError(English("it has more tiles than the set"), English(f"a set has {len(tiles.TILES)}"))
    # A corner is where its first digit is, which is after any opening bracket.
    columns = [[word.start() + (1 if word[0].startswith("[") else 0) for word in row] for row in rows]
    side = min((right - left for row in columns for left, right in pairwise(row)), default=2)
    corners = {}
    for y, row in enumerate(rows):
        for word, column in zip(row, columns[y], strict=True):
            match = _CORNER.fullmatch(word[0])
            if not match or not (match[1] or match[2]):
                raise BadValueError(
                    English(f"{quoted(word[0])} is not a corner"),
                    English("write a number from 0 to 5, as 3, [3], 3* or 4[3]"),
                )
            x = round(2 * (column - columns[0][0]) / side)
            if (x + y) % 2 or (x, y) in corners:
                raise BadValueError(
                    English(f"{quoted(word[0])} in line {y + 1} is out of step"),
                    English("space the numbers evenly, each midway between two in the line above"),
                )
            laid, new, star = match.groups()
            corners[x, y] = _Corner(int(laid or new), int(new) if new else None, borders_hole=bool(star))
    return corners


def _check_tiles(laid: list[Numbers]) -> None:
    """Raise an error unless one set has all these tiles."""
    seen = set()
    for numbers in laid:
        tile = tiles.tile_of(numbers)
        name = "-".join(map(str, tile or numbers))
        if tile is None:
            raise BadValueError(
                English(f"the tile {name} is mirrored"),
                English("read clockwise from the lowest, a tile's numbers never fall"),
            )
        if tile in seen:
            raise BadValueError(
                English(f"the tile {name} is repeated"), English("the set has one of each; change a number")
            )
        seen.add(tile)


def _check_claim(move: Move, claim: str) -> None:
    """Raise an error unless the move is what the layout says it is."""
    if not tiles.is_joined(move.table):
        raise BadValueError(
            English("the tiles on the table are not joined"), English("each must share a side with another")
        )
    if move.mismatches():
        fault = "a corner of the new tile is mismatched"
    elif move.table and not tiles.neighbours(move.table, move.cell):
        fault = "the new tile shares no side with the table"
    else:
        fault = ""
    if fault:
        shown = "illegal"
    else:
        bonus, _corners = tiles.bonus_for(move.table, move.cell)
        shown = bonus or "legal"
    if shown != claim:
        found = fault or ("the move is legal and earns no bonus" if shown == "legal" else f"it shows a {shown}")
        raise BadValueError(
            English(f'it claims "{claim}", but {found}'), English(f'change the figure, or write "shows: {shown}"')
        )
