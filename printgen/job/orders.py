"""What each layout is to be printed with: the values from --set, and one order for each row of --data."""

from printgen.definition.edition import Edition
from printgen.definition.layout import Layout
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job import grouping, row_values
from printgen.job.gathering import gathered
from printgen.job.job import Output
from printgen.job.options import MOST_COPIES
from printgen.job.row_values import Order, Orders
from printgen.model.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Report,
    UsageError,
    counted,
    error,
    quoted,
    suggest,
    usage_error,
)
from printgen.model.spans import folded
from printgen.rosters import name_list, roster, seating, spreadsheets


def take_orders(editions: list[Edition], output: Output, report: Report) -> dict[Edition, Orders]:
    orders: dict[Edition, Orders] = {}
    # The rows are read for each language, as that decides how a workbook shows its numbers.
    for language in dict.fromkeys(edition.language for edition in editions):
        own = [edition for edition in editions if edition.language == language]
        layouts = [edition.layout for edition in own]
        orders.update(zip(own, _orders_of(layouts, language, output, report), strict=True))
    for edition in editions:
        if spec := edition.layout.file.gather:
            orders[edition] = gathered(orders[edition], spec, edition.layout.parameters, edition)
    counts = [sum(order.copies for order in own.orders) for own in orders.values()]
    if not all(counts):
        report.stop_on_errors()
        raise error("there is nothing to print: every row asks for 0 copies", hint="change the copies column")
    total = sum(counts) * (output.copies or 1)
    if total > MOST_COPIES:
        message = f"{total:,} copies in all is over the limit of {MOST_COPIES:,}"
        raise error(message, hint="split the job; --start carries the numbers on")
    return orders


def _orders_of(layouts: list[Layout], language: str, output: Output, report: Report) -> list[Orders]:
    _refuse_unknown_given_values(layouts, output)
    each = [(layout.parameters, _given_values(layout.parameters, output)) for layout in layouts]
    if output.data is None:
        return [Orders([_lone_order(parameters, given)]) for parameters, given in each]
    source = spreadsheets.Source(output.data, language)
    read = _seated if output.group else _listed
    try:
        return read(each, source, output, report)
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(source.name))) from failure


def _refuse_unknown_given_values(layouts: list[Layout], output: Output) -> None:
    known = {folded(name) for layout in layouts for name in (*layout.parameters.names(), *layout.broken_parameters)}
    for name in output.values:
        if folded(name) not in known:
            who = f"{layouts[0].name} has no" if len(layouts) == 1 else "none of these layouts has the"
            names = dict.fromkeys(name for layout in layouts for name in layout.parameters)
            raise usage_error(f"{who} parameter {quoted(name)}", suggest(name, names), "set")


def _given_values(parameters: Parameters, output: Output) -> Values:
    names, values = parameters.names(), {}
    for typed, text in output.values.items():
        if name := names.get(folded(typed)):
            try:
                values[name] = parameters[name].convert(text)
            except BadValueError as failure:
                raise UsageError(failure.of_option(f"set {name}")) from failure
    return values


def _lone_order(parameters: Parameters, given: Values) -> Order:
    try:
        values = parameters.settle(given, {})
    except BadValueError as failure:
        raise UsageError(failure.of_option("set")) from failure
    missing = [name for name, spec in parameters.items() if spec.required and not values.get(name, spec.has_default)]
    if missing:
        settings = " ".join(f"--set {name}=VALUE" for name in missing)
        raise usage_error(f"a value is required for {', '.join(missing)}", f"add {settings}, or --data FILE")
    return Order(values)


def _room(each: list[tuple[Parameters, Values]]) -> int:
    """How many names fit on every layout that has a list of them."""
    lists = [spec for parameters, _ in each for _, spec in parameters.lists()[:1]]
    return min((MOST_COPIES if spec.open_ended else len(spec.fills) for spec in lists), default=0)


def _usual_group(each: list[tuple[Parameters, Values]]) -> int:
    usual = [parameters.usual_group(spec) for parameters, _ in each for _, spec in parameters.lists()[:1]]
    return min(max(usual, default=0), _room(each))


def _listed(
    each: list[tuple[Parameters, Values]], source: spreadsheets.Source, output: Output, report: Report
) -> list[Orders]:
    names = {word: name for parameters, _ in each for word, name in parameters.names().items()}
    wanted = roster.Wanted(names, output.column, _usual_group(each))
    table = roster.read_roster(source.name, source.open(report), wanted, MOST_COPIES, report)
    taken = []
    for parameters, given in each:
        rows = row_values.read_rows(parameters, table, source.path, report)
        own = _settled(parameters, given, row_values.without_those_who_sit_out(parameters, table, rows), report)
        row_values.tell_of_repeated_names(parameters, own.orders, source.name, report)
        taken.append(own)
    return taken


def _seated(
    each: list[tuple[Parameters, Values]], source: spreadsheets.Source, output: Output, report: Report
) -> list[Orders]:
    size, room = output.group or 0, _room(each)
    if not room:
        raise usage_error("no layout here has a list of names to fill", "use it with score-sheet or board", "group")
    if size > room:
        raise usage_error(f"there is room for {room} names on a sheet, not {size}", f"use {room} or fewer", "group")
    tables = source.open(report)
    names = name_list.read_names(source.name, tables, _names_heading(output), MOST_COPIES * size, report)
    name_list.tell_of_other_columns(names, {word for own, _ in each for word in grouping.dealt(own)}, report)
    people = names.people
    groups = seating.seat(people, size)
    report.note(
        f"seated {counted(len(people), 'name')}, from {quoted(people[0].name)} to {quoted(people[-1].name)}, "
        f"in {counted(len(groups), 'group')}"
    )
    return [
        _settled(parameters, given, grouping.rows_of(parameters, given, groups, source.name, report), report)
        for parameters, given in each
    ]


def _names_heading(output: Output) -> str | None:
    for name in output.column:
        if folded(name) not in ("name", "navn"):
            raise usage_error(
                f"--group reads the names alone, so --column cannot give {quoted(name)}",
                "use --column name=HEADING for the names, and --set for a value on every sheet",
            )
    return next(iter(output.column.values()), None)


def _settled(parameters: Parameters, given: Values, rows: list[Order], report: Report) -> Orders:
    varying = parameters.affected_by({name for row in rows for name in row.values})
    return Orders(row_values.settle_rows(parameters, given, rows, report), frozenset(varying))
