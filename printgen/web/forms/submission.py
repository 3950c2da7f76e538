"""What is typed in a material's form to the options of `build`, and so to a job."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.definition.spec.parameters import list_items
from printgen.job.job import Job
from printgen.job.request import read_job
from printgen.messages.message import _
from printgen.messages.problems import Report, quoted, usage_error
from printgen.model.declaration import Choices
from printgen.rosters.headings import COPIES
from printgen.web.forms import sheet_preview
from printgen.web.forms.corrections import corrected_rows
from printgen.web.forms.fields import Field, label_of
from printgen.web.forms.form import ONLY_NAME, ONLY_VALUES, Form
from printgen.web.forms.sheet_preview import TO_SEAT, UNUSED, SheetPreview
from printgen.web.server.uploads import Uploads

Typed = Mapping[str, str]  # by the fields' names; a field that is left out has its default
TYPED_NAMES = "names.txt"


@dataclass
class BuildRequest:
    """A command of `build`."""

    name: str
    options: dict[str, Any] = field(default_factory=dict)
    uploads: list[Path] = field(default_factory=list)  # those that the options name

    def job(self, report: Report) -> Job:
        return read_job([self.name], self.options, report)


def meanings_of(form: Form) -> Choices:
    """What a column can hold."""
    own = {name: label_of(name, spec) for name, spec in form.parameters.items()}
    for number, seat in enumerate(form.parameters[form.seats.names].fills if form.seats else (), 1):
        if seat in own and not form.parameters[seat].label:
            own[seat] = _("Player {number}", number=number)
    to_seat = [(TO_SEAT, _("Names to seat"))] if form.seats else []
    return ((UNUSED, _("Not used")), *to_seat, *own.items(), (COPIES[0], _("Copies")))


def read_spreadsheet(form: Form, typed: Typed, uploads: Uploads) -> SheetPreview | None:
    if not typed.get("data"):
        return None
    language = typed.get("lang") or form.spelt_out.get("lang", "en")
    each_has_name = all("name" in layout.parameters for layout in form.layouts)
    language = language if language in form.layouts[0].languages else "en"
    found = sheet_preview.read(
        uploads.path(typed["data"], "data"), language, form.parameters, bool(form.seats), each_has_name
    )
    return found.corrected(typed, [meaning for meaning, _label in meanings_of(form)])


def asked_in(form: Form, typed: Typed, spreadsheet: SheetPreview | None, uploads: Uploads) -> BuildRequest:
    """Only the form's own fields are read, and a file only by its token."""
    asked = BuildRequest(form.material.name, {**form.spelt_out, "set": {}})
    values = {one.name: value for one in form.fields if (value := _value(one, typed, uploads)) is not None}
    group, only_name = values.pop("group", ""), values.pop(ONLY_NAME, "number")
    names = typed_names(values.pop(f"set {form.seats.names}", "")) if form.seats else []
    if only := list_items(values.pop(ONLY_VALUES, "")):
        asked.options["only"] = {only_name: only}
    values.pop("data", None)
    for name, value in values.items():
        if name.startswith("set "):
            asked.options["set"][name.removeprefix("set ")] = value
        else:
            asked.options[name] = value
    _seat(asked, form, names, group, spreadsheet, uploads)
    paths = [values.get(one.name) for one in form.fields if one.takes_file] + [asked.options.get("data")]
    asked.uploads = [Path(path) for path in paths if path and uploads.holds(Path(path))]
    return asked


def typed_names(text: str) -> list[str]:
    """One on each line, or all on one line with commas between them."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    return list_items(lines[0]) if len(lines) == 1 else lines


def keep_names(names: list[str], uploads: Uploads) -> Path:
    return uploads.keep(TYPED_NAMES, "".join(f"{name}\n" for name in names).encode(errors="replace"))


def _value(one: Field, typed: Typed, uploads: Uploads) -> str | None:
    """None, if the field is as it was."""
    value = typed.get(one.name, one.default).strip()
    is_wording = one.name.startswith("set ") and one.control in ("text", "lines")
    if value == one.default or not (value or is_wording):
        return None
    if one.takes_file:
        return str(uploads.path(value, one.name))
    offered = {"menu": [choice for choice, _label in one.choices], "switch": one.switch_values}.get(one.control)
    if offered and value not in offered:
        raise usage_error(_("{value} is not among the choices", value=quoted(value)), _("choose again"), one.name)
    return value


def _seat(
    asked: BuildRequest, form: Form, names: list[str], group: str, spreadsheet: SheetPreview | None, uploads: Uploads
) -> None:
    """A few names go on one sheet, and more are seated at tables."""
    options, seats = asked.options, form.seats
    is_seated = bool(seats and len(names) > int(group or seats.most))
    if spreadsheet:
        is_seated = spreadsheet.is_list_of_names
        rows = corrected_rows(spreadsheet, form.parameters, uploads, names if is_seated else ())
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
    if 0 < len(names) < seats.least:  # the first name typed is no mistake: the others get lines
        group = group or str(seats.least)
    if group and seats.counted_by:
        options["set"][seats.counted_by] = group
