"""These views show an occasion's form, and save each change in it."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Blueprint, Response, abort, g, render_template, request

from printgen.job.limits import MAX_MEGABYTES
from printgen.messages.message import LayoutLabel, Message, _
from printgen.messages.problems import PrintgenError
from printgen.messages.translation import translated
from printgen.model.files import MB
from printgen.occasions.names import safe_file_name
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.store import Opened
from printgen.web.forms.edits import with_typed, with_value
from printgen.web.forms.fields import Field, label_of
from printgen.web.forms.form import Form, ItemForm, form_of
from printgen.web.forms.players import saved_list
from printgen.web.server.site import answer, language, site
from printgen.web.views.opened import opened_or_404
from printgen.web.views.problems import ProblemPresenter

views = Blueprint("occasion", __name__)
_PLAYERS_FIELD = Field("data", _("Players"), own_id="players")


@views.get("/occasion/<key>/")
def page(key: str) -> str:
    opened = opened_or_404(key)
    return render_template("occasion.html", key=key, opened=opened, occasion=opened.occasion, form=form_of(opened))


@views.post("/occasion/<key>/field")
def change(key: str) -> dict[str, Any]:
    """Save one field alone, so that what two tabs change is merged."""
    text = request.form.get("value", "")
    return _saved(key, request.form.get("field", ""), lambda form, field: (with_typed(form, field, text), {}))


@views.post("/occasion/<key>/field-file")
def change_file(key: str) -> dict[str, Any]:
    """Save a field's file in a folder of its own, in place of the earlier one. Without a name, only remove that."""
    opened = opened_or_404(key)
    chosen = form_of(opened).fields.get(request.args.get("field", ""))
    if chosen is None or not chosen.takes_file:
        abort(404)
    request.max_content_length = MAX_MEGABYTES[chosen.control] * MB
    name, data = request.args.get("name"), request.get_data()

    def edit(form: Form, field: Field) -> tuple[Occasion, dict[str, bytes | None]]:
        folder = safe_file_name(f"{field.item} {field.option.removeprefix('set ')}")
        path = f"files/{folder}/{safe_file_name(name)}" if name else ""
        files: dict[str, bytes | None] = {f"files/{folder}/{field.value}": None} if field.value else {}
        return with_value(form, field, path), files | ({path: data} if path else {})

    return _saved(key, chosen.name, edit)


def _saved(
    key: str, name: str, edit: Callable[[Form, Field], tuple[Occasion, Mapping[str, bytes | None]]]
) -> dict[str, Any]:
    """Save an edit, and answer with the values that it changed, or with why it was refused."""
    with site().occasions.lock:
        opened = opened_or_404(key)
        before = form_of(opened)
        field = before.fields.get(name)
        if field is None:  # another tab, or the layout's author, has taken it away
            return {"failed": False, "reload": True, "values": {}}
        try:
            occasion, files = edit(before, field)
            if occasion != before.occasion or files:
                opened = site().occasions.change(key, lambda _earlier: occasion, files)
        except PrintgenError as failure:
            entry = next((entry for entry in before.items if entry.name == field.item), None)
            shown = form_presenter(opened, before, entry).present(failure.problems)
            return answer({}, [problem._replace(field=field) for problem in shown])
    after = form_of(opened)
    earlier, fields = before.fields, after.fields
    values = {
        other.id: other.value
        for other in fields.values()
        if other.name in earlier and (other.value != earlier[other.name].value or (other.name == name and files))
    }
    title = after.title if isinstance(after.title, str) else translated(after.title, language())
    return {"failed": False, "reload": name in ("game", "together"), "values": values, "title": title}


@views.before_app_request
def _note_revision() -> None:
    """With the revisions before and after its own change, a tab can tell whether another has made one."""
    g.revision = _revision() if request.method == "POST" else ""


@views.after_app_request
def _tell_revisions(response: Response) -> Response:
    if g.get("revision"):
        response.headers.update({"Revision-Before": g.revision, "Revision-After": _revision()})
    return response


def _revision() -> str:
    key = (request.view_args or {}).get("key")
    try:
        return site().occasions.open(key).revision if key else ""
    except (LookupError, PrintgenError):
        return ""


def occasion_presenter(opened: Opened) -> ProblemPresenter:
    return form_presenter(opened, form_of(opened))


def form_presenter(opened: Opened, form: Form, shown: ItemForm | None = None) -> ProblemPresenter:
    """Return a presenter that puts each problem at its field. Of several items' fields, it takes the shown item's."""
    entries = [*([shown] if shown else []), *form.ticked]
    candidates = [field for entry in entries for field in (entry.copies, *entry.settings.all_fields)]
    candidates = [*candidates, *form.about, *form.paper.all_fields, *form.shared.all_fields]
    fields: dict[str, Field] = {}
    # A field that has been given a value is more likely at fault than one that has its default.
    for field in sorted(candidates, key=lambda field: field.value == field.default):
        fields.setdefault(field.option, field)
    labels: dict[str, Message | str] = {}
    for entry in reversed(entries):
        if isinstance(entry.item.data, str) and entry.item.data:
            fields[str(opened.folder / entry.item.data)] = fields["column"] = entry.tick
        if job := entry.description:
            labels |= {f"set {name}": label_of(name, spec) for name, spec in job.parameters.items()}
            labels[f"layout {job.layouts[0].name}"] = LayoutLabel(job.layouts[0].file.label or job.layouts[0].name)
            for name in (job.seats.names, *job.parameters[job.seats.names].fills) if job.seats else ():
                fields.setdefault(f"set {name}", _PLAYERS_FIELD)
    for option, field in fields.items():
        if option == field.option:
            labels[option] = field.label
            labels |= {f"{option}={value}": label for value, label in field.choices}
    for name in filter(None, (form.occasion.players, form.occasion.plan)):
        fields[str(opened.folder / name)] = _PLAYERS_FIELD
    fields |= {"data": _PLAYERS_FIELD, "group": _PLAYERS_FIELD} | _fields_by_file(opened, form)
    return ProblemPresenter(language(), site().uploads, fields, labels, opened.folder, saved_list(opened))


def _fields_by_file(opened: Opened, form: Form) -> dict[str, Field]:
    """Return the field that each chosen file came from, by the file's path."""
    items = {entry.name: entry.item for entry in form.items}
    fields = {}
    for field in form.fields.values():
        holder: Item | Occasion = items.get(field.item) or form.occasion
        name = holder.values.get(field.option.removeprefix("set ")) or holder.options.get(field.option)
        if field.takes_file and isinstance(name, str):
            fields[str(opened.folder / name)] = field
    return fields
