"""A lattice says where the cells of a grid lie. Lengths are in cell widths."""

import math
from collections.abc import Callable

from printgen.model.geometry import Point, Rect

CellIndex = tuple[int, int]  # its column and row, from 0
TRIANGLE_HEIGHT = math.sqrt(3) / 2
_HEX_SIDE = 1 / math.sqrt(3)


def _square(column: int, row: int) -> list[Point]:
    return Rect(column, row, 1, 1).corners()


def _hexagon(left: float, row: int) -> list[Point]:
    top = row * TRIANGLE_HEIGHT
    steps = ((0.5, 0), (1, 0.5), (1, 1.5), (0.5, 2), (0, 1.5), (0, 0.5))
    return [(left + x, top + y * _HEX_SIDE) for x, y in steps]


def _triangle(column: int, row: int) -> list[Point]:
    left, top, bottom = column / 2, row * TRIANGLE_HEIGHT, (row + 1) * TRIANGLE_HEIGHT
    if (column + row) % 2 == 0:
        return [(left + 0.5, top), (left + 1, bottom), (left, bottom)]
    return [(left, top), (left + 1, top), (left + 0.5, bottom)]


# The corners of the cell in a column and a row, clockwise.
CORNERS: dict[str, Callable[[int, int], list[Point]]] = {
    "square": _square,
    "dots": _square,
    "crossings": _square,
    "hex": lambda column, row: _hexagon(column + row % 2 / 2, row),
    "hex-rhombus": lambda column, row: _hexagon(column + row / 2, row),
    "triangle": _triangle,
}


def extent(lattice: str, columns: int, rows: int) -> Rect:
    """Return the bounds of a whole grid."""
    outermost = [(0, 0), (columns - 1, rows - 1), (columns - 1, max(0, rows - 2))]
    return Rect.around([corner for cell in outermost for corner in CORNERS[lattice](*cell)])


def edges(lattice: str, columns: int, rows: int) -> tuple[list[tuple[Point, Point]], ...]:
    """Return three lists of lines: between cells, along the top and bottom, and along the left and right."""
    if lattice in ("square", "crossings"):
        inset = 0.5 if lattice == "crossings" else 0.0
        extra_line = 1 if lattice == "square" else 0
        xs = [column + inset for column in range(columns + extra_line)]
        ys = [row + inset for row in range(rows + extra_line)]
        across = [((xs[0], y), (xs[-1], y)) for y in ys]
        down = [((x, ys[0]), (x, ys[-1])) for x in xs]
        return across[1:-1] + down[1:-1], [across[0], across[-1]], [down[0], down[-1]]
    inner = []
    # The edges that only one cell has so far, and whether each lies along the top or the bottom.
    outer: dict[tuple[Point, Point], bool] = {}
    for row in range(rows):
        for column in range(columns):
            corners = [(round(x, 6), round(y, 6)) for x, y in CORNERS[lattice](column, row)]
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                if outer.pop((end, start), None) is not None:
                    inner.append((start, end))
                else:
                    run, rise = end[0] - start[0], abs(end[1] - start[1])
                    outer[start, end] = (row == 0 and run > rise) or (row == rows - 1 and -run > rise)
    return inner, [edge for edge in outer if outer[edge]], [edge for edge in outer if not outer[edge]]


def side_length(lattice: str) -> float:
    return math.dist(*CORNERS[lattice](0, 0)[:2])


def inner_radius(lattice: str) -> float:
    """Return the radius of the largest circle that fits in a cell."""
    return TRIANGLE_HEIGHT / 3 if lattice == "triangle" else 0.5


def chequer_step(lattice: str, cell: CellIndex) -> int:
    """Return a cell's index in the cycle of colours. Neighbours differ by 1, or among hexagons by 1 or 2."""
    column, row = cell
    if lattice == "hex":
        return column - row // 2 - row
    return column - row if lattice == "hex-rhombus" else column + row
