"""What each layout is to be printed with: the values from --set, and one order for each row of --data."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printgen import units
from printgen.definition import files, roster, seating, spreadsheets
from printgen.definition.layout import Layout
from printgen.definition.parameters import Parameters, Values, folded
from printgen.options import MOST_COPIES, Options
from printgen.problems import (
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


class Order(NamedTuple):
    values: Values
    copies: int = 1
    row: Place | None = None


class Orders(NamedTuple):
    orders: list[Order]
    varying: frozenset[str] = frozenset()  # the parameters that may differ between them


def take_orders(layouts: list[Layout], language: str, options: Options, report: Report) -> list[Orders]:
    """The orders for each of the layouts, when it is printed in this language."""
    _refuse_unknown_settings(layouts, options)
    given = [_settings(layout.parameters, options) for layout in layouts]
    if options.data is None:
        try:
            return [
                Orders([Order(layout.parameters.settle(own, {}))]) for layout, own in zip(layouts, given, strict=True)
            ]
        except BadValueError as failure:
            raise UsageError(failure.at(None, "--set")) from failure
    try:
        rows = (
            _seated(layouts, options.data, language, options.group, report)
            if options.group
            else _listed(layouts, options.data, language, report)
        )
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(str(options.data)))) from failure
    return [
        _settled(layout.parameters, own, own_rows, report)
        for layout, own, own_rows in zip(layouts, given, rows, strict=True)
    ]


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


def _listed(layouts: list[Layout], path: Path, language: str, report: Report) -> list[list[Order]]:
    names = {heading: name for layout in layouts for heading, name in layout.parameters.names().items()}
    table = roster.read_roster(path, spreadsheets.open_tables(path, language, report), names, MOST_COPIES, report)
    return [list(_rows_for(layout.parameters, table, report)) for layout in layouts]


def _rows_for(parameters: Parameters, table: roster.Roster, report: Report) -> Iterator[Order]:
    own = parameters.names()
    columns = [
        (index, own[heading], parameters[own[heading]])
        for index, heading in enumerate(table.headings)
        if heading in own
    ]
    counts = [index for index, heading in enumerate(table.headings) if heading in roster.COPIES]
    for number, cells in table.rows:
        place, values, copies = Place(str(table.path), number), {}, 1
        cells = cells + [""] * (len(table.headings) - len(cells))
        try:
            for index, name, spec in columns:
                if cell := cells[index]:
                    values[name] = spec.convert(cell)
                    if spec.kind == "file":
                        values[name] = str(files.within(values[name], table.path, table.path.parent))
            name = roster.COPIES[0]
            if counts and cells[counts[0]]:
                copies = units.parse_whole(cells[counts[0]], 0, MOST_COPIES)
        except BadValueError as failure:
            report.add(failure.at(place, name))
        else:
            yield Order(values, copies, place)


def _seated(layouts: list[Layout], path: Path, language: str, size: int, report: Report) -> list[list[Order]]:
    lists = [next((spec for _, spec in layout.parameters.lists()), None) for layout in layouts]
    if not any(lists):
        raise usage_error("--group: no layout here has a list of names to fill", "use it with score-sheet")
    seats = min(len(spec.fills) for spec in lists if spec)
    if size > seats:
        raise usage_error(f"--group: there is room for {seats} names on a sheet, not {size}", f"use {seats} or fewer")
    names = seating.read_names(path, spreadsheets.open_tables(path, language, report), MOST_COPIES * size, report)
    groups = seating.seat(names, size)
    report.note(
        f"seated {counted(len(names), 'name')}, from {quoted(names[0][1])} to {quoted(names[-1][1])}, "
        f"in {counted(len(groups), 'group')}"
    )
    orders: list[list[Order]] = [[] for _ in layouts]
    for number, group in enumerate(groups, 1):
        rows = Place(str(path), group[0][0], last_row=group[-1][0])
        for spec, own in zip(lists, orders, strict=True):
            values = dict(zip(spec.fills, (" ".join(name.split()) for _, name in group), strict=False)) if spec else {}
            own.append(Order(values | ({spec.numbered_by: str(number)} if spec and spec.numbered_by else {}), 1, rows))
    return orders


def _settled(parameters: Parameters, given: Values, rows: list[Order], report: Report) -> Orders:
    orders = []
    for values, copies, place in rows:
        try:
            orders.append(Order(parameters.settle(given, values), copies, place))
        except BadValueError as failure:
            report.add(failure.at(place))
    return Orders(orders, frozenset(parameters.affected_by({name for row in rows for name in row.values})))
