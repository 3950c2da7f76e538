"""This module merges the requests of rows into one for each group, where a layout or an output gathers them."""

from collections.abc import Iterable

from printgen.definition.edition import Edition
from printgen.definition.gathering import COUNT, OTHERS, ROWS_KEY, GatherSpec, Group, in_groups
from printgen.definition.results import PLAYER_KEY
from printgen.definition.spec.parameters import Parameters, ParameterSpec, Values, stored_name
from printgen.job.inputs.copy_request import CopyRequest, CopyRequests
from printgen.job.job import Output
from printgen.messages.message import Joined, _
from printgen.messages.problems import Place, layout_term, parameter_term
from printgen.rosters.row_lists import rows_in_words


def with_parameters_to_gather_by(edition: Edition, output: Output, job: Iterable[Edition]) -> Parameters:
    """Return the layout's parameters, and those that the output gathers or sorts by.

    An output may gather by a column that its layout has no use for, as rules do by table. Such a parameter is
    borrowed from another layout in the job, or else it is plain text.
    """
    declared, spec = edition.layout.parameters, output.gather
    if spec is None:
        return declared
    in_job: dict[str, ParameterSpec] = {}
    for other_edition in job:
        in_job |= other_edition.layout.parameters
    needed = [*spec.keys_of_groups, *(name.removeprefix("-") for name in spec.sort)]
    if spec.alias:
        needed.append(spec.alias)
    parameters = Parameters(declared)
    for name in needed:
        parameter = parameters.setdefault(name, in_job.get(name, ParameterSpec()))
        # A list brings its seats and its count, which this loop reaches in turn.
        needed += [other for other in (*parameter.fills, parameter.counted_by) if other and other not in needed]
    return parameters


def gathered(requests: CopyRequests, spec: GatherSpec, parameters: Parameters, edition: Edition) -> CopyRequests:
    """Return one request for each group of rows. `parameters` includes those that the output gathers by."""
    # Names from --set count as one row.
    rows = [
        request for request in requests.requests if request.copies and (request.row or _has_names(request, parameters))
    ]
    if not rows:
        return requests
    if spec.alias and not any(row.values.get(name) for row in rows for name in spec.columns(parameters)):
        return requests  # The rows give the alias themselves, or have nothing to gather by.
    given_seats = _seats(parameters) & rows[0].values.keys()
    columns = requests.varying | parameters.affected_by(given_seats)
    groups = _groups(rows, columns, spec, parameters, edition)
    _report_rows_left_out(rows, groups, spec, edition)

    constants = {name: value for name, value in rows[0].values.items() if name not in columns}
    added_names = {ROWS_KEY, *edition.layout.asks_of_rows, spec.alias} - {""}
    if requests.results.players:
        added_names.add(PLAYER_KEY)
    group_requests = []
    for number, group in enumerate(groups):
        values: Values = constants | group.values | {ROWS_KEY: str(number)}
        if OTHERS not in parameters and OTHERS not in added_names:
            values.pop(OTHERS, None)
        if PLAYER_KEY not in added_names:
            values.pop(PLAYER_KEY, None)
        if COUNT in added_names:
            values[COUNT] = str(len(group.indexes))
        first, last = rows[group.indexes[0]], rows[group.indexes[-1]]
        copies = first.copies if spec.is_by_row else 1
        group_requests.append(CopyRequest(values, copies, _place_of_rows(first, last), group.rows))
    pooled = _pooled_columns(columns, spec, parameters)
    return CopyRequests(group_requests, columns | added_names, pooled, requests.results)


def _groups(
    rows: list[CopyRequest], columns: frozenset[str], spec: GatherSpec, parameters: Parameters, edition: Edition
) -> list[Group]:
    """Return the rows in groups. If none has a value to gather by, they all make one group."""
    defaults = edition.defaults()
    blank_row = {name: defaults.get(name, "") for name in sorted(columns)}
    table = [{name: row.values.get(name, default) for name, default in blank_row.items()} for row in rows]
    groups = in_groups(table, spec, spec.alias, parameters, edition.language, edition.report)
    return groups or in_groups(table, GatherSpec(each=("all",)), "", parameters, edition.language, edition.report)


def _pooled_columns(columns: frozenset[str], spec: GatherSpec, parameters: Parameters) -> frozenset[str]:
    """Return the columns in which a group merges the values of several rows, so that --only cannot match them."""
    if spec.is_by_row:
        return frozenset()
    common = {spec.alias}
    if len(spec.keys_of_groups) == 1 and not parameters[spec.each[0]].fills:
        common |= {spec.each[0], stored_name(spec.each[0])}
    return columns - common


def _place_of_rows(first: CopyRequest, last: CopyRequest) -> Place | None:
    if first.row is None or last.row is None:
        return None
    return Place(first.row.file, first.row.line, last_row=last.row.line)


def _seats(parameters: Parameters) -> set[str]:
    return {seat for _name, spec in parameters.lists() for seat in spec.fills}


def _has_names(request: CopyRequest, parameters: Parameters) -> bool:
    return not _seats(parameters).isdisjoint(request.values)


def _report_rows_left_out(rows: list[CopyRequest], groups: list[Group], spec: GatherSpec, edition: Edition) -> None:
    """Name the rows that are in no group. It is a warning if they hold people's names, and else a note."""
    used = {index for group in groups for index in group.indexes}
    # Whoever sits out has no table, and is not missed at one.
    left_out = [row for index, row in enumerate(rows) if index not in used and not row.values.get("sits-out")]
    places = [request.row for request in left_out if request.row]
    if not places:
        return
    lacking = Joined(_(" or "), map(parameter_term, spec.each))
    layout, row_numbers = layout_term(edition.layout.name), rows_in_words([place.line for place in places])
    message = _("{layout} leaves out {rows}, with no {lacking}", layout=layout, rows=row_numbers, lacking=lacking)
    has_names = any(request.row and _has_names(request, edition.layout.parameters) for request in left_out)
    add_problem = edition.report.warn if has_names else edition.report.note
    add_problem(message, places[0], _("fill in the {lacking} in every row", lacking=lacking))
