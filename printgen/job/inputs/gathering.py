"""One order for each row to one for each group of rows, where a layout or an output gathers them."""

from collections.abc import Iterable

from printgen.definition.edition import Edition
from printgen.definition.gathering import COUNT, OTHERS, ROWS_KEY, GatherSpec, Group, in_groups
from printgen.definition.spec.parameters import Parameters, ParameterSpec, Values, stored_name
from printgen.job.inputs.row_values import CopyRequest, CopyRequests
from printgen.job.job import Output
from printgen.messages.message import Joined, _
from printgen.messages.problems import Place, layout_term, parameter_term
from printgen.rosters.row_lists import rows_named


def with_parameters_to_gather_by(edition: Edition, output: Output, job: Iterable[Edition]) -> Parameters:
    """An output may gather by a column that its own layout has no use for, as rules do by table."""
    own, spec = edition.layout.parameters, output.gather
    if spec is None:
        return own
    known = {name: other for fellow in job for name, other in fellow.layout.parameters.items()} | own
    names = [*spec.keys_of_groups, *(name.removeprefix("-") for name in spec.sort), *filter(None, [spec.alias])]
    parameters = Parameters(own)
    for name in names:
        borrowed = parameters.setdefault(name, known.get(name, ParameterSpec()))
        names += [other for other in (*borrowed.fills, borrowed.counted_by) if other and other not in names]
    return parameters


def gathered(orders: CopyRequests, spec: GatherSpec, parameters: Parameters, edition: Edition) -> CopyRequests:
    """`parameters` may have more than the layout's: those that the output gathers by."""
    listed = [order for order in orders.orders if order.copies and (order.row or _has_names(order, parameters))]
    if not listed:
        return orders
    columns = orders.varying | parameters.affected_by(name for name in listed[0].values if _is_seat(name, parameters))
    if spec.alias and not any(order.values.get(name) for order in listed for name in spec.columns(parameters)):
        return orders  # the rows give the value itself, or nothing to gather by
    defaults = edition.defaults()
    rows = [{name: order.values.get(name, defaults.get(name, "")) for name in sorted(columns)} for order in listed]
    groups = in_groups(rows, spec, spec.alias, parameters, edition.language)
    if not groups:
        groups = in_groups(rows, GatherSpec(each=("all",)), "", parameters, edition.language)
    _tell_of_rows_left_out(listed, groups, spec, edition)
    constant = {name: value for name, value in listed[0].values.items() if name not in columns}
    added = {ROWS_KEY, *edition.layout.asks_of_rows, spec.alias} - {""}
    made = []
    for number, group in enumerate(groups):
        values: Values = constant | group.values | {ROWS_KEY: str(number)}
        if OTHERS not in parameters and OTHERS not in added:
            values.pop(OTHERS, None)
        if COUNT in added:
            values[COUNT] = str(len(group.indexes))
        first, last = listed[group.indexes[0]], listed[group.indexes[-1]]
        place = first.row and last.row and Place(first.row.file, first.row.line, last_row=last.row.line)
        copies = first.copies if spec.each == ("row",) else 1
        made.append(CopyRequest(values, copies, place, group.rows))
    pooled = set() if spec.each == ("row",) else columns - {spec.alias}
    if len(spec.keys_of_groups) == 1 and not parameters[spec.each[0]].fills:
        pooled -= {spec.each[0], stored_name(spec.each[0])}
    return CopyRequests(made, columns | added, frozenset(pooled))


def _is_seat(name: str, parameters: Parameters) -> bool:
    return any(name in spec.fills for _, spec in parameters.lists())


def _has_names(order: CopyRequest, parameters: Parameters) -> bool:
    """Names from --set count as one row."""
    return any(_is_seat(name, parameters) for name in order.values)


def _tell_of_rows_left_out(listed: list[CopyRequest], groups: list[Group], spec: GatherSpec, edition: Edition) -> None:
    used = {index for group in groups for index in group.indexes}
    left_out = [order for index, order in enumerate(listed) if index not in used]
    # Whoever sits out has no table, and is not missed at one.
    places = [order.row for order in left_out if order.row and not order.values.get("sits-out")]
    if places:
        lacking = Joined(_(" or "), map(parameter_term, spec.each))
        layout, rows = layout_term(edition.layout.name), rows_named([place.line for place in places])
        message = _("{layout} leaves out {rows}, with no {lacking}", layout=layout, rows=rows, lacking=lacking)
        has_names = any(_has_names(order, edition.layout.parameters) for order in left_out if order.row in places)
        tell = edition.report.warn if has_names else edition.report.note
        tell(message, places[0], _("fill in the {lacking} in every row", lacking=lacking))
