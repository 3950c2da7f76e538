"""This module turns what is typed in a form into the options of `build`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.job.description import COPIES_HEADING, list_items
from printgen.job.inputs.list_files import names_in_lines
from printgen.job.job import Job
from printgen.job.request import read_job
from printgen.messages.message import _
from printgen.messages.problems import Report, quoted, usage_error
from printgen.model.declaration import Choices
from printgen.web.forms import sheet_preview
from printgen.web.forms.corrections import corrected_rows
from printgen.web.forms.fields import Field, label_of
from printgen.web.forms.form import ONLY_NAME, ONLY_VALUES, Form
from printgen.web.forms.sheet_preview import TO_SEAT, UNUSED, SheetPreview
from printgen.web.server.uploads import Uploads

Typed = Mapping[str, str]  # by the fields' names; a field that is left out has its default
_NAMES_FILE = "names.txt"


@dataclass
class BuildRequest:
    """A request has the layout or job and the options that `printgen build` would be given."""

    name: str
    options: dict[str, Any] = field(default_factory=dict)
    uploads: list[Path] = field(default_factory=list)  # the uploaded files that the options name

    def job(self, report: Report) -> Job:
        return read_job([self.name], self.options, report)


def column_meanings(form: Form) -> Choices:
    """Return the choices in the menu that says what a spreadsheet's column holds."""
    labels = {name: label_of(name, spec) for name, spec in form.job.parameters.items()}
    for number, seat in enumerate(form.job.parameters[form.seats.names].fills if form.seats else (), 1):
        if seat in labels and not form.job.parameters[seat].label:
            labels[seat] = _("Player {number}", number=number)
    to_seat = [(TO_SEAT, _("Names to seat"))] if form.seats else []
    return ((UNUSED, _("Not used")), *to_seat, *labels.items(), (COPIES_HEADING, _("Copies")))


def read_spreadsheet(form: Form, typed: Typed, uploads: Uploads) -> SheetPreview | None:
    """Return the chosen spreadsheet with the person's corrections, or None if none is chosen."""
    if not typed.get("data"):
        return None
    language = typed.get("lang") or form.user_defaults.get("lang", "en")
    each_has_name = all("name" in layout.parameters for layout in form.job.layouts)
    language = language if language in form.job.layouts[0].languages else "en"
    preview = sheet_preview.read_preview(
        uploads.path(typed["data"], "data"), language, form.job.parameters, bool(form.seats), each_has_name
    )
    return preview.corrected(typed, [meaning for meaning, _label in column_meanings(form)])


def read_build_request(form: Form, typed: Typed, spreadsheet: SheetPreview | None, uploads: Uploads) -> BuildRequest:
    """Return what the form asks for. Only the form's fields are read, and a file only by its token."""
    request = BuildRequest(form.entry.name, {**form.user_defaults, "set": {}})
    values = {
        form_field.name: value
        for form_field in form.fields
        if (value := _changed_value(form_field, typed, uploads)) is not None
    }
    group, only_name = values.pop("group", ""), values.pop(ONLY_NAME, "number")
    names = typed_names(values.pop(f"set {form.seats.names}", "")) if form.seats else []
    if only := list_items(values.pop(ONLY_VALUES, "")):
        request.options["only"] = {only_name: only}
    values.pop("data", None)
    for name, value in values.items():
        if name.startswith("set "):
            request.options["set"][name.removeprefix("set ")] = value
        else:
            request.options[name] = value
    _add_players(request, form, names, group, spreadsheet, uploads)
    paths = [values.get(form_field.name) for form_field in form.fields if form_field.takes_file] + [
        request.options.get("data")
    ]
    request.uploads = [Path(path) for path in paths if path and uploads.holds(Path(path))]
    return request


def typed_names(text: str) -> list[str]:
    """Return the names in a text that has one on each line, or all on one line with commas between them."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    return list_items(lines[0]) if len(lines) == 1 else names_in_lines(lines)


def keep_names(names: list[str], uploads: Uploads) -> Path:
    """Save typed names as if they were an uploaded list, and return its path."""
    return uploads.keep(_NAMES_FILE, "".join(f"{name}\n" for name in names).encode(errors="replace"))


def _changed_value(form_field: Field, typed: Typed, uploads: Uploads) -> str | None:
    """Return the field's value, or None if it still has its default."""
    value = typed.get(form_field.name, form_field.default).strip()
    may_be_emptied = form_field.name.startswith("set ") and form_field.control in ("text", "lines")
    if value == form_field.default or not (value or may_be_emptied):
        return None
    if form_field.takes_file:
        return str(uploads.path(value, form_field.name))
    offered = {"menu": [choice for choice, _label in form_field.choices], "switch": form_field.switch_values}.get(
        form_field.control
    )
    if offered and value not in offered:
        raise usage_error(
            _("{value} is not among the choices", value=quoted(value)), _("choose again"), form_field.name
        )
    return value


def _add_players(
    request: BuildRequest, form: Form, names: list[str], group: str, spreadsheet: SheetPreview | None, uploads: Uploads
) -> None:
    """Add the names and the spreadsheet to the request. A few names share a sheet, and more are seated."""
    options, seats = request.options, form.seats
    is_seated = bool(seats and len(names) > int(group or seats.most))
    if spreadsheet:
        is_seated = spreadsheet.is_list_of_names
        rows = corrected_rows(spreadsheet, form.job.parameters, uploads, names if is_seated else ())
        options["data"], options["column"] = str(rows.data), rows.column
    elif is_seated:
        options["data"] = str(keep_names(names, uploads))
    if seats is None:
        return
    if is_seated:
        options["group"] = group or str(seats.usual)
        return
    if names:
        has_commas = any("," in name for name in names)
        options["set"][seats.names] = ";".join(names) + ";" if has_commas else ",".join(names)
    if 0 < len(names) < seats.least:  # the other seats get lines to write on, so the first name is no error
        group = group or str(seats.least)
    if group and seats.counted_by:
        options["set"][seats.counted_by] = group
