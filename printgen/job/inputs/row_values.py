"""This module turns a roster's rows into values for one layout's parameters."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from printgen.definition.spec.parameters import (
    MAX_VALUE_LENGTH,
    Parameters,
    ParameterSpec,
    Values,
    list_items,
    stored_name,
)
from printgen.job.inputs.copy_request import CopyRequest
from printgen.job.options import MAX_COPIES
from printgen.messages.message import Joined, _
from printgen.messages.problems import BadValueError, Place, Problem, Report, flag, parameter_term, quoted
from printgen.model import files, units
from printgen.model.players import player_key
from printgen.rosters.header import join_name_parts
from printgen.rosters.headings import COPIES, ROUND, SITS_OUT, column_term
from printgen.rosters.roster import Roster
from printgen.rosters.row_lists import merge_similar
from printgen.rosters.seating import Seat, seated_twice
from printgen.tables.table import WorkbookCell, continues_merged_cell, stored

_KINDS_TAKING_STORED_VALUE = ("number", "yes-no", "length")


def read_rows(
    parameters: Parameters, roster: Roster, chosen: Iterable[str], path: Path, report: Report
) -> list[CopyRequest]:
    """Return a request for each sound row, and report the others. A file that a cell names must lie by `path`."""
    names = parameters.headings(chosen)
    columns = [(parts, names[word], parameters[names[word]]) for word, parts in roster.columns.items() if word in names]
    copies_column = next((parts[0] for word, parts in roster.columns.items() if word in COPIES), None)
    seats = {seat for _, spec in parameters.lists() for seat in spec.fills}
    text_parameters = {name for _, name, spec in columns if spec.kind == "text"}
    requests, problems = [], []
    for number, cells in roster.rows:
        place, copies = Place(roster.source, number), 1
        values: Values = {}
        try:
            for parts, name, spec in columns:
                cell = cells[parts[0]] if len(parts) == 1 else join_name_parts(cells, parts)
                if not isinstance(cell, WorkbookCell):
                    if (
                        name in text_parameters
                        and 0 < len(cell) <= MAX_VALUE_LENGTH
                        and cell.isprintable()
                        and "  " not in cell
                    ):
                        values[name] = cell  # nearly every cell, and tidied already
                        continue
                    if cell:
                        values[name] = spec.convert(cell)
                elif name not in seats:
                    values.update(_values_from_workbook_cell(name, spec, cell))
                elif cell and not continues_merged_cell(cells, parts[0]):  # a name merged over two seats takes one
                    values[name] = spec.convert(cell)
                if spec.kind == "file" and name in values:
                    values[name] = str(files.path_within(values[name], path, path.parent))
            name = COPIES[0]
            if copies_column is not None and stored(cells[copies_column]):
                copies = units.parse_whole(stored(cells[copies_column]), 0, MAX_COPIES)
        except BadValueError as failure:
            problems.append(_with_group_hint(failure, name, parameters).at(place, column_term(name)))
        else:
            requests.append(CopyRequest(values, copies, place))
    report.add(*merge_similar(problems))
    return requests


def without_those_who_sit_out(parameters: Parameters, roster: Roster, requests: list[CopyRequest]) -> list[CopyRequest]:
    """Return the requests without a plan's rows for sitting out, unless the layout has a parameter for that."""
    column = next((parts[0] for word, parts in roster.columns.items() if word in SITS_OUT), None)
    if column is None or not parameters.names().keys().isdisjoint(SITS_OUT):
        return requests
    sitting_out_rows = {number for number, cells in roster.rows if cells[column]}
    seats = {seat for name, spec in parameters.lists() for seat in (name, *spec.fills)}
    round_name = round_parameter(parameters)

    def is_empty(request: CopyRequest) -> bool:
        if seats:
            return seats.isdisjoint(request.values)
        return request.values.keys() <= {round_name, stored_name(round_name)}

    return [
        request
        for request in requests
        if not (request.row and request.row.line in sitting_out_rows and is_empty(request))
    ]


def _values_from_workbook_cell(name: str, spec: ParameterSpec, cell: WorkbookCell) -> Values:
    """Return what a formatted cell gives a parameter: what it shows, what it stores, or for a text both."""
    if spec.kind in _KINDS_TAKING_STORED_VALUE:
        return {name: spec.convert(cell.stored)} if cell.stored else {}
    if not cell:
        return {}
    if spec.kind == "choice":
        with suppress(BadValueError):
            return {name: spec.convert(cell)}
        return {name: spec.convert(cell.stored)}
    if spec.kind == "text" and cell.stored != cell:
        return {name: spec.convert(cell), stored_name(name): spec.convert(cell.stored)}
    return {name: spec.convert(cell)}


def _with_group_hint(failure: BadValueError, name: str, parameters: Parameters) -> BadValueError:
    """Return the error with a hint of --group, if a column "Players" has names where their number belongs."""
    for _list, spec in parameters.lists():
        if name == spec.counted_by and isinstance(failure, units.NotANumberError):
            group_hint = _("to seat these as names, add --group {seats}", seats=parameters.usual_group(spec))
            return BadValueError(failure.message, Joined("; ", [failure.hint, group_hint]))
    return failure


def complete_rows(
    parameters: Parameters, set_values: Values, rows: list[CopyRequest], report: Report
) -> list[CopyRequest]:
    """Return the rows with the values from --set added, and the names of each list given to its seats."""
    lists = parameters.lists()
    required = [name for name, spec in parameters.items() if spec.required]
    requests, problems = [], []
    for row in rows:
        try:
            values = parameters.settle(set_values, row.values, lists)
        except BadValueError as failure:
            problems.append(failure.at(row.row))
            continue
        requests.append(CopyRequest(values, row.copies, row.row))
        for name in required:
            if row.copies and not values.get(name):
                hint = _(
                    "fill it in, under the heading {name}; or give all such rows one with {option}=VALUE",
                    name=name,
                    option=flag(f"set {name}"),
                )
                problems.append(
                    Problem(_("{name} is required, and the row has none", name=parameter_term(name)), row.row, hint)
                )
    report.add(*merge_similar([*problems, *_displaced_names(parameters, rows)]))
    return requests


def _displaced_names(parameters: Parameters, rows: list[CopyRequest]) -> Iterator[Problem]:
    """Yield a warning for each name in a list that is lost because the row also has a cell for its seat."""
    for name, spec in parameters.lists():
        for values, _copies, place, _gathered in rows:
            if name in values and not values.keys().isdisjoint(spec.fills):
                seated = {values.get(seat) for seat in spec.fills}
                for seat, item in zip(spec.fills, list_items(values[name]), strict=False):
                    if seat in values and item not in seated:
                        message = _(
                            "{item} in {name} is left out, as the row also gives {seat}",
                            item=quoted(item),
                            name=name,
                            seat=seat,
                        )
                        yield Problem(
                            message, place, _("put all of the row's names in {name}, or none", name=name), "warning"
                        )


def round_parameter(parameters: Parameters) -> str:
    """Return the name of the parameter that holds the round, or "" if there is none."""
    names = parameters.names()
    return next((names[word] for word in ROUND if word in names), "")


def report_repeated_names(parameters: Parameters, requests: list[CopyRequest], source: str, report: Report) -> None:
    """Report players who have more than one seat in a round."""
    for name, spec in parameters.lists():
        everyone = [player_key(values[seat]) for values, *_ in requests for seat in spec.fills if seat in values]
        if len(set(everyone)) == len(everyone):
            continue
        per_group = {name, *spec.fills, spec.counted_by, spec.numbered_by, stored_name(spec.numbered_by)}
        round_name = round_parameter(parameters)
        seats = []
        for values, copies, place, _gathered in requests:
            if place and copies:
                occasion = frozenset(item for item in values.items() if item[0] not in per_group)
                for seat in spec.fills:
                    if seat in values:
                        seats.append(Seat(place.line, values[seat], values.get(round_name, ""), occasion))
        report.add(*seated_twice(seats, source))
