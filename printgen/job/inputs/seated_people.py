"""This module merges a roster's rows of one person each into a request for each table."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from printgen.definition.spec.parameters import Parameters, ParameterSpec, Values, stored_name
from printgen.job.inputs.copy_request import CopyRequest, Reader
from printgen.job.inputs.row_values import round_parameter
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Problem, Report, parameter_term, quoted
from printgen.model.numbers import value_key
from printgen.rosters.header import join_name_parts
from printgen.rosters.headings import NAME
from printgen.rosters.roster import Roster
from printgen.rosters.row_lists import merge_similar, names_with_rows

_Key = Decimal | str
_MAX_OCCASIONS = 100  # how many tables of one number a row is compared with


@dataclass
class _Table:
    values: Values
    copies: int
    people: list[tuple[int, str]]  # each name with its row


def table_requests(reader: Reader, roster: Roster, rows: list[CopyRequest], report: Report) -> list[CopyRequest]:
    """Return a request for each table, or the rows as they are if the layout prints a person from each row."""
    parameters = reader.parameters
    lists = [(name, spec) for name, spec in parameters.seated_lists() if spec.numbered_by]
    if not roster.people or not lists:
        return rows
    list_name, spec = lists[0]
    names = {number: join_name_parts(cells, roster.people) for number, cells in roster.rows}
    own_name = next((parameters.names()[word] for word in NAME if word in parameters.names()), "")
    tables, without_table = _tables(rows, names, parameters, spec.numbered_by, own_name)
    if own_name:
        # Such a layout can do without tables. One that gathers its players from them, such as a card with each
        # player's opponents, gets them if nobody is lost by it.
        gather = reader.output.gather or reader.edition.layout.file.gather
        are_all_seated = not without_table and all(1 < len(table.people) <= len(spec.fills) for table in tables)
        if not (gather and list_name in gather.each and are_all_seated):
            return rows
    if without_table:
        message = _(
            "these have no {table}, and are left out: {names}",
            table=parameter_term(spec.numbered_by),
            names=names_with_rows((name, [number]) for number, name in without_table),
        )
        report.warn(message, Place(roster.source, without_table[0][0]), _("fill it in, or delete it"))
    if not tables:
        raise BadValueError(_("nobody in it has a table"), _("fill in the tables, or delete that column"))
    return list(_requests(tables, parameters, spec, roster.source, report))


def _tables(
    rows: list[CopyRequest], names: dict[int, str], parameters: Parameters, table_name: str, own_name: str
) -> tuple[list[_Table], list[tuple[int, str]]]:
    """Return the tables, by round and then by number, and the people who have none."""
    round_name = round_parameter(parameters)
    rounds: dict[_Key, dict[_Key, list[_Table]]] = {}
    keys = {table_name, round_name, stored_name(table_name), stored_name(round_name)}
    without_table = []
    for row in rows:
        assert row.row is not None
        number, name = row.row.line, names[row.row.line]
        if not row.copies:
            continue
        if table_name not in row.values:
            without_table += [(number, name)] if name else []
            continue
        values = {key: value for key, value in row.values.items() if key not in (own_name, stored_name(own_name))}
        alike = rounds.setdefault(_key(values, round_name), {}).setdefault(_key(values, table_name), [])
        # Another date or event makes it another table of the same number.
        shared = {key: value for key, value in values.items() if key not in keys}
        table = next((table for table in reversed(alike[-_MAX_OCCASIONS:]) if _agree(table.values, shared)), None)
        if table is None:
            alike.append(table := _Table({}, 1, []))
        table.values = values | table.values
        table.copies = max(table.copies, row.copies)
        table.people += [(number, name)]
    tables = [table for in_round in rounds.values() for key in _in_order(list(in_round)) for table in in_round[key]]
    return tables, without_table


def _key(values: Values, name: str) -> _Key:
    return value_key(values.get(name, ""), values.get(stored_name(name), ""))


def _agree(ours: Values, theirs: Values) -> bool:
    return all(ours.get(key, value) == value for key, value in theirs.items())


def _in_order(keys: list[_Key]) -> list[_Key]:
    """Return numbered tables in the order of their numbers, and named ones in that of the file."""
    return sorted(keys) if all(isinstance(key, Decimal) for key in keys) else keys


def _requests(
    tables: list[_Table], parameters: Parameters, spec: ParameterSpec, source: str, report: Report
) -> Iterator[CopyRequest]:
    problems = []
    least = (parameters[spec.counted_by].min or 0) if spec.counted_by else 0
    for table in tables:
        values, people = table.values, [(number, name) for number, name in table.people if name]
        place = Place(source, table.people[0][0], last_row=table.people[-1][0])
        if len(people) > len(spec.fills) and not spec.open_ended:
            message = _(
                "there is room for {room} names on a sheet, and table {table} has more: {names}",
                room=len(spec.fills),
                table=quoted(values[spec.numbered_by]),
                names=names_with_rows((name, [number]) for number, name in people[len(spec.fills) :]),
            )
            problems.append(Problem(message, place, _("move them to another table")))
            continue
        values.update(zip(spec.fills, (name for _number, name in people), strict=False))
        if spec.counted_by and (len(people) > len(spec.fills) or 0 < len(people) < least):
            values.setdefault(spec.counted_by, str(max(len(people), least)))
        yield CopyRequest(values, table.copies, place)
    report.add(*merge_similar(problems))
