"""This module decides which of a job's parameters get a field, and under which heading."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from printgen.job.description import JobDescription, Layout, Seats, default_values, seat_parameters
from printgen.job.options import OPTIONS
from printgen.messages.message import NO_MESSAGE, LayoutLabel, Message, _
from printgen.messages.problems import Report
from printgen.model.spans import normalise_name
from printgen.web.forms.fields import SPREADSHEET_FIELD, Field, numbers, option_field, parameter_field


def parameter_sections(job: JobDescription, language: str) -> dict[Message, list[Field]]:
    """Return the parameters' fields by their heading. Those under the empty heading are not folded away.

    In a job, the parameters that most layouts leave unfolded come first. One that only a later layout has goes under
    that layout's label, unless it names a section.
    """
    leading: dict[str, list[Field]] = {name: [] for name in _unfolded_in_most(job.layouts)}
    sections: dict[Message, list[Field]] = {}
    for layout, name, fields in _fields_of_parameters(job, language):
        if name in leading:
            leading[name] = fields
            continue
        heading = layout.parameters[name].section
        if not heading and layout is not job.layouts[0]:
            heading = layout.file.label or layout.name
        sections.setdefault(LayoutLabel(heading), []).extend(fields)
    leading_fields = [field for fields in leading.values() for field in fields]
    unfolded = leading_fields + sections.get(NO_MESSAGE, [])
    # A shared file declares large print ahead of a layout's own parameters, but people fill those in first.
    sections[NO_MESSAGE] = sorted(unfolded, key=lambda field: field.name == "set large-print")
    return sections


def _fields_of_parameters(job: JobDescription, language: str) -> Iterator[tuple[Layout, str, list[Field]]]:
    """Yield each parameter that a person would set, with the first layout that has it and its fields."""
    seats, job_values, file_names = job.seats, _values_set_by_job(job), _file_parameter_names(job.layouts)
    skipped = {seats.counted_by} if seats else set()
    if len(job.outputs) > 1:  # one field could not show the different values that the outputs have
        skipped.update(name for output in job.outputs for name in output.local_parameters)
    for layout in job.layouts:
        defaults = default_values(layout, language, Report())
        skipped |= seat_parameters(layout.parameters)
        for name, spec in layout.parameters.items():
            if name in skipped or spec.column_only:
                continue
            default = job_values.get(normalise_name(name), defaults.get(name, ""))
            field = parameter_field(name, spec, default)
            # A value goes to every layout, and none of them may take a typed text for the name of a file.
            if normalise_name(name) in file_names:
                field = replace(field, control="file", default="")
            yield layout, name, _seating_fields(field, layout, seats) if seats and name == seats.names else [field]
        skipped.update(layout.parameters)


def _values_set_by_job(job: JobDescription) -> dict[str, str]:
    values = {}
    for output in job.outputs:
        for name, value in output.options.get("set", {}).items():
            values[normalise_name(name)] = str(value)
    return values


def _file_parameter_names(layouts: list[Layout]) -> set[str]:
    """Return the normalised names and aliases of all parameters that take a file."""
    spellings = set()
    for layout in layouts:
        for spelling, name in layout.parameters.names().items():
            if layout.parameters[name].kind == "file":
                spellings.add(spelling)
    return spellings


def _unfolded_in_most(layouts: list[Layout]) -> list[str]:
    """Return the parameters that have no section in more than half of several layouts."""
    unfolded_by_layout = [
        [name for name, spec in layout.parameters.items() if not (spec.section or spec.column_only)]
        for layout in layouts
    ]
    counts = Counter(name for names in unfolded_by_layout for name in names)
    common = [name for name, count in counts.items() if count > max(1, len(layouts) / 2)]
    # The first layout may fold some of them away, so the order is that of the last layout that has them all.
    for names in reversed(unfolded_by_layout):
        if set(common) <= set(names):
            return sorted(common, key=names.index)
    return common


def _seating_fields(names_field: Field, layout: Layout, seats: Seats) -> list[Field]:
    """Return the fields for the players' names, a spreadsheet of them, and the size of the tables."""
    count_spec = layout.parameters.get(seats.counted_by)
    if count_spec and count_spec.column_only:  # such a layout, as the diploma, has no tables
        return [replace(names_field, help=_("One name on each line.")), SPREADSHEET_FIELD]
    automatic = _("As the names say, or {count}", count=seats.usual)
    table_sizes = (("", automatic), *numbers(seats.least, seats.most))
    return [names_field, SPREADSHEET_FIELD, replace(option_field(OPTIONS["group"]), choices=table_sizes)]
