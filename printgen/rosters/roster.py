"""A roster has a row for each copy. This module reads one, and matches its columns to the names of parameters."""

import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from printgen.messages.message import Joined, Message, _
from printgen.messages.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Report,
    closest,
    error,
    quoted,
    suggest,
    usage_error,
)
from printgen.model.spans import normalise_name
from printgen.rosters import strays
from printgen.rosters.header import (
    Header,
    find_header,
    likely_headings,
    names_in_column,
    no_such_column,
    report_left_out,
    rows_below,
    top_rows,
    unread_columns,
)
from printgen.rosters.headings import (
    COPIES,
    NAME,
    PLAYERS,
    QUANTITIES,
    SITS_OUT,
    column_option,
    columns_with_names,
    loose_matches,
    name_columns,
    name_kind,
    name_parts,
    result_columns,
    usual_word,
)
from printgen.rosters.list_marks import has_mark, is_mark, is_marked_list, without_marks
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.pasted_columns import numbers_beside_names
from printgen.rosters.row_lists import merge_similar
from printgen.tables.table import MAX_HEADER_ROWS, Row, Table, filled_cells

Columns = dict[str, tuple[int, ...]]  # indexes by normalised name; several are the parts of a person's name


@dataclass(frozen=True)
class WantedColumns:
    """The columns that a caller can use."""

    names: Mapping[str, str]  # each parameter's name, by its normalised name and aliases
    chosen: Mapping[str, str]  # the heading for a parameter, both as they are typed in --column
    seats: int = 0  # the size to suggest for --group, or 0 if the layouts cannot seat names
    tables: frozenset[str] = frozenset()  # the parameters that number a group of people
    groups: frozenset[str] = frozenset()  # the parameters that hold a group's names, or one of them

    @property
    def known(self) -> dict[str, str]:
        """Return what each heading that can be used gives, by the normalised heading."""
        return {**self.names, **dict.fromkeys(COPIES, COPIES[0])}


@dataclass(frozen=True)
class Roster:
    """The rows of a file, and the columns that were matched in it."""

    source: str
    header: Header
    columns: Columns
    rows: list[Row]
    people: tuple[int, ...] = ()  # the columns of the name, if each row is one person with a table


def read_roster(source: str, tables: list[Table], wanted: WantedColumns, max_rows: int, report: Report) -> Roster:
    """Return the roster in these tables, and report unused columns and rows that may be no data."""
    known = wanted.known
    chosen = set(map(normalise_name, wanted.chosen.values()))
    # --column may point out the names beside a column of tables, though the layouts have no parameter "name".
    for_people = {
        name: heading for name, heading in wanted.chosen.items() if wanted.tables and normalise_name(name) in NAME
    }
    as_asked = wanted
    wanted = replace(
        wanted,
        chosen={
            name: heading
            for name, heading in wanted.chosen.items()
            if name not in for_people or normalise_name(name) in known
        },
    )
    _refuse_unknown_choices(wanted)

    def score(cells: list[str]) -> int:
        words = set(map(normalise_name, cells))
        exact = len(words & known.keys()) + 2 * len(words & chosen) + bool(_name_from_parts(cells, known))
        loose = len(loose_matches(cells, known))
        # One loose match alone may be a value, such as "Pupil 1".
        return 2 * exact + (loose if exact or loose + bool(name_columns(cells)) > 1 else 0)

    header = find_header(tables, score, source, report)
    if header is None:
        _refuse_unknown_choices(as_asked)
        for table in tables[:1]:
            report_left_out(table, [], [], source, report)
        raise _no_headings_error(source, tables, wanted)
    columns = _find_columns(header, wanted, source)
    roster = Roster(source, header, columns, rows_below(header, max_rows, source, report))
    roster = _with_people(roster, wanted, next(iter(for_people.values()), None))
    if roster.people:
        roster = replace(roster, rows=strays.without_strays(roster.rows, header, source, report))
        if not roster.rows:
            raise BadValueError(_("it holds no names"), _("write one name in each row"))
    else:
        _refuse_unknown_choices(as_asked)
    _warn_of_unused(roster, wanted, report)
    _warn_if_heading_is_an_item(roster, wanted, report)
    report.add(*merge_similar(strays.stray_row_problems(header, roster.rows, known, source)))
    named = [(known.get(word, word), index) for word, parts in roster.columns.items() for index in parts]
    roster = replace(roster, rows=with_numbers_read(roster.rows, named, header.table.separator, source, report))
    return _without_list_marks(roster, wanted, report)


def _with_people(roster: Roster, wanted: WantedColumns, heading: str | None) -> Roster:
    """Return the roster with its columns of names marked, if each row is one person with a table."""
    known, header = wanted.known, roster.header
    given = {known.get(word) for word in roster.columns}
    if given.isdisjoint(wanted.tables) or not given.isdisjoint(wanted.groups):
        return roster
    people = (header.column(heading, roster.source),) if heading else columns_with_names(header.headings, roster.rows)
    if not people:
        return roster
    # A column headed "Players" holds names here, and not their number.
    columns = {
        word: parts for word, parts in roster.columns.items() if word in NAME or parts != people or word not in PLAYERS
    }
    if columns.keys().isdisjoint(NAME):
        columns |= {word: people for word in NAME[:1] if word in known}
    return replace(roster, columns=columns, people=people)


def _column_with_marks(roster: Roster, wanted: WantedColumns) -> int | None:
    """Return the column that may have a list's marks: that of the people's names, or the file's only one."""
    parts = roster.people or next((roster.columns[word] for word in NAME if word in roster.columns), ())
    if parts and wanted.seats:
        return parts[0]
    headed = [index for index, heading in enumerate(roster.header.headings) if heading]
    if len(headed) == 1 and is_marked_list([cells[headed[0]] for _number, cells in roster.rows if cells[headed[0]]]):
        return headed[0]
    return None


def _without_list_marks(roster: Roster, wanted: WantedColumns, report: Report) -> Roster:
    """Return the roster without the numbers or bullets of a list."""
    column = _column_with_marks(roster, wanted)
    if column is None:
        return roster
    names = {number: cells[column] for number, cells in roster.rows if cells[column]}
    names = dict(zip(names, without_marks(list(names.items()), roster.source, report), strict=True))
    rows = [(number, [*cells[:column], names.get(number, ""), *cells[column + 1 :]]) for number, cells in roster.rows]
    return replace(roster, rows=[row for row in rows if any(row[1])])


def _warn_if_heading_is_an_item(roster: Roster, wanted: WantedColumns, report: Report) -> None:
    """Warn if --column has made a heading of the first item in a numbered or bulleted list."""
    for name, heading in wanted.chosen.items():
        column = roster.header.column(heading, roster.source)
        if has_mark(heading) and has_mark(roster.rows[0][1][column]):
            report.warn(
                _("{text} is taken for a heading, and is not printed", text=quoted(heading)),
                Place(roster.source, roster.header.number),
                _("add a first line: {heading}", heading=name),
            )


def _refuse_unknown_choices(wanted: WantedColumns) -> None:
    for name in wanted.chosen:
        if normalise_name(name) not in wanted.known:
            hint = suggest(name, dict.fromkeys(wanted.known.values()))
            if normalise_name(name) == "name" and wanted.seats:
                hint = _("to seat the names, add --group {seats}", seats=wanted.seats)
            raise usage_error(_("there is no parameter {name}", name=quoted(name)), hint, "column")


def _name_from_parts(headings: list[str], known: Mapping[str, str]) -> Columns:
    """Return the columns of first and last name as those of `name`, unless they are parameters themselves."""
    name = next((word for word in NAME if word in known), None)
    parts = name_parts(headings) if name else ()
    if name and parts and not any(normalise_name(headings[index]) in known for index in parts):
        return {name: parts}
    return {}


def _find_columns(header: Header, wanted: WantedColumns, source: str) -> Columns:
    """Return the columns that give parameters, from --column first, and then by their headings."""
    known = wanted.known
    columns: Columns = {
        normalise_name(name): (header.column(heading, source),) for name, heading in wanted.chosen.items()
    }
    chosen_names, chosen_columns = {known[word] for word in columns}, set(columns.values())
    meanings = set(chosen_names)
    for index, word in enumerate(map(normalise_name, header.headings)):
        if word not in known or known[word] in chosen_names or (index,) in chosen_columns:
            continue
        if known[word] in meanings:
            raise error(
                _("two columns both give {name}", name=quoted(known[word])),
                Place(source, header.number),
                _("rename or remove one"),
            )
        meanings.add(known[word])
        columns[word] = (index,)
    for index, word in enumerate(map(normalise_name, header.headings)):
        if word in SITS_OUT:
            columns.setdefault(word, (index,))
    for word, index in loose_matches(header.headings, known).items():
        if known[word] not in meanings and (index,) not in chosen_columns:
            meanings.add(known[word])
            columns[word] = (index,)
    for word, parts in _name_from_parts(header.headings, known).items():
        if known[word] not in meanings:
            columns[word] = parts
    return columns


def _no_headings_error(source: str, tables: list[Table], wanted: WantedColumns) -> PrintgenError:
    """Return the error for a file in which no row has a heading that can be used."""
    for table in tables:
        list(islice(table.rows(), MAX_HEADER_ROWS))  # an open quote among the headings is the likelier cause
    headings = likely_headings(tables)
    if wanted.chosen:
        name, heading = next(iter(wanted.chosen.items()))
        if heading.isdecimal() and _first_of_one_column(tables):
            hint = _("leave out --column, and add a first line: {heading}", heading=name)
            return no_such_column(heading, headings, Place(source), hint)
        return no_such_column(heading, headings, Place(source))
    hint = Joined("; ", _hints_for_no_headings(tables, headings, wanted))
    return error(_("no column is used, as no heading is the name of a parameter"), Place(source), hint)


def _first_of_one_column(tables: list[Table]) -> str:
    """Return the first line of a file that has only one column, apart from a list's marks, or else ""."""
    for table in tables:
        for _number, cells in top_rows(table):
            first, *others = filled_cells(cells) or [""]
            is_prose = table.separator == "," and len(tables) > 1 and _has_spaced_commas(tables[0])
            is_marked = is_mark(first) and not first.isdecimal()
            if len(others) > (1 if is_marked else 0) and not is_prose:
                return ""
    return next((" ".join(filled_cells(cells)) for table in tables for _number, cells in top_rows(table)), "")


def _has_spaced_commas(table: Table) -> bool:
    """Return whether the commas are those of a text: only some lines have any, and a space follows each."""
    lines = [" ".join(cells) for _number, cells in top_rows(table)]
    return all(line.count(",") == line.count(", ") for line in lines) and not all("," in line for line in lines)


def _hints_for_no_headings(tables: list[Table], headings: list[str], wanted: WantedColumns) -> Iterator[Message]:
    """Yield hints on how to make use of a file with no usable heading, the likeliest first."""
    names = list(dict.fromkeys(wanted.names.values()))[-15:]  # a layout's own come last
    if not names:
        yield _('the layout has none: list the columns\' names under "parameters:" in it')
        return
    any_of = _("head the columns with some of {names}, or name them with --column NAME=HEADING", names=", ".join(names))
    all_alike = _("for copies that are all alike, use --copies N in place of --data")
    name_column = name_columns(headings)[:1]
    others = [heading for index, heading in enumerate(headings) if index not in name_column]
    unfilled = {word: name for word, name in wanted.names.items() if word not in NAME or not name_column}
    if wanted.seats:
        if for_tables := _hint_for_tables(tables, wanted):
            yield for_tables
        elif not name_column:
            yield any_of
        yield _("for a plain list of names, add --group {seats}", seats=wanted.seats)
    elif "name" in wanted.names and name_column:
        yield _("to print its names, pass {option}", option=column_option("name", headings[name_column[0]]))
        yield from _hints_for_unused(others, unfilled, 0)
    elif first := _first_of_one_column(tables):
        if len(names) > 1:
            yield _("add a first line that says what the list holds, one of {names}", names=", ".join(names))
            yield all_alike
            return
        yield _("add a first line: {heading}", heading=names[0])
        if not has_mark(first):
            option = column_option(names[0], first)
            yield _("if {text} is its heading, pass {option}", text=quoted(first), option=option)
    else:
        yield from _hints_for_unused(headings, wanted.names, 0)
        yield any_of
        yield all_alike


def _hint_for_tables(tables: list[Table], wanted: WantedColumns) -> Message | None:
    """Return a hint with the headings to add, if the file has a number beside each name."""
    column = next((found for found in map(numbers_beside_names, tables) if found is not None), None)
    if column is None or not wanted.tables:
        return None
    headings = [NAME[0]]
    headings.insert(column, min(wanted.tables))
    return _(
        "if the numbers are their tables, add a first line with {first} and {second}, set apart as in the rows below",
        first=quoted(headings[0]),
        second=quoted(headings[1]),
    )


def _warn_of_unused(roster: Roster, wanted: WantedColumns, report: Report) -> None:
    header, known = roster.header, wanted.known
    place = Place(roster.source, header.number)
    read = {index for parts in roster.columns.values() for index in parts}
    unused = unread_columns(header, roster.rows, {*read, *roster.people, *result_columns(header.headings)})
    headings = {index: header.headings[index] for index in unused if index < len(header.headings)}
    headings = {index: heading for index, heading in headings.items() if heading}
    for index, heading in list(headings.items()):
        if normalise_name(heading) in known:
            report.note(_("--column takes the place of the column {heading}", heading=unused.pop(index)), place)
            del headings[index]
    if not unused:
        return
    taken = {known.get(word) for word in roster.columns}
    unfilled = {word: name for word, name in known.items() if name not in taken}
    hints = Joined("; ", _hints_for_unused(list(headings.values()), unfilled, wanted.seats))
    hint = hints or _("`printgen list LAYOUT` shows the names that columns can have")
    report.warn(_("unused columns: {columns}", columns=Joined(", ", unused.values())), place, hint)
    numbered_stems = {word.rstrip(string.digits) for word in known if word[-1:].isdigit()}
    for index, heading in headings.items():
        word = usual_word(heading) if "player" in numbered_stems else normalise_name(heading)
        if (
            word[-1:].isdigit()
            and word.rstrip(string.digits) in numbered_stems
            and (lost_names := names_in_column(index, roster.rows))
        ):
            message = _(
                "there is no room for {heading}, so these are left out: {names}",
                heading=quoted(heading),
                names=lost_names,
            )
            report.warn(message, place, _("move them to a row with room, or to a new one"))


def _hints_for_unused(headings: list[str], unfilled: Mapping[str, str], seats: int) -> Iterator[Message]:
    """Yield hints on how to use these columns. `unfilled` has the parameters that no column gives."""
    name_column = name_columns(headings)[:1]
    for index, heading in enumerate(headings):
        word = normalise_name(heading)
        # "Player 5" is no slip for "player4", nor "Name" for "names".
        stem = word.rstrip(string.digits)
        is_of_series = stem != word or name_kind(heading)
        alike = [other for other in unfilled if not (is_of_series and stem in other)]
        if word in QUANTITIES and COPIES[0] in unfilled:
            option = column_option(COPIES[0], heading)
            yield _(
                'if {heading} is how many to print, head it "{copies}", or pass {option}',
                heading=quoted(heading),
                copies=COPIES[0],
                option=option,
            )
        elif index in name_column and "name" in unfilled:
            yield _(
                "to print the names in {heading}, pass {option}",
                heading=quoted(heading),
                option=column_option("name", heading),
            )
        elif index in name_column and seats:
            yield _("to seat the names in {heading}, add --group {seats}", heading=quoted(heading), seats=seats)
        elif match := closest(word, alike, 0.75):
            option = column_option(unfilled[match], heading)
            yield _(
                'for {heading}, did you mean "{name}"? Rename it, or pass {option}',
                heading=quoted(heading),
                name=unfilled[match],
                option=option,
            )
