"""This module finds the table that holds the data, the row with its headings, and the rows below them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from printgen.messages.message import NO_MESSAGE, Message, _, for_command
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report, closest, counted, error, quoted
from printgen.model.spans import normalise_name
from printgen.rosters.row_lists import names_with_rows, rows_in_words, short_list
from printgen.tables.table import (
    MAX_HEADER_ROWS,
    Row,
    Table,
    continues_merged_cell,
    filled_cells,
    is_repeat,
    padded,
    too_many_rows,
)
from printgen.tables.table import TooManyRowsError as TooManyRowsError


@dataclass(frozen=True)
class Header:
    """The row of headings in a table."""

    table: Table
    number: int  # the row's number
    headings: list[str]
    above: list[Row]  # the rows above the headings, such as a title

    def column(self, heading: str, source: str) -> int:
        """Return the index of the column that --column names by this heading."""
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


def no_such_column(heading: str, headings: Sequence[str], place: Place, hint: Message | None = None) -> PrintgenError:
    """Return the error for a heading from --column that is not among these."""
    message = _("no column is headed {heading}", heading=quoted(heading))
    hint = hint or _hint_for_heading(heading, [other for other in headings if other])
    return error(for_command(message, f"--column: {message}"), place, hint, ("column",))


def _hint_for_heading(heading: str, present: list[str]) -> Message:
    match = closest(heading, present)
    hint = _("choose from {names}", names=short_list([*map(quoted, present)], 30))
    if match:
        hint = _("did you mean {heading}?", heading=quoted(match))
    elif heading.isdecimal():
        hint = _("a column goes by its heading, not its number; if the file has no headings, add them as a first line")
    elif len(present) == 1:
        hint = _("if {text} is no heading, add a first line: {heading}", text=quoted(present[0]), heading=heading)
    return hint if present else NO_MESSAGE


def top_rows(table: Table) -> list[Row]:
    """Return the first rows of a table, among which the headings may be."""
    rows: list[Row] = []
    # Under the wrong separator a sound quote can look open. Under the right one, it comes up again later.
    with suppress(PrintgenError):
        for row in islice(table.rows(), MAX_HEADER_ROWS):
            rows.append(row)
    return rows


def likely_headings(tables: list[Table]) -> list[str]:
    """Return the first of the widest rows, for a hint when no row is known to hold the headings."""
    return max((filled_cells(cells) for table in tables for _, cells in top_rows(table)), key=len, default=[])


def find_header(tables: list[Table], score: Callable[[list[str]], int], source: str, report: Report) -> Header | None:
    """Return the row that scores highest as headings, if any. This also settles a text file's separator."""
    candidates = []
    for table in tables:
        rows = top_rows(table)
        for index, (number, cells) in enumerate(rows):
            if points := score(filled_cells(cells)):
                headings = ["" if continues_merged_cell(cells, column) else cell for column, cell in enumerate(cells)]
                # Of two rows that score alike, a title is the one with fewer cells.
                candidates.append(((points, len(filled_cells(cells))), Header(table, number, headings, rows[:index])))
    if not candidates:
        return None
    header = max(candidates, key=lambda candidate: candidate[0])[1]
    report_left_out(header.table, tables, [other.table for _, other in candidates], source, report)
    if header.above:
        texts = short_list([quoted(filled_cells(cells)[0]) for _, cells in header.above], 5)
        message = _("skipped {rows} above the headings: {texts}", rows=counted(len(header.above), "row"), texts=texts)
        report.note(message, Place(source, header.number))
    return header


def report_left_out(
    table: Table, tables: list[Table], other_candidates: list[Table], source: str, report: Report
) -> None:
    """Report the sheets, hidden rows and failed cells that are left out when `table` is read.

    `other_candidates` are the sheets that also have usable headings. Leaving out one of those is a warning.
    """
    if others := [other for other in tables if other is not table and other.sheet and any(other.rows())]:
        add_problem = report.warn if any(other in other_candidates for other in others) else report.note
        add_problem(
            _(
                "only the sheet {sheet} is read, not {others}",
                sheet=quoted(table.sheet),
                others=short_list([quoted(other.sheet) for other in others]),
            ),
            Place(source),
            _("save another sheet as a file of its own to print it"),
        )
    if table.hidden_rows:
        message = _("hidden rows are left out: {rows}", rows=rows_in_words(table.hidden_rows))
        report.note(message, Place(source), _("to print them, unhide them and clear any filter"))
    if table.failed_cells:
        message = _(
            "cells with an error, or a formula never calculated, count as empty: {failed_cells}",
            failed_cells=short_list(table.failed_cells),
        )
        report.warn(message, Place(source), _("mend them in the spreadsheet, and save it again"))


def rows_after(table: Table, number: int, max_rows: int) -> list[Row]:
    """Return the rows after the one with this number, or raise an error if there are too many."""
    rows: Iterator[Row] = (row for row in table.rows() if row[0] > number)
    if not table.separator:
        # What holds nothing but the lower parts of merged cells is not a row of its own.
        rows = (row for row in _without_merged_headings(rows) if not all(map(is_repeat, filter(None, row[1]))))
    taken = list(islice(rows, max_rows + 1))
    if len(taken) > max_rows:
        raise too_many_rows(max_rows)
    return taken


def _without_merged_headings(rows: Iterator[Row]) -> Iterator[Row]:
    """Yield the rows below the headings, with an empty cell wherever a merged heading reaches down into them."""
    covered: set[int] | None = None
    for number, cells in rows:
        repeats = {index for index, cell in enumerate(cells) if is_repeat(cell)}
        covered = repeats if covered is None else covered & repeats
        yield number, ["" if index in covered else cell for index, cell in enumerate(cells)]
        if not covered:
            break
    yield from rows


def rows_below(header: Header, max_rows: int, source: str, report: Report) -> list[Row]:
    """Return the rows of data below the headings, each with a cell under every heading."""
    rows = _without_repeated_headings(header, rows_after(header.table, header.number, max_rows), source, report)
    if not rows:
        raise BadValueError(_("there are no rows below the headings"), _("add a row for each copy"))
    width = len(header.headings)
    for number, cells in rows:
        if header.table.separator and len(cells) > width and any(cells[width:]):
            raise error(
                _(
                    "the row has {count} cells, and there are {headings}",
                    count=len(cells),
                    headings=counted(width, "heading"),
                ),
                Place(source, number),
                _("add a heading, or put a value that holds the separator in quotes"),
            )
    return [(number, padded(cells, width)) for number, cells in rows]


def _without_repeated_headings(header: Header, rows: list[Row], source: str, report: Report) -> list[Row]:
    """Return the rows without those that only repeat the headings."""
    # A long list often repeats its headings on each printed page.
    words = [heading.casefold() for heading in header.headings if heading]
    first = next(index for index, heading in enumerate(header.headings) if heading)
    repeats = [
        number
        for number, cells in rows
        if len(cells) > first
        and cells[first].casefold() == words[0]
        and [cell.casefold() for cell in filled_cells(cells)] == words
    ]
    if not repeats:
        return rows
    if len(words) == 1:  # a card may well say "Name"
        message = _(
            "the heading {heading} comes again, and is printed: {rows}",
            heading=quoted(header.headings[first]),
            rows=rows_in_words(repeats),
        )
        report.note(message, Place(source, repeats[0]), _("if it is only a heading, delete it"))
        return rows
    report.note(_("skipped the repeated headings in {rows}", rows=rows_in_words(repeats)), Place(source, repeats[0]))
    skipped = set(repeats)
    return [row for row in rows if row[0] not in skipped]


def unread_columns(header: Header, rows: list[Row], read: set[int]) -> dict[int, Message | str]:
    """Return what to call each column that has a heading or a value but is not in `read`, by its index."""
    unread: dict[int, Message | str] = {
        index: quoted(heading) for index, heading in enumerate(header.headings) if heading
    }
    width = len(unread)
    is_all_headed = width == len(header.headings)
    for _number, cells in rows:
        if len(cells) > width or not is_all_headed:
            for index, cell in enumerate(cells):
                if cell and index not in unread and not continues_merged_cell(cells, index):
                    unread[index] = _("number {number} (no heading)", number=index + 1)
    return {index: unread[index] for index in sorted(unread) if index not in read}


def join_name_parts(cells: list[str], columns: Sequence[int]) -> str:
    """Return a name from its parts in these columns. A part that is repeated, as by a merged cell, comes once."""
    name = ""
    for index in columns:
        part = " ".join(cells[index].split())
        if part and not (name and continues_merged_cell(cells, index)) and not name.endswith(f" {part}"):
            name = f"{name} {part}".lstrip()
    return name


def names_in_column(column: int, rows: list[Row]) -> Message:
    """Return the first few names in a column with their rows, for a message."""
    return names_with_rows([(cells[column], [number]) for number, cells in rows if cells[column]])
