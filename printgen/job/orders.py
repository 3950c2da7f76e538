"""What each layout is to be printed with: the values from --set, and one order for each row of --data."""

from pathlib import Path
from typing import NamedTuple

from printgen.definition.layout import Layout
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job import grouping, row_values
from printgen.job.options import MOST_COPIES, Options
from printgen.job.row_values import Order as Order
from printgen.model.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Report,
    UsageError,
    counted,
    quoted,
    suggest,
    usage_error,
)
from printgen.model.spans import folded
from printgen.rosters import name_list, roster, seating, spreadsheets


class Orders(NamedTuple):
    orders: list[Order]
    varying: frozenset[str] = frozenset()  # the parameters that may differ between them


def take_orders(layouts: list[Layout], language: str, options: Options, report: Report) -> list[Orders]:
    """The orders for each of the layouts, when it is printed in this language."""
    _refuse_unknown_settings(layouts, options)
    each = [(layout.parameters, _settings(layout.parameters, options)) for layout in layouts]
    if options.data is None:
        return [Orders([_lone_order(parameters, given)]) for parameters, given in each]
    read = _seated if options.group else _listed
    try:
        return read(each, options.data, language, options, report)
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(str(options.data)))) from failure


def _refuse_unknown_settings(layouts: list[Layout], options: Options) -> None:
    known = {folded(name) for layout in layouts for name in (*layout.parameters.names(), *layout.broken_parameters)}
    for name in options.set:
        if folded(name) not in known:
            who = f"{layouts[0].name} has no" if len(layouts) == 1 else "none of these layouts has the"
            names = dict.fromkeys(name for layout in layouts for name in layout.parameters)
            raise usage_error(f"--set: {who} parameter {quoted(name)}", suggest(name, names))


def _settings(parameters: Parameters, options: Options) -> Values:
    names, values = parameters.names(), {}
    for typed, text in options.set.items():
        if name := names.get(folded(typed)):
            try:
                values[name] = parameters[name].convert(text)
            except BadValueError as failure:
                raise UsageError(failure.at(None, f"--set {name}")) from failure
    return values


def _lone_order(parameters: Parameters, given: Values) -> Order:
    try:
        values = parameters.settle(given, {})
    except BadValueError as failure:
        raise UsageError(failure.at(None, "--set")) from failure
    missing = [name for name, spec in parameters.items() if spec.required and not values.get(name, spec.has_default)]
    if missing:
        settings = " ".join(f"--set {name}=VALUE" for name in missing)
        raise usage_error(f"a value is required for {', '.join(missing)}", f"add {settings}, or --data FILE")
    return Order(values)


def _room(each: list[tuple[Parameters, Values]]) -> int:
    """How many names fit on every layout that has a list of them."""
    return min((len(spec.fills) for parameters, _ in each for _, spec in parameters.lists()[:1]), default=0)


def _listed(
    each: list[tuple[Parameters, Values]], path: Path, language: str, options: Options, report: Report
) -> list[Orders]:
    names = {word: name for parameters, _ in each for word, name in parameters.names().items()}
    wanted = roster.Wanted(names, options.column, _room(each))
    table = roster.read_roster(str(path), spreadsheets.open_tables(path, language, report), wanted, MOST_COPIES, report)
    taken = []
    for parameters, given in each:
        own = _settled(parameters, given, row_values.read_rows(parameters, table, path, report), report)
        row_values.tell_of_repeated_names(parameters, own.orders, str(path), report)
        taken.append(own)
    return taken


def _seated(
    each: list[tuple[Parameters, Values]], path: Path, language: str, options: Options, report: Report
) -> list[Orders]:
    size, room = options.group or 0, _room(each)
    if not room:
        raise usage_error("--group: no layout here has a list of names to fill", "use it with score-sheet")
    if size > room:
        raise usage_error(f"--group: there is room for {room} names on a sheet, not {size}", f"use {room} or fewer")
    tables = spreadsheets.open_tables(path, language, report)
    names = name_list.read_names(str(path), tables, _names_heading(options), MOST_COPIES * size, report)
    name_list.tell_of_other_columns(names, {word for own, _ in each for word in grouping.dealt(own)}, report)
    people = names.people
    groups = seating.seat(people, size)
    report.note(
        f"seated {counted(len(people), 'name')}, from {quoted(people[0].name)} to {quoted(people[-1].name)}, "
        f"in {counted(len(groups), 'group')}"
    )
    return [
        _settled(parameters, given, grouping.rows_of(parameters, given, groups, str(path), report), report)
        for parameters, given in each
    ]


def _names_heading(options: Options) -> str | None:
    for name in options.column:
        if folded(name) not in ("name", "navn"):
            raise usage_error(
                f"--group reads the names alone, so --column cannot give {quoted(name)}",
                "use --column name=HEADING for the names, and --set for a value on every sheet",
            )
    return next(iter(options.column.values()), None)


def _settled(parameters: Parameters, given: Values, rows: list[Order], report: Report) -> Orders:
    varying = parameters.affected_by({name for row in rows for name in row.values})
    return Orders(row_values.settle_rows(parameters, given, rows, report), frozenset(varying))
