"""This module words the standings for a terminal."""

import unicodedata
from decimal import Decimal

from printgen.tournament.files.standings_writing import NAME_COLUMN, Cell, standings_cells
from printgen.tournament.standings import CRITERIA, Standings

_CRITERION_WORDS = {"points": "game points", "place-points": "place points", "opponents": "the opponents' place points"}
_BYES = "Sitting out counts as a win, with the mean of that round's winning scores."


def table_lines(standings: Standings) -> list[str]:
    """Return the table, with the names to the left and the figures of each column lined up by their decimal point."""
    columns = []
    for index, (heading, *cells) in enumerate(zip(*standings_cells(standings), strict=True)):
        decimals = max((_decimals(cell) for cell in cells if isinstance(cell, Decimal)), default=0)
        texts = [_text(cell, decimals) for cell in (heading, *cells)]
        width = max(map(_width, texts))
        gaps = [" " * (width - _width(text)) for text in texts]
        pairs = zip(texts, gaps, strict=True)
        columns.append([text + gap if index == NAME_COLUMN else gap + text for text, gap in pairs])
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def how_it_is_ranked(standings: Standings) -> str:
    order = ", then ".join(_CRITERION_WORDS[criterion] for criterion in CRITERIA[standings.rank_by])
    last = standings.rounds[-1]
    after = "After the final" if last == standings.deciding_round else f"After round {last}"
    byes = f"\n{_BYES}" if standings.byes else ""
    if not standings.finals:
        return f"{after}. Ranked by {order}.{byes}"
    later_first = ", those of a later one ahead" if len(standings.finals) > 1 else ""
    return (
        f"{after}. Finalists come first{later_first}: "
        f"by their place at the table, then by their standing before it.\nThe others are ranked by {order}.{byes}"
    )


def _decimals(number: Decimal) -> int:
    return len(f"{number:f}".partition(".")[2].rstrip("0"))


def _text(cell: Cell, decimals: int) -> str:
    if isinstance(cell, Decimal):
        return f"{cell:z.{decimals}f}"
    # A control character in a name could disturb the terminal.
    return "" if cell is None else "".join(filter(str.isprintable, str(cell)))


def _width(text: str) -> int:
    """Return how many of a terminal's columns a text takes: none for an accent, and two for a Chinese character."""
    if text.isascii():
        return len(text)
    spacing = [letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me")]
    return sum(2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1 for letter in spacing)
