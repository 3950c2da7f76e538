"""A spreadsheet to rows of values under its headings, found by the names of the layouts' parameters."""

import string
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from printgen.definition.parameters import folded
from printgen.definition.tables import Row, Table
from printgen.problems import BadValueError, Place, Report, closest, counted, error, quoted

COPIES = ("copies", "kopier")
HEADER_WITHIN = 30  # rows from the top


@dataclass(frozen=True)
class Roster:
    path: Path
    headings: list[str]  # folded; empty for a column that no layout uses
    rows: list[Row]


@dataclass(frozen=True)
class Header:
    table: Table
    index: int  # among the rows that hold anything
    row: Row
    matches: int

    def rank(self) -> tuple[int, int]:
        # Of two rows that name as many parameters, a title is the one with fewer cells.
        return (self.matches, sum(map(bool, self.row[1])))


def find_header(tables: list[Table], known: Collection[str], path: Path, report: Report) -> Header | None:
    """The row that names the most parameters. That also settles which separator a text file has."""
    best = []
    for table in tables:
        top = enumerate(islice(table.rows(), HEADER_WITHIN))
        headers = [Header(table, index, row, len({*map(folded, row[1])} & {*known})) for index, row in top]
        best += sorted((header for header in headers if header.matches), key=Header.rank, reverse=True)[:1]
    if not best:
        return None
    header = max(best, key=Header.rank)
    if others := [quoted(other.table.sheet) for other in best if other is not header and other.table.sheet]:
        message = f"only the sheet {quoted(header.table.sheet)} is read, not {', '.join(others)}"
        report.warn(message, Place(str(path)), "save another sheet as a file of its own to print it")
    if header.index:
        report.note(f"skipped {counted(header.index, 'row')} above the headings", Place(str(path), header.row[0]))
    return header


def rows_below(header: Header, most: int, path: Path) -> list[Row]:
    rows = limited(islice(header.table.rows(), header.index + 1, None), most)
    headings = header.row[1]
    for number, cells in rows:
        if any(cells[len(headings) :]):
            raise error(
                f"the row has {len(cells)} cells, and there are {counted(len(headings), 'heading')}",
                Place(str(path), number),
                "add a heading, or put a value that holds the separator in quotes",
            )
    # A long list often repeats its headings on each printed page.
    rows = [row for row in rows if row[1] != headings]
    if not rows:
        raise BadValueError("there are no rows below the headings", "add a row for each copy")
    return rows


def limited(rows: Iterator[Row], most: int) -> list[Row]:
    taken = list(islice(rows, most + 1))
    if len(taken) > most:
        raise BadValueError(f"it has more rows than the limit of {most:,}", "split it into several files")
    return taken


def warn_of_unused(
    header: Header, rows: list[Row], known: Mapping[str, str], hint: str, path: Path, report: Report
) -> None:
    """`hint` is for when no heading looks like a slip of the pen."""
    unused = [
        quoted(heading) if heading else f"number {index + 1} (no heading)"
        for index, heading in enumerate(header.row[1])
        if folded(heading) not in known and (heading or any(any(cells[index : index + 1]) for _, cells in rows))
    ]
    if unused:
        hint = next(_misspellings(header.row[1], known), hint)
        report.warn(f"unused columns: {', '.join(unused)}", Place(str(path), header.row[0]), hint)


def _misspellings(headings: list[str], known: Mapping[str, str]) -> Iterator[str]:
    taken = {known.get(folded(heading)) for heading in headings}
    free = [spelling for spelling, name in known.items() if name not in taken]
    for heading in headings:
        word = folded(heading)
        # "Player 5" is no slip for "player4", nor "Name" for "names".
        alike = [other for other in free if word.rstrip(string.digits) not in other]
        if word not in known and (match := closest(word, alike, 0.75)):
            yield f'for {quoted(heading)}, did you mean "{known[match]}"?'


def read_roster(path: Path, tables: list[Table], names: dict[str, str], most: int, report: Report) -> Roster:
    """`names` has each parameter under every folded way to write it."""
    known = names | dict.fromkeys(COPIES, COPIES[0])
    header = find_header(tables, known, path, report)
    if header is None:
        some = ", ".join(list(dict.fromkeys(names.values()))[-15:])  # a layout's own come last
        raise BadValueError(
            "no column is used, as no heading is the name of a parameter",
            f"head the columns with some of {some}; for a plain list of names, add --group 4"
            if names
            else 'the layout has none: list the columns\' names under "parameters:" in it',
        )
    headings = [name if name in known else "" for name in map(folded, header.row[1])]
    meanings = [known[heading] for heading in headings if heading]
    if repeated := next((name for name in meanings if meanings.count(name) > 1), None):
        raise error(f'two columns both give "{repeated}"', Place(str(path), header.row[0]), "rename or remove one")
    rows = rows_below(header, most, path)
    warn_of_unused(header, rows, known, "`printgen list LAYOUT` shows the names that columns can have", path, report)
    for number, cells in rows if not header.table.sheet else ():
        # The csv module reads from a quote that is never closed to the end of the file, as one cell.
        if len(cells) < len(headings) and "\n" in cells[-1]:
            raise error("a quote is not closed", Place(str(path), number), "close or remove it")
    return Roster(path, headings, rows)
