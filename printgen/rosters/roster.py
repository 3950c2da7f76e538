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
    name_parts,
    usual_word,
)
from printgen.rosters.list_marks import without_marks
from printgen.rosters.number_cells import with_numbers_read
from printgen.rosters.row_lists import merge_similar
from printgen.tables.table import MAX_HEADER_ROWS, Row, Table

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
    report.add(*merge_similar(strays.stray_row_problems(header, roster.rows, known, source)))
    named = [(known.get(word, word), index) for word, parts in roster.columns.items() for index in parts]
    roster = replace(roster, rows=with_numbers_read(roster.rows, named, header.table.separator, source, report))
    return _without_list_marks(roster, report) if wanted.seats else roster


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


def _without_list_marks(roster: Roster, report: Report) -> Roster:
    """Return the roster without the numbers or bullets before the names, if it has one name in each row."""
    parts = roster.people or next((roster.columns[word] for word in NAME if word in roster.columns), ())
    if not parts:
        return roster
    column = parts[0]
    names = {number: cells[column] for number, cells in roster.rows if cells[column]}
    names = dict(zip(names, without_marks(list(names.items()), roster.source, report), strict=True))
    rows = [(number, [*cells[:column], names.get(number, ""), *cells[column + 1 :]]) for number, cells in roster.rows]
    return replace(roster, rows=[row for row in rows if any(row[1])])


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
        return no_such_column(next(iter(wanted.chosen.values())), headings, Place(source))
    names = list(dict.fromkeys(wanted.names.values()))[-15:]  # a layout's own come last
    hint = _("head the columns with some of {names}, or name them with --column NAME=HEADING", names=", ".join(names))
    if not names:
        hint = _('the layout has none: list the columns\' names under "parameters:" in it')
    elif wanted.seats:
        hint = Joined("; ", [hint, _("for a plain list of names, add --group {seats}", seats=wanted.seats)])
    elif "name" in wanted.names and (found := name_columns(headings)):
        hint = _("to print its names, pass {option}", option=column_option("name", headings[found[0]]))
    else:
        hint = Joined("; ", [hint, _("for copies that are all alike, use --copies N in place of --data")])
    return error(_("no column is used, as no heading is the name of a parameter"), Place(source), hint)


def _warn_of_unused(roster: Roster, wanted: WantedColumns, report: Report) -> None:
    header, known = roster.header, wanted.known
    place = Place(roster.source, header.number)
    unused = unread_columns(
        header, roster.rows, {index for parts in roster.columns.values() for index in parts} | {*roster.people}
    )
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
        alike = [other for other in unfilled if word.rstrip(string.digits) not in other]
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
