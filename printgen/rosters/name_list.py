"""Tables to a list of people: a plain list of names, or the export of a sign-up form."""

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
    joined,
    likely_headings,
    no_such_column,
    rows_after,
    rows_below,
    tell_what_is_left_out,
    top_rows,
    unread_columns,
    who_is_in,
)
from printgen.rosters.headings import column_option, name_columns, name_kind
from printgen.rosters.row_lists import listed, merged
from printgen.tables.table import Row, Table, filled, is_repeat


class Person(NamedTuple):
    row: int
    name: str
    cells: dict[str, str]  # the row's others, by their headings as typed


class Purpose(NamedTuple):
    """What a list is read for, as messages say it."""

    name: Message
    for_groups: Message  # what to do with a file whose rows are groups already


_GROUP = Purpose(for_command(_("the seating"), "--group"), _("leave out --group"))


@dataclass(frozen=True)
class NameList:
    source: str
    header: Header | None
    columns: tuple[int, ...]  # those that give the name; none in a plain list, where it may stand in any
    people: list[Person]


def read_names(
    source: str, tables: list[Table], heading: str | None, most: int, report: Report, purpose: Purpose = _GROUP
) -> NameList:
    """`heading` is that of the names, if --column gives it."""

    def score(cells: list[str]) -> int:
        return normalise_name(heading) in map(normalise_name, cells) if heading else bool(name_columns(cells))

    header = find_header(tables, score, source, report)
    if header is None and heading:
        raise no_such_column(heading, likely_headings(tables), Place(source))
    columns: tuple[int, ...] = ()
    if header and len(filled(header.headings)) > 1:
        rows = _without_strays(rows_below(header, most, source, report), header, source, report)
        columns = (header.column(heading, source),) if heading else _columns_with_names(header, rows)
        people = _from_columns(header, columns, rows, source, report)
    else:
        table = header.table if header and not header.table.separator else _single_column(tables)
        if header is None:
            tell_what_is_left_out(table, tables, [], source, report)
        rows = _without_strays(rows_after(table, header.number if header else 0, most), header, source, report)
        people = [_from_lone_cell(row, table, source, purpose) for row in rows]
    if not people:
        raise BadValueError(_("it holds no names"), _("write one name in each row"))
    return NameList(source, header, columns, people)


def tell_of_other_columns(
    names: NameList, missed: Collection[str], report: Report, used: Collection[int] = (), purpose: Purpose = _GROUP
) -> None:
    """A form has many, so they get a note. Those in `missed`, and further names, would be missed in print."""
    header = names.header
    if header is None or not names.columns:
        return
    place = Place(names.source, header.number)
    numbers = {person.row for person in names.people}
    rows = [
        (number, cells + [""] * (len(header.headings) - len(cells)))
        for number, cells in header.table.rows()
        if number in numbers
    ]
    unread = unread_columns(header, rows, {*names.columns, *used})
    for index, heading in enumerate(header.headings):
        word = normalise_name(heading)
        is_further_name = word[-1:].isdigit() and name_kind(word.rstrip(string.digits))
        if index in unread and (word in missed or is_further_name) and (lost := who_is_in(index, rows)):
            column = unread.pop(index)
            report.warn(
                _(
                    "{purpose} seats one name from each row and numbers the groups itself, so {column} is left "
                    "out: {names}",
                    purpose=purpose.name,
                    column=column,
                    names=lost,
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
                columns=listed(list(unread.values())),
            ),
            place,
        )


def _without_strays(rows: list[Row], header: Header | None, source: str, report: Report) -> list[Row]:
    """Nobody is called "Name" or "Total: 37", so here such rows can be left out."""
    titles = [filled(cells) for _, cells in header.above] if header else []
    kept, notes = [], []
    for number, cells in rows:
        words = filled(cells)
        is_question = header is None and number == rows[0][0] and words[0].endswith("?") and " " in words[0]
        is_heading = len(words) == 1 and (is_question or words[0].endswith(":") or name_kind(words[0]))
        if is_heading or words in titles or strays.is_footer(cells):
            message = _("skipped {text}, which looks like a heading or a footer", text=quoted(words[0]))
            notes.append(Problem(message, Place(source, number), level="note"))
        else:
            kept.append((number, cells))
    report.add(*merged(notes))
    return kept


def _columns_with_names(header: Header, rows: list[Row]) -> tuple[int, ...]:
    """A column headed "Player" may hold numbers, beside another with the names."""
    with_words = [
        heading if any(any(map(str.isalpha, cells[index])) for _, cells in rows) else ""
        for index, heading in enumerate(header.headings)
    ]
    return name_columns(with_words) or name_columns(header.headings)


def _from_columns(
    header: Header, columns: tuple[int, ...], rows: list[Row], source: str, report: Report
) -> list[Person]:
    others = {heading: index for index, heading in enumerate(header.headings) if heading and index not in columns}
    people, nameless = [], []
    for number, cells in rows:
        parts = [cells[index] for index in columns if cells[index]]
        _refuse_line_breaks(parts, header.table, Place(source, number))
        if not parts:
            message, hint = _("the row has no name, and is left out"), _("fill it in, or delete it")
            nameless.append(Problem(message, Place(source, number), hint, "warning"))
        elif not all(map(is_repeat, parts)):  # a merged name is one person
            own = {heading: cells[index] for heading, index in others.items()}
            people.append(Person(number, joined(cells, columns), own))
    report.add(*merged([*nameless, *strays.swallowed_rows(header, rows, source)]))
    return people


def _from_lone_cell(row: Row, table: Table, source: str, purpose: Purpose) -> Person:
    number, cells = row
    name, *others = filled(cells)
    if others:
        ways = [_('keep one name in each row, or head the names\' column "name"')]
        if number == top_rows(table)[0][0]:
            ways.append(_("if these are headings, choose one, as in {option}", option=column_option("name", name)))
        ways.append(_("if each row is a group already, {for_groups}", for_groups=purpose.for_groups))
        message = _("the row has several cells, and {purpose} takes a list of names", purpose=purpose.name)
        raise error(message, Place(source, number), Joined("; ", ways))
    _refuse_line_breaks([name], table, Place(source, number))
    return Person(number, " ".join(name.split()), {})


def _refuse_line_breaks(parts: list[str], table: Table, place: Place) -> None:
    if table.separator and any("\n" in part for part in parts):
        raise error(_("a name runs over several lines"), place, _("look for a quote that is not closed"))


def _single_column(tables: list[Table]) -> Table:
    if not tables:
        raise BadValueError(_("it has no visible sheet"), _("unhide the sheet with the names"))
    if len(tables) == 1 or not tables[0].separator:
        return next((table for table in tables if any(table.rows())), tables[0])
    semicolons, tabs, commas = tables  # one column has no headings to tell the separator by
    if any(len(cells) > 1 for _, cells in top_rows(tabs)):
        return tabs
    is_padded = all(len(cells) > 1 and len(filled(cells)) == 1 for _, cells in commas.rows())
    # A person types "Holm, Åse" with a space; a program puts none between its cells.
    has_cells = any(re.search(r",\S", cells[0]) for _, cells in semicolons.rows())
    return commas if is_padded or has_cells else semicolons
