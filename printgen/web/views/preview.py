"""These views show one page of an occasion's paper, and tell a tab when it has gone out of date."""

import base64
from typing import Any

from flask import Blueprint, abort, render_template, request

from printgen.job.job import Output
from printgen.job.proof import proof_of
from printgen.messages.message import NO_MESSAGE, Message, _
from printgen.messages.problems import PrintgenError, Report
from printgen.messages.translation import translated
from printgen.occasions.starting import game_of
from printgen.web.forms.form import ItemForm, form_of
from printgen.web.server.builds import BuildProgress, StoppedError
from printgen.web.server.site import answer, language, site
from printgen.web.views.occasion import form_presenter
from printgen.web.views.opened import opened_or_404

views = Blueprint("preview", __name__)
_PROOF_PIXELS = 1500  # on the longer side, enough for a sharp screen


@views.get("/occasion/<key>/proof")
def proof(key: str) -> dict[str, Any]:
    """Answer with a picture of one page, the advice and any problems. `item` asks for an item by its name."""
    opened, report, progress = opened_or_404(key), Report(), BuildProgress()
    _stop_earlier_proof(progress)
    form = form_of(opened)
    edition, page = _whole_number("edition", 0), _whole_number("page", 1)
    for number, entry in enumerate(form.ticked):
        if entry.name == request.args.get("item") and number != edition:
            edition, page = number, 1
    presenter = form_presenter(opened, form, form.ticked[edition] if edition < len(form.ticked) else None)
    try:
        job = opened.job(report)
        shown = proof_of(job, edition, page, report, progress)
    except PrintgenError as failure:
        parts = {} if form.ticked else {"proof": "", "pager": ""}
        return answer(parts, presenter.present(report.problems_with(failure)))
    except StoppedError:
        abort(409)  # the tab has asked anew, and will not look at this
    png = base64.b64encode(shown.picture(_PROOF_PIXELS)).decode()
    parts = {
        "proof": render_template("parts/proof.html", proof=shown, png=png),
        "pager": render_template("parts/pager.html", proof=shown),
        "advice": render_template("parts/advice.html", advice=presenter.translate(shown.advice)),
    }
    for entry, output in zip(form.ticked, job.outputs, strict=False):
        parts[f"{entry.copies.id}-help"] = translated(_what_is_counted(entry, output), language())
    view = {"edition": shown.edition, "page": shown.page}
    return answer(parts, presenter.present(report.problems), view=view, idle=form.idle_field_ids)


@views.get("/occasion/<key>/state")
def state(key: str) -> dict[str, str]:
    """Answer with the revision, or with none if the occasion is gone or damaged, which its screen then explains."""
    try:
        return {"revision": site().occasions.open(key).revision}
    except (LookupError, PrintgenError):
        return {"revision": ""}


def _stop_earlier_proof(progress: BuildProgress) -> None:
    """Stop the tab's other proof, unless it was asked for later and has overtaken this one on the way."""
    asked = _whole_number("asked", 0)
    if replaced := site().proofs.put(request.args.get("tab", ""), (asked, progress)):
        other_asked, other = replaced
        if other_asked <= asked:
            other.is_stopped = True


def _what_is_counted(entry: ItemForm, output: Output) -> Message:
    """Return the words under an item's number. With a list or a plan, that is not the number in all."""
    if output.data is None:
        return NO_MESSAGE
    return _("For each table") if game_of(entry.item.layout) and not entry.item.data else _("Of each")


def _whole_number(name: str, least: int) -> int:
    """Return the number that the request has under this name, or `least` if it has none or a lower one."""
    text = request.args.get(name, "")
    return max(least, int(text)) if text.isdecimal() and len(text) < 10 else least
