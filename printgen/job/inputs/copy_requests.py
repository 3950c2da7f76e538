"""What each layout is to be printed with: the values from --set, and one order for each row of --data."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printgen.definition.edition import Edition
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.inputs import grouping, row_values
from printgen.job.inputs.gathering import gathered, with_parameters_to_gather_by
from printgen.job.inputs.row_values import CopyRequest, CopyRequests
from printgen.job.inputs.set_values import given_values, refuse_unknown_values
from printgen.job.job import Output
from printgen.job.options import MAX_COPIES
from printgen.messages.message import Joined, _
from printgen.messages.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Report,
    UsageError,
    counted,
    error,
    flag,
    layout_term,
    parameter_term,
    quoted,
    usage_error,
)
from printgen.model.spans import normalise_name
from printgen.rosters import name_list, roster, seating
from printgen.tables import spreadsheets


class _Reader(NamedTuple):
    """An edition, with what it takes from the rows and from --set."""

    edition: Edition
    output: Output
    parameters: Parameters
    given: Values

    def shares_rows_with(self, other: "_Reader") -> bool:
        mine, theirs = self.output, other.output
        return (mine.data, mine.column, mine.group) == (theirs.data, theirs.column, theirs.group)


def read_copy_requests(editions: Mapping[Edition, Output], report: Report) -> dict[Edition, CopyRequests]:
    refuse_unknown_values(editions)
    readers = []
    for edition, output in editions.items():
        parameters = with_parameters_to_gather_by(edition, output, editions)
        readers.append(_Reader(edition, output, parameters, given_values(edition.layout.parameters, output)))
    orders: dict[Edition, CopyRequests] = {}
    for reader in readers:
        if reader.edition not in orders:
            orders |= _orders_of(reader, list(filter(reader.shares_rows_with, readers)), report)
    for edition, output, parameters, _given in readers:
        if spec := output.gather or edition.layout.file.gather:
            orders[edition] = gathered(orders[edition], spec, parameters, edition)
    _refuse_none_or_too_many(orders, editions, report)
    return orders


def _refuse_none_or_too_many(
    orders: dict[Edition, CopyRequests], editions: Mapping[Edition, Output], report: Report
) -> None:
    counts = {edition: sum(order.copies for order in own.orders) for edition, own in orders.items()}
    if not all(counts.values()):
        report.stop_on_errors()
        raise error(_("there is nothing to print: every row asks for 0 copies"), hint=_("change the copies column"))
    total = sum(count * (editions[edition].copies or 1) for edition, count in counts.items())
    if total > MAX_COPIES:
        message = _("{total:,} copies in all is over the limit of {most:,}", total=total, most=MAX_COPIES)
        raise error(message, hint=_("split the job; --start carries the numbers on"), causes=("copies",))


def _orders_of(first: _Reader, readers: list[_Reader], report: Report) -> dict[Edition, CopyRequests]:
    """For those in the first one's language, which decides how a workbook shows its numbers.

    A column that any of the readers takes is no stray to the others.
    """
    output = first.output
    if output.data is None:
        return {first.edition: CopyRequests([_lone_order(first.parameters, first.given)])}
    job_file = output.places.get("data")
    source = spreadsheets.Source(output.data, first.edition.language, Path(job_file.file if job_file else "").parent)
    read = _seated if output.group else _listed
    try:
        return read(readers, source, output, report)
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(source.name))) from failure


def _lone_order(parameters: Parameters, given: Values) -> CopyRequest:
    try:
        values = parameters.settle(given, {})
    except BadValueError as failure:
        raise UsageError(failure.of_option("set")) from failure
    missing = [name for name, spec in parameters.items() if spec.required and not values.get(name, spec.has_default)]
    if missing:
        causes = tuple(f"set {name}" for name in missing)
        settings = Joined(" ", (_("{option}=VALUE", option=flag(cause)) for cause in causes))
        names = Joined(", ", map(parameter_term, missing))
        raise usage_error(
            _("a value is required for {names}", names=names),
            _("add {settings}, or --data FILE", settings=settings),
            causes=causes,
        )
    return CopyRequest(values)


def _room(readers: list[_Reader]) -> int:
    """How many names fit on every layout that has a list of them."""
    lists = [spec for reader in readers for _, spec in reader.parameters.lists()[:1]]
    return min((MAX_COPIES if spec.open_ended else len(spec.fills) for spec in lists), default=0)


def _usual_group(readers: list[_Reader]) -> int:
    usual = [one.parameters.usual_group(spec) for one in readers for _, spec in one.parameters.lists()[:1]]
    return min(max(usual, default=0), _room(readers))


def _listed(
    readers: list[_Reader], source: spreadsheets.Source, output: Output, report: Report
) -> dict[Edition, CopyRequests]:
    names = {word: name for reader in readers for word, name in reader.parameters.names().items()}
    wanted = roster.Wanted(names, output.column, _usual_group(readers))
    table = roster.read_roster(source.name, source.open(report), wanted, MAX_COPIES, report)
    taken = {}
    for edition, _output, parameters, given in readers:
        if edition.language == source.language:
            _warn_if_unseated(edition, parameters, table, wanted.seats, report)
            rows = row_values.read_rows(parameters, table, source.path, report)
            rows = row_values.without_those_who_sit_out(parameters, table, rows)
            taken[edition] = _settled(parameters, given, rows, report)
            row_values.tell_of_repeated_names(parameters, taken[edition].orders, source.name, report)
    return taken


def _warn_if_unseated(
    edition: Edition, parameters: Parameters, table: roster.Roster, seats: int, report: Report
) -> None:
    """A list of names passes for a plan where another layout of the job has a use for `name`."""
    has_names = not table.columns.keys().isdisjoint(("name", "navn"))
    if has_names and parameters.lists() and parameters.names().keys().isdisjoint(table.columns):
        message = _(
            "{layout} gets no names, as the file does not say who plays together",
            layout=layout_term(edition.layout.name),
        )
        report.warn(
            message,
            Place(table.source),
            _("make a plan of it with `printgen seat`, or add --group {seats}", seats=seats),
        )


def _seated(
    readers: list[_Reader], source: spreadsheets.Source, output: Output, report: Report
) -> dict[Edition, CopyRequests]:
    size, room = output.group or 0, _room(readers)
    if not room:
        raise output.refusal(
            _("no layout here has a list of names to fill"), _("use it with score-sheet or board"), "group"
        )
    if size > room:
        raise output.refusal(
            _("there is room for {room} names on a sheet, not {size}", room=room, size=size),
            _("use {room} or fewer", room=room),
            "group",
        )
    tables = source.open(report)
    names = name_list.read_names(source.name, tables, _names_heading(output), MAX_COPIES * size, report)
    name_list.tell_of_other_columns(names, {word for one in readers for word in grouping.dealt(one.parameters)}, report)
    people = names.people
    groups = seating.split_into_groups(people, size)
    first, last = quoted(people[0].name), quoted(people[-1].name)
    report.note(
        _(
            "seated {names}, from {first} to {last}, in {groups}",
            names=counted(len(people), "name"),
            first=first,
            last=last,
            groups=counted(len(groups), "group"),
        )
    )
    numbering = {spec.numbered_by for reader in readers for _, spec in reader.parameters.lists()[:1]}
    taken = {}
    for edition, own, parameters, given in readers:
        if edition.language == source.language:
            rows = grouping.rows_for_groups(parameters, given, groups, source.name, report)
            for name in numbering.intersection(own.gather.each if own.gather else ()):
                for number, row in enumerate(rows, 1):
                    row.values[name] = str(number)
            taken[edition] = _settled(parameters, given, rows, report)
    return taken


def _names_heading(output: Output) -> str | None:
    for name in output.column:
        if normalise_name(name) not in ("name", "navn"):
            raise usage_error(
                _("--group reads the names alone, so --column cannot give {name}", name=quoted(name)),
                _("use --column name=HEADING for the names, and --set for a value on every sheet"),
                causes=("column",),
            )
    return next(iter(output.column.values()), None)


def _settled(parameters: Parameters, given: Values, rows: list[CopyRequest], report: Report) -> CopyRequests:
    varying = parameters.affected_by({name for row in rows for name in row.values})
    return CopyRequests(row_values.settle_rows(parameters, given, rows, report), frozenset(varying))
