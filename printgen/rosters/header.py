"""Which table holds the data, which of its rows has the headings, and which rows lie below."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from printgen.messages.message import NO_MESSAGE, Message, _, for_command
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, closest, counted, error, quoted
from printgen.model.spans import normalise_name
from printgen.rosters.row_lists import listed, rows_named
from printgen.tables.table import Row, Table, filled, is_repeat, is_spill

HEADER_WITHIN = 30  # rows from the top


class TooManyRowsError(BadValueError):
    """For a caller whose own limit is not one of rows."""


@dataclass(frozen=True)
class Header:
    table: Table
    number: int
    headings: list[str]
    above: list[Row]  # titles and the like

    def column(self, heading: str, source: str) -> int:
        """The one that --column means."""
        found = columns_headed(heading, self.headings)
        if not found:
            raise no_such_column(heading, self.headings, Place(source, self.number))
        if len(found) > 1:
            raise error(
                _("two columns are headed {heading}", heading=quoted(heading)),
                Place(source, self.number),
                _("rename one"),
            )
        return found[0]


def columns_headed(heading: str, headings: Sequence[str]) -> list[int]:
    """Return the indexes of the columns with this heading, whatever its letter case or spacing."""
    wanted = normalise_name(heading)
    return [index for index, other in enumerate(headings) if other and normalise_name(other) == wanted]


def no_such_column(heading: str, headings: Sequence[str], place: Place) -> PrintgenError:
    own = [one for one in headings if one]
    match = closest(heading, own)
    hint = _("choose from {names}", names=listed([*map(quoted, own)], 30))
    if match:
        hint = _("did you mean {heading}?", heading=quoted(match))
    message = _("no column is headed {heading}", heading=quoted(heading))
    return error(for_command(message, f"--column: {message}"), place, hint if own else NO_MESSAGE, ("column",))


def top_rows(table: Table) -> list[Row]:
    rows: list[Row] = []
    # Under the wrong separator a sound quote can look open. Under the right one, it comes up again later.
    with suppress(PrintgenError):
        for row in islice(table.rows(), HEADER_WITHIN):
            rows.append(row)
    return rows


def likely_headings(tables: list[Table]) -> list[str]:
    """For a hint, when no row is known to hold the headings: the first of the widest rows."""
    return max((filled(cells) for table in tables for _, cells in top_rows(table)), key=len, default=[])


def find_header(tables: list[Table], score: Callable[[list[str]], int], source: str, report: Report) -> Header | None:
    """The row whose cells score highest as headings. That also settles which separator a text file has."""
    candidates = []
    for table in tables:
        rows = top_rows(table)
        for index, (number, cells) in enumerate(rows):
            if points := score(filled(cells)):
                headings = ["" if is_spill(cells, column) else cell for column, cell in enumerate(cells)]
                # Of two rows that score alike, a title is the one with fewer cells.
                candidates.append(((points, len(filled(cells))), Header(table, number, headings, rows[:index])))
    if not candidates:
        return None
    header = max(candidates, key=lambda candidate: candidate[0])[1]
    tell_what_is_left_out(header.table, tables, [other.table for _, other in candidates], source, report)
    if header.above:
        texts = listed([quoted(filled(cells)[0]) for _, cells in header.above], 5)
        message = _("skipped {rows} above the headings: {texts}", rows=counted(len(header.above), "row"), texts=texts)
        report.note(message, Place(source, header.number))
    return header


def tell_what_is_left_out(table: Table, tables: list[Table], rivals: list[Table], source: str, report: Report) -> None:
    """Of a workbook, when `table` is read. `rivals` are the sheets whose headings would also do."""
    if others := [other for other in tables if other is not table and other.sheet and any(other.rows())]:
        tell = report.warn if any(other in rivals for other in others) else report.note
        tell(
            _(
                "only the sheet {sheet} is read, not {others}",
                sheet=quoted(table.sheet),
                others=listed([quoted(other.sheet) for other in others]),
            ),
            Place(source),
            _("save another sheet as a file of its own to print it"),
        )
    if table.hidden_rows:
        message = _("hidden rows are left out: {rows}", rows=rows_named(table.hidden_rows))
        report.note(message, Place(source), _("to print them, unhide them and clear any filter"))
    if table.failed_cells:
        message = _(
            "cells with an error, or a formula never calculated, count as empty: {failed_cells}",
            failed_cells=listed(table.failed_cells),
        )
        report.warn(message, Place(source), _("mend them in the spreadsheet, and save it again"))


def rows_after(table: Table, number: int, most: int) -> list[Row]:
    rows: Iterator[Row] = (row for row in table.rows() if row[0] > number)
    if not table.separator:
        # What holds nothing but the lower parts of merged cells is not a row of its own.
        rows = (row for row in rows if not all(map(is_repeat, filter(None, row[1]))))
    taken = list(islice(rows, most + 1))
    if len(taken) > most:
        raise TooManyRowsError(
            _("it has more rows than the limit of {most:,}", most=most), _("split it into several files")
        )
    return taken


def rows_below(header: Header, most: int, source: str, report: Report) -> list[Row]:
    """Each with a cell under every heading."""
    rows = _without_repeats(header, rows_after(header.table, header.number, most), source, report)
    if not rows:
        raise BadValueError(_("there are no rows below the headings"), _("add a row for each copy"))
    width = len(header.headings)
    for number, cells in rows if header.table.separator else ():
        if len(cells) > width and any(cells[width:]):
            raise error(
                _(
                    "the row has {count} cells, and there are {headings}",
                    count=len(cells),
                    headings=counted(width, "heading"),
                ),
                Place(source, number),
                _("add a heading, or put a value that holds the separator in quotes"),
            )
    return [row if len(row[1]) >= width else (row[0], row[1] + [""] * (width - len(row[1]))) for row in rows]


def _without_repeats(header: Header, rows: list[Row], source: str, report: Report) -> list[Row]:
    """A long list often repeats its headings on each printed page."""
    words = [heading.casefold() for heading in header.headings if heading]
    first = next(index for index, heading in enumerate(header.headings) if heading)
    repeats = [
        number
        for number, cells in rows
        if len(cells) > first
        and cells[first].casefold() == words[0]
        and [cell.casefold() for cell in filled(cells)] == words
    ]
    if not repeats:
        return rows
    if len(words) == 1:  # a card may well say "Name"
        message = _(
            "the heading {heading} comes again, and is printed: {rows}",
            heading=quoted(header.headings[first]),
            rows=rows_named(repeats),
        )
        report.note(message, Place(source, repeats[0]), _("if it is only a heading, delete it"))
        return rows
    report.note(_("skipped the repeated headings in {rows}", rows=rows_named(repeats)), Place(source, repeats[0]))
    skipped = set(repeats)
    return [row for row in rows if row[0] not in skipped]


def unread_columns(header: Header, rows: list[Row], read: set[int]) -> dict[int, Message | str]:
    """Those with a heading or a value, each as a message calls it."""
    unread: dict[int, Message | str] = {
        index: quoted(heading) for index, heading in enumerate(header.headings) if heading
    }
    width = len(unread)
    is_all_headed = width == len(header.headings)
    for _number, cells in rows:
        if len(cells) > width or not is_all_headed:
            for index, cell in enumerate(cells):
                if cell and index not in unread and not is_spill(cells, index):
                    unread[index] = _("number {number} (no heading)", number=index + 1)
    return {index: unread[index] for index in sorted(unread) if index not in read}


def joined(cells: list[str], columns: Sequence[int]) -> str:
    """A name from its parts. One that is there already, as from a merged cell, is not said twice."""
    name = ""
    for index in columns:
        part = " ".join(cells[index].split())
        if part and not (name and is_spill(cells, index)) and not name.endswith(f" {part}"):
            name = f"{name} {part}".lstrip()
    return name


def who_is_in(column: int, rows: list[Row]) -> Message:
    return listed(
        [
            _("{name} ({rows})", name=quoted(cells[column]), rows=rows_named([number]))
            for number, cells in rows
            if cells[column]
        ],
        5,
    )
