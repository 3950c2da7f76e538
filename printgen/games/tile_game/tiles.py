"""These are the rules of the triangular tile game: its lattice, its 56 tiles, legal moves and bonuses."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations, combinations_with_replacement

# x counts half sides to the right and y rows downwards; x + y is even.
Vertex = tuple[int, int]
Triangle = tuple[Vertex, Vertex, Vertex]  # clockwise, seen from above
Numbers = tuple[int, ...]  # at a cell's vertices, in the same order
LaidTiles = Mapping[Triangle, Numbers]

TILES: tuple[Numbers, ...] = tuple(combinations_with_replacement(range(6), 3))
BONUSES = ("bridge", "hexagon", "double-hexagon", "triple-hexagon")


def cell_at(x: int, row: int) -> Triangle:
    """Return the triangle in a row whose middle is at x. The triangles point up and down in turn."""
    if (x + row) % 2 == 0:
        return ((x, row), (x + 1, row + 1), (x - 1, row + 1))
    return ((x - 1, row), (x + 1, row), (x, row + 1))


def cells_around(vertex: Vertex) -> list[Triangle]:
    x, y = vertex
    return [cell_at(x + step, row) for row in (y - 1, y) for step in (-1, 0, 1)]


def tile_of(numbers: Numbers) -> Numbers | None:
    """Return the tile that shows these numbers clockwise, or None if the set has only its mirror image."""
    rotations = (numbers[start:] + numbers[:start] for start in range(3))
    return next((rotation for rotation in rotations if rotation in TILES), None)


def neighbours(table: LaidTiles, cell: Triangle) -> list[Triangle]:
    """Return the laid tiles that share a side with the cell."""
    return [other for other in table if len(set(other) & set(cell)) == 2]


def open_sides(cells: Iterable[Triangle]) -> list[tuple[Vertex, Vertex]]:
    """Return the sides that belong to only one of the cells."""
    sides = Counter(side for cell in cells for side in combinations(sorted(cell), 2))
    return [side for side, count in sides.items() if count == 1]


def mismatches(table: LaidTiles, cell: Triangle, numbers: Numbers) -> list[Vertex]:
    """Return the new tile's corners that meet a different number."""
    return [
        vertex
        for vertex, number in zip(cell, numbers, strict=True)
        if any(table[other][other.index(vertex)] != number for other in cells_around(vertex) if other in table)
    ]


def is_joined(table: LaidTiles) -> bool:
    """Return whether the tiles could have been laid one by one, each sharing a side with an earlier one."""
    reached = list(table)[:1]
    for cell in reached:
        reached.extend([other for other in neighbours(table, cell) if other not in reached])
    return len(reached) == len(table)


def bonus_for(table: LaidTiles, cell: Triangle) -> tuple[str | None, list[Vertex]]:
    """Return the bonus for laying a tile in an empty cell, and the corners that earn it."""
    laid_around = {vertex: sum(other in table for other in cells_around(vertex)) for vertex in cell}
    if closed := [vertex for vertex, count in laid_around.items() if count == 5]:
        return BONUSES[len(closed)], closed
    adjacent = neighbours(table, cell)
    if len(adjacent) == 1:
        (opposite,) = set(cell) - set(adjacent[0])
        if laid_around[opposite]:
            return "bridge", [opposite]
    return None, []
