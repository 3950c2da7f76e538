"""Groups of people to the values of one layout's parameters."""

from collections.abc import Sequence

from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.inputs.row_values import CopyRequest, round_parameter
from printgen.messages.message import _
from printgen.messages.problems import Place, Report, flag, quoted
from printgen.rosters.name_list import Person
from printgen.rosters.seating import Seat, seated_twice


def dealt(parameters: Parameters) -> set[str]:
    """Every folded way to write the parameters that --group sets."""
    own = {name for _, spec in parameters.lists()[:1] for name in (*spec.fills, spec.numbered_by)}
    return {word for word, name in parameters.names().items() if name in own}


def rows_for_groups(
    parameters: Parameters, given: Values, groups: list[Sequence[Person]], source: str, report: Report
) -> list[CopyRequest]:
    rows = [CopyRequest({}, 1, Place(source, group[0].row, last_row=group[-1].row)) for group in groups]
    for list_name, spec in parameters.lists()[:1]:
        for number, (group, row) in enumerate(zip(groups, rows, strict=True), 1):
            row.values.update(zip(spec.fills, (person.name for person in group), strict=False))
            if spec.counted_by and len(group) > len(spec.fills):
                row.values[spec.counted_by] = str(len(group))
            if spec.numbered_by:
                row.values[spec.numbered_by] = str(number)
        for name, value in given.items():
            overridden = name == list_name or any(row.values.get(name, value) != value for row in rows)
            if value and overridden:
                option = f"set {name}"
                message = _(
                    "{option}: {value} is left out, as --group fills and numbers the groups itself",
                    option=flag(option),
                    value=quoted(value),
                )
                report.warn(message, hint=_("leave out {option}", option=flag(option)), causes=(option,))
        round_name = given.get(round_parameter(parameters), "")
        seats = [Seat(person.row, person.name, round_name) for group in groups for person in group]
        report.add(*seated_twice(seats, source))
    return rows
