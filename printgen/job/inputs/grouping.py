"""This module turns the groups of people that --group makes into values for a layout's parameters."""

from collections.abc import Sequence

from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.inputs.copy_request import CopyRequest
from printgen.job.inputs.row_values import round_parameter
from printgen.messages.message import _
from printgen.messages.problems import Place, Report, flag, quoted
from printgen.rosters.name_list import Person
from printgen.rosters.seating import Seat, seated_twice


def names_set_by_group(parameters: Parameters) -> set[str]:
    """Return the normalised names and aliases of the parameters that --group sets."""
    filled_by_group = {name for _name, spec in parameters.seated_lists() for name in (*spec.fills, spec.numbered_by)}
    return {word for word, name in parameters.names().items() if name in filled_by_group}


def requests_for_groups(
    parameters: Parameters, set_values: Values, groups: list[Sequence[Person]], source: str, report: Report
) -> list[CopyRequest]:
    """Return a request for each group, with its names and its number. Warn of values from --set that lose out."""
    rows = [CopyRequest({}, 1, Place(source, group[0].row, last_row=group[-1].row)) for group in groups]
    for list_name, spec in parameters.seated_lists():
        for number, (group, row) in enumerate(zip(groups, rows, strict=True), 1):
            row.values.update(zip(spec.fills, (person.name for person in group), strict=False))
            if spec.counted_by and len(group) > len(spec.fills):
                row.values[spec.counted_by] = str(len(group))
            if spec.numbered_by:
                row.values[spec.numbered_by] = str(number)
        for name, value in set_values.items():
            overridden = name == list_name or any(row.values.get(name, value) != value for row in rows)
            if value and overridden:
                option = f"set {name}"
                message = _(
                    "{option}: {value} is left out, as --group fills and numbers the groups itself",
                    option=flag(option),
                    value=quoted(value),
                )
                report.warn(message, hint=_("leave out {option}", option=flag(option)), causes=(option,))
        round_name = set_values.get(round_parameter(parameters), "")
        seats = [Seat(person.row, person.name, round_name) for group in groups for person in group]
        report.add(*seated_twice(seats, source))
    return rows
