"""The form for a layout or a job: its parameters' fields and its options' fields, arranged in sections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from printgen.job.description import JobDescription, Seats, describe_job, describe_layout, seat_parameters
from printgen.job.options import OPTIONS
from printgen.messages.message import NO_MESSAGE, LayoutLabel, Message, _
from printgen.messages.problems import Report
from printgen.web.forms.fields import (
    OPTION_LABELS,
    SPREADSHEET_FIELD,
    Field,
    label_of,
    option_field,
    printer_fields,
    top_fields,
)
from printgen.web.forms.parameter_sections import parameter_sections
from printgen.web.forms.shelf import CatalogueEntry

_MAX_MAIN_FIELDS = 8  # further parameters are folded away under "More"
ONLY_NAME, ONLY_VALUES = "only-name", "only"  # the two fields that make up --only


class Section(NamedTuple):
    heading: Message
    fields: list[Field]


@dataclass(frozen=True)
class Form:
    entry: CatalogueEntry
    job: JobDescription
    top_fields: list[Field]  # the options that every form begins with
    main_fields: list[Field]  # the parameters that are not folded away
    folded_sections: list[Section]
    user_defaults: Mapping[str, str]  # the person's usual paper and language, where the job does not give them

    @property
    def seats(self) -> Seats | None:
        return self.job.seats

    @property
    def fields(self) -> list[Field]:
        folded_fields = [field for section in self.folded_sections for field in section.fields]
        return [*self.main_fields, *self.top_fields, *folded_fields]

    def fields_by_option(self) -> dict[str, Field]:
        """Return the field that stands for each option that a problem can name."""
        fields = {field.name: field for field in self.fields}
        if "data" in fields:
            fields["column"] = fields["data"]
        if self.seats and (names_field := fields.get(f"set {self.seats.names}")):
            for seat in self.job.parameters[self.seats.names].fills:
                fields[f"set {seat}"] = names_field
            fields[f"set {self.seats.counted_by}"] = fields.get("group", names_field)
        return fields

    def labels(self) -> dict[str, Message | str]:
        """Return what the page calls each parameter, option, choice and layout, by the key of its `OptionName`."""
        labels: dict[str, Message | str] = {}
        for name, spec in self.job.parameters.items():
            labels[f"set {name}"] = label_of(name, spec)
        for field in self.fields:
            labels[field.name] = field.label
            for value, label in field.choices:
                labels[f"{field.name}={value}"] = label
        for layout in self.job.layouts:
            labels[f"layout {layout.name}"] = LayoutLabel(layout.file.label or layout.name)
        return labels


def form_of(entry: CatalogueEntry, usual_language: str, usual_paper: str, report: Report) -> Form:
    """Return the form for a layout or job, with the person's usual language and paper as its defaults."""
    job = describe_job(entry.path, report) if entry.is_job else describe_layout(entry.name, report)
    language = usual_language if usual_language in job.languages else job.languages[0]
    user_defaults = {}
    for name, value in {"lang": language, "paper": usual_paper}.items():
        if all(name not in output.options for output in job.outputs):
            user_defaults[name] = value
    job_defaults = {name: value for name, value in job.outputs[0].options.items() if isinstance(value, str)}
    defaults = job_defaults | user_defaults

    sections = parameter_sections(job, language)
    unfolded = sections.pop(NO_MESSAGE)
    main_fields, overflow = unfolded[:_MAX_MAIN_FIELDS], unfolded[_MAX_MAIN_FIELDS:]
    if overflow:
        sections = {_("More"): overflow, **sections}
    has_spreadsheet = any(SPREADSHEET_FIELD in fields for fields in (main_fields, *sections.values()))
    if job.parameters and not has_spreadsheet:
        if any(field.name == f"set {name}" for field in main_fields for name in _text_parameters(job)):
            main_fields.append(SPREADSHEET_FIELD)
        else:
            sections[_("One for each row of a spreadsheet")] = [SPREADSHEET_FIELD]
    if any(layout.picks for layout in job.layouts):
        main_fields.append(_with_default(option_field(OPTIONS["seed"]), defaults))
    sections[_("For the printer")] = [_with_default(field, defaults) for field in printer_fields()]
    sections[OPTION_LABELS["only"]] = _reprint_fields(job)

    top = [_with_default(field, defaults) for field in _top_fields(job.languages)]
    folded = [Section(heading, fields) for heading, fields in sections.items()]
    return Form(entry, job, top, main_fields, folded, user_defaults)


def _top_fields(languages: list[str]) -> list[Field]:
    """Return the fields at the top of a form, with these languages in the menu of languages."""
    menu = tuple((code, _language_name(code)) for code in languages)
    return [
        replace(field, default=languages[0], choices=menu) if field.name == "lang" else field for field in top_fields()
    ]


def _text_parameters(job: JobDescription) -> list[str]:
    """Return the parameters that take free text, except those that a list fills."""
    seats = seat_parameters(job.parameters)
    return [name for name, spec in job.parameters.items() if spec.kind in ("text", "list") and name not in seats]


def _reprint_fields(job: JobDescription) -> list[Field]:
    choices = {"number": _("Number")} | {name: label_of(name, job.parameters[name]) for name in _text_parameters(job)}
    return [
        Field(ONLY_NAME, _("Choose by"), "menu", "number", choices=tuple(choices.items())),
        Field(ONLY_VALUES, _("Print only these"), help=_("With commas between them, such as 2, 3.")),
    ]


def _with_default(field: Field, defaults: Mapping[str, str]) -> Field:
    """Return an option's field with the default that the job or the person's habits give it, if they give one."""
    value = defaults.get(field.name)
    if value is None or field.takes_file:
        return field
    if field.control == "switch":
        off, on = field.switch_values
        return replace(field, default=on if OPTIONS[field.name].parse(value) in (True, on) else off)
    if field.control != "menu":
        return replace(field, default=value)
    # The empty choice leaves the option out, so it could not undo what the job says.
    choices = tuple((choice, label) for choice, label in field.choices if choice)
    for choice, _label in choices:
        if choice.casefold() == value.casefold():
            return replace(field, default=choice, choices=choices)
    return replace(field, default=value, choices=(*choices, (value, value)))


def _language_name(code: str) -> str:
    try:
        return (Locale.parse(code, sep="-").display_name or code).capitalize()
    except (ValueError, UnknownLocaleError):
        return code
