"""This module reads the spreadsheet of --data, and makes a copy request for each of its rows or groups."""

from contextlib import suppress
from pathlib import Path

from printgen.definition.edition import Edition
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.inputs import grouping, row_values, seated_people
from printgen.job.inputs.copy_request import CopyRequest, CopyRequests, Reader
from printgen.job.inputs.plan_results import ranked_plan, with_results, without_memory
from printgen.job.job import Output
from printgen.job.options import MAX_COPIES
from printgen.messages.message import _
from printgen.messages.problems import (
    BadValueError,
    Place,
    PrintgenError,
    Report,
    counted,
    layout_term,
    quoted,
    usage_error,
)
from printgen.model.spans import normalise_name
from printgen.rosters import name_list, roster, seating
from printgen.tables import spreadsheets
from printgen.tables.table import Table


def read_shared_rows(first: Reader, readers: list[Reader], report: Report) -> dict[Edition, CopyRequests]:
    """Return the requests of the readers that have the language of `first`.

    The language decides how a workbook shows its numbers. A column that any of the readers uses counts as used.
    """
    output = first.output
    assert output.data is not None
    job_file = output.places.get("data")
    source = spreadsheets.Spreadsheet(
        output.data, first.edition.language, Path(job_file.file if job_file else "").parent
    )
    try:
        if output.group:
            return _requests_from_names(readers, source, output, report)
        return _requests_from_roster(readers, source, source.open(report, MAX_COPIES), output, report)
    except BadValueError as failure:
        raise PrintgenError(failure.at(Place(source.name))) from failure


def _max_group(readers: list[Reader]) -> int:
    """Return how many names fit on every layout that has a list of them, or 0 if none has."""
    lists = [spec for reader in readers for _name, spec in reader.parameters.seated_lists()]
    return min((MAX_COPIES if spec.open_ended else len(spec.fills) for spec in lists), default=0)


def _usual_group(readers: list[Reader]) -> int:
    """Return the size to suggest for --group."""
    usual = [
        reader.parameters.usual_group(spec) for reader in readers for _name, spec in reader.parameters.seated_lists()
    ]
    return min(max(usual, default=0), _max_group(readers))


def _wanted_columns(readers: list[Reader], output: Output) -> roster.WantedColumns:
    names = {word: name for reader in readers for word, name in reader.parameters.headings(output.column).items()}
    lists = [named for reader in readers for named in reader.parameters.seated_lists()]
    tables = frozenset(spec.numbered_by for _name, spec in lists if spec.numbered_by)
    groups = frozenset(seat for name, spec in lists for seat in (name, *spec.fills))
    return roster.WantedColumns(names, output.column, _usual_group(readers), tables, groups)


def _requests_from_roster(
    readers: list[Reader], source: spreadsheets.Spreadsheet, tables: list[Table], output: Output, report: Report
) -> dict[Edition, CopyRequests]:
    """Return a request for each row of a roster, for each edition in the source's language."""
    wanted = _wanted_columns(readers, output)
    table = roster.read_roster(source.name, without_memory(tables), wanted, MAX_COPIES, report)
    asking = {reader.edition for reader in readers if reader.edition.layout.asks_for_results}
    plan = ranked_plan(table, tables, source.language, report) if asking else None
    requests = {}
    for reader in readers:
        edition, _output, parameters, set_values = reader
        if edition.language == source.language:
            _warn_if_unseated(edition, parameters, table, wanted.seats, report)
            rows = row_values.read_rows(parameters, table, output.column, source.path, report)
            rows = row_values.without_those_who_sit_out(parameters, table, rows)
            rows = seated_people.table_requests(reader, table, rows, report)
            requests[edition] = _completed_requests(parameters, set_values, rows, report)
            row_values.report_repeated_names(parameters, requests[edition].requests, source.name, report)
            if plan and edition in asking:
                requests[edition] = with_results(requests[edition], plan)
    return requests


def _warn_if_unseated(
    edition: Edition, parameters: Parameters, table: roster.Roster, seats: int, report: Report
) -> None:
    """Warn if a layout needs groups but got a list of names, which another layout of the job could use."""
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


def _requests_from_names(
    readers: list[Reader], source: spreadsheets.Spreadsheet, output: Output, report: Report
) -> dict[Edition, CopyRequests]:
    """Return a request for each group that --group makes, for each edition in the source's language."""
    size, room = output.group or 0, _max_group(readers)
    numbering = {spec.numbered_by for reader in readers for _name, spec in reader.parameters.seated_lists()}
    if not room and all(reader.output.gather and "table" in reader.output.gather.each for reader in readers):
        room, numbering = size, {"table"}  # they print no names, and only need one copy for each table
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
    tables = source.open(report, MAX_COPIES * size)
    names_heading = _names_heading(output)
    if _says_who_sits_together(without_memory(tables), _wanted_columns(readers, output), source.name):
        message = _("the file gives each name a table, so its tables are kept, whatever their size")
        report.note(message, Place(source.name), _("to seat everyone anew, delete the column of tables"))
        return _requests_from_roster(readers, source, tables, output, report)
    names = name_list.read_names(source.name, without_memory(tables), names_heading, MAX_COPIES * size, report)
    replaced_headings = {word for reader in readers for word in grouping.names_set_by_group(reader.parameters)}
    name_list.report_other_columns(names, replaced_headings, report)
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
    requests = {}
    for edition, edition_output, parameters, set_values in readers:
        if edition.language == source.language:
            rows = grouping.requests_for_groups(parameters, set_values, groups, source.name, report)
            for name in numbering.intersection(edition_output.gather.each if edition_output.gather else ()):
                for number, row in enumerate(rows, 1):
                    row.values[name] = str(number)
            requests[edition] = _completed_requests(parameters, set_values, rows, report)
    return requests


def _says_who_sits_together(tables: list[Table], wanted: roster.WantedColumns, source: str) -> bool:
    """Return whether each row is one person, most of them have a table, and some share one."""
    with suppress(PrintgenError, BadValueError):  # it is then read as a list of names, which has its own errors
        found = roster.read_roster(source, tables, wanted, MAX_COPIES, Report())
        if found.people:
            column = next(parts[0] for word, parts in found.columns.items() if wanted.known.get(word) in wanted.tables)
            numbers = [cells[column] for _number, cells in found.rows if cells[column]]
            return len(set(numbers)) < len(numbers) > len(found.rows) / 2
    return False


def _names_heading(output: Output) -> str | None:
    """Return the heading that --column gives for the names, if any."""
    for name in output.column:
        if normalise_name(name) not in ("name", "navn"):
            raise usage_error(
                _("--group reads the names alone, so --column cannot give {name}", name=quoted(name)),
                _("use --column name=HEADING for the names, and --set for a value on every sheet"),
                causes=("column",),
            )
    return next(iter(output.column.values()), None)


def _completed_requests(
    parameters: Parameters, set_values: Values, rows: list[CopyRequest], report: Report
) -> CopyRequests:
    """Return the rows completed with the values from --set, and which parameters vary between them."""
    varying = parameters.affected_by({name for row in rows for name in row.values})
    return CopyRequests(row_values.complete_rows(parameters, set_values, rows, report), frozenset(varying))
