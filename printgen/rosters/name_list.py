"""This module reads a list of people: a plain list of names, or the export of a sign-up form."""

import re
import string
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from printgen.messages.message import Joined, Message, _, for_command
from printgen.messages.problems import BadValueError, Place, Problem, Report, error, quoted
from printgen.model.spans import normalise_name
from printgen.rosters import strays
from printgen.rosters.header import (
    Header,
    find_header,
    join_name_parts,
    likely_headings,
    names_in_column,
    no_such_column,
    report_left_out,
    rows_after,
    rows_below,
    top_rows,
    unread_columns,
)
from printgen.rosters.headings import column_option, columns_with_names, name_columns, name_kind, usual_word
from printgen.rosters.list_marks import without_marks
from printgen.rosters.number_cells import is_formula_error
from printgen.rosters.pasted_columns import as_one_column
from printgen.rosters.row_lists import merge_similar, short_list
from printgen.tables.table import Row, Table, filled_cells, is_repeat, padded


class Person(NamedTuple):
    row: int
    name: str
    cells: dict[str, str]  # the row's other cells, by their headings as typed


class ListPurpose(NamedTuple):
    """The words in which messages say what a list is read for."""

    name: Message  # the command or option that reads it
    for_groups: Message  # a hint on what to do with a file whose rows are groups already


_FOR_GROUP_OPTION = ListPurpose(for_command(_("the seating"), "--group"), _("leave out --group"))


@dataclass(frozen=True)
class NameList:
    """The people in a file, and where in it their names were found."""

    source: str
    header: Header | None
    columns: tuple[int, ...]  # the columns that give the name; none in a plain list, where it may be in any column
    people: list[Person]


def read_names(
    source: str,
    tables: list[Table],
    heading: str | None,
    max_rows: int,
    report: Report,
    purpose: ListPurpose = _FOR_GROUP_OPTION,
    may_join: bool = True,
) -> NameList:
    """Return the people in these tables. `heading` is that of the names, if --column gives it.

    With `may_join`, two pasted columns of words with no headings are taken for first and last names.
    """

    def score(cells: list[str]) -> int:
        if heading:
            return normalise_name(heading) in map(normalise_name, cells)
        return bool(name_columns(cells))

    header = find_header(tables, score, source, report)
    if header is None and heading:
        raise no_such_column(heading, likely_headings(tables), Place(source))
    columns: tuple[int, ...] = ()
    if header and len(filled_cells(header.headings)) > 1:
        rows = strays.without_strays(rows_below(header, max_rows, source, report), header, source, report)
        likeliest = columns_with_names(header.headings, rows) or name_columns(header.headings)
        columns = (header.column(heading, source),) if heading else likeliest
        people = _from_columns(header, columns, rows, source, report)
    else:
        table = header.table if header and not header.table.separator else _single_column(tables)
        if header is None:
            report_left_out(table, tables, [], source, report)
        rows = strays.without_strays(
            rows_after(table, header.number if header else 0, max_rows), header, source, report
        )
        rows = as_one_column(rows, table, source, report, may_join and not _has_seats(rows))
        people = [_from_lone_cell(row, rows, table, source, purpose) for row in rows]
    people = _without_formula_errors(people, source, report)
    names = without_marks([(person.row, person.name) for person in people], source, report)
    people = [Person(person.row, name, person.cells) for person, name in zip(people, names, strict=True) if name]
    if not people:
        raise BadValueError(_("it holds no names"), _("write one name in each row"))
    return NameList(source, header, columns, people)


def report_other_columns(
    names: NameList,
    warn_of: Collection[str],
    report: Report,
    used: Collection[int] = (),
    purpose: ListPurpose = _FOR_GROUP_OPTION,
) -> None:
    """Report the columns that are neither names nor `used`.

    A sign-up form has many, so they share one note. A column of further names, or one whose normalised heading is in
    `warn_of`, gets a warning, as it would be missed in print.
    """
    header = names.header
    if header is None or not names.columns:
        return
    place = Place(names.source, header.number)
    numbers = {person.row for person in names.people}
    rows = [(number, padded(cells, len(header.headings))) for number, cells in header.table.rows() if number in numbers]
    unread = unread_columns(header, rows, {*names.columns, *used})
    for index, heading in enumerate(header.headings):
        word = usual_word(heading)
        is_further_name = word[-1:].isdigit() and name_kind(word.rstrip(string.digits))
        if index in unread and (word in warn_of or is_further_name) and (lost_names := names_in_column(index, rows)):
            column = unread.pop(index)
            report.warn(
                _(
                    "{purpose} seats one name from each row and numbers the groups itself, so {column} is left "
                    "out: {names}",
                    purpose=purpose.name,
                    column=column,
                    names=lost_names,
                ),
                place,
                _(
                    "give each name a row and delete that column; or make one row for each group, and {for_groups}",
                    for_groups=purpose.for_groups,
                ),
            )
    if unread:
        read = Joined(_(" and "), (quoted(header.headings[index]) for index in names.columns))
        report.note(
            _(
                "the names are those in {read}; unused columns: {columns}",
                read=read,
                columns=short_list(list(unread.values())),
            ),
            place,
        )


def _without_formula_errors(people: list[Person], source: str, report: Report) -> list[Person]:
    message, hint = _("the row has no name, and is left out"), _("mend it in the spreadsheet, and save it again")
    failed = [person for person in people if is_formula_error(person.name)]
    report.add(*merge_similar(Problem(message, Place(source, person.row), hint, "warning") for person in failed))
    return [person for person in people if not is_formula_error(person.name)]


def _has_seats(rows: list[Row]) -> bool:
    """Return whether the first row has headings such as "Player 1", which make each row a group."""
    return any(usual_word(cell) == "player1" for _number, cells in rows[:1] for cell in cells)


def _from_columns(
    header: Header, columns: tuple[int, ...], rows: list[Row], source: str, report: Report
) -> list[Person]:
    """Return a person for each row that has a name in these columns."""
    others = {heading: index for index, heading in enumerate(header.headings) if heading and index not in columns}
    people, nameless = [], []
    for number, cells in rows:
        parts = [cells[index] for index in columns if cells[index]]
        _refuse_line_breaks(parts, header.table, Place(source, number))
        if not parts:
            message, hint = _("the row has no name, and is left out"), _("fill it in, or delete it")
            nameless.append(Problem(message, Place(source, number), hint, "warning"))
        elif not all(map(is_repeat, parts)):  # a merged name is one person
            other_cells = {heading: cells[index] for heading, index in others.items()}
            people.append(Person(number, join_name_parts(cells, columns), other_cells))
    report.add(*merge_similar([*nameless, *strays.swallowed_rows(header, rows, source)]))
    return people


def _from_lone_cell(row: Row, rows: list[Row], table: Table, source: str, purpose: ListPurpose) -> Person:
    """Return the person in a row of a plain list, which must have only one filled cell."""
    number, cells = row
    name, *others = filled_cells(cells)
    if others:
        hints = [_('keep one name in each row, or head the names\' column "name"')]
        if row in rows[:3]:
            hints.append(
                _choice_of_headings(cells, [below for below_number, below in rows[:100] if below_number > number])
            )
        hints.append(_("if each row is a group already, {for_groups}", for_groups=purpose.for_groups))
        message = _("the row has several cells, and {purpose} takes a list of names", purpose=purpose.name)
        raise error(message, Place(source, number), Joined("; ", hints))
    _refuse_line_breaks([name], table, Place(source, number))
    return Person(number, " ".join(name.split()), {})


def _choice_of_headings(headings: list[str], below: list[list[str]]) -> Message:
    """Return a hint that lists these cells as headings, with the likeliest column of names as its example."""

    def likelihood(index: int) -> tuple[bool, int]:
        words = {cells[index] for cells in below if index < len(cells) and any(map(str.isalpha, cells[index]))}
        return bool(re.search("name|navn", headings[index], re.IGNORECASE)), len(words)

    likeliest = max((index for index, heading in enumerate(headings) if heading), key=likelihood)
    return _(
        "if {headings} are headings, choose that of the names, as in {option}",
        headings=short_list([*map(quoted, filled_cells(headings))], 30),
        option=column_option("name", headings[likeliest]),
    )


def _refuse_line_breaks(parts: list[str], table: Table, place: Place) -> None:
    if table.separator and any("\n" in part for part in parts):
        raise error(_("a name runs over several lines"), place, _("look for a quote that is not closed"))


def _single_column(tables: list[Table]) -> Table:
    """Return the table to read as a plain list: the first sheet with rows, or the likeliest separator's."""
    if not tables:
        raise BadValueError(_("it has no visible sheet"), _("unhide the sheet with the names"))
    if len(tables) == 1 or not tables[0].separator:
        return next((table for table in tables if any(table.rows())), tables[0])
    semicolons, tabs, commas = tables  # one column has no headings to tell the separator by
    if any(len(cells) > 1 for _, cells in top_rows(tabs)):
        return tabs
    is_padded = all(len(cells) > 1 and len(filled_cells(cells)) == 1 for _, cells in commas.rows())
    # A person types "Holm, Åse" with a space; a program puts none between its cells.
    has_cells = any(re.search(r",\S", cells[0]) for _, cells in semicolons.rows())
    return commas if is_padded or has_cells else semicolons
