"""This module has the notes about what was asked of the press, but does nothing for a layout."""

from collections.abc import Iterator

from printgen.job.job import Output
from printgen.messages.message import Message, _
from printgen.messages.problems import Problem, about, flag, layout_term
from printgen.model.units import Size
from printgen.press.batch import Batch
from printgen.press.options import Grid, PressOptions
from printgen.press.sheet_layout import SheetLayout


def idle_options(batch: Batch, layout: str) -> Iterator[Problem]:
    """Yield a note for each press option that leaves this batch as it would be without it."""
    press = batch.press
    if press.stack:
        if all(sheet_layout.up == 1 for sheet_layout in batch.pieces):
            yield _idle(layout, "stack", _("a sheet holds one piece"))
        elif all(len(pieces) <= sheet_layout.up for sheet_layout, pieces in batch.pieces.items()):
            yield _idle(layout, "stack", _("the pieces fit on one sheet"))
    if press.size and not any(_is_of_size(sheet_layout.piece, press.size) for sheet_layout in batch.pieces):
        yield _idle(layout, "size", _("the layout sets the size of its pieces"))
    if press.paper.is_piece:
        reason = _("each page is just its grid") if isinstance(press.up, Grid) else _("each page is just its piece")
        if press.margin != PressOptions.margin:
            yield _idle(layout, "margin", reason)
        if press.no_guides:
            yield _idle(layout, "no_guides", reason)
    if press.back_offset and press.side == "front" and batch.two_sided:
        yield _idle(layout, "back_offset", _("only the fronts are printed"))


def idle_for_want_of_backs(batch: Batch, output: Output, layout: str) -> Iterator[Problem]:
    """Yield a note for each option that is meant for backs, if this batch has none."""
    if batch.has_backs or batch.booklets:
        return
    press, reason = batch.press, _("the pieces have no backs")
    if press.fold == "gutter":
        yield _idle(layout, "fold", reason)
    if press.printer and press.side != "back":  # the rest then describes the printer, whatever is printed
        return
    if press.back_offset:
        yield _idle(layout, "back_offset", reason)
    if output.is_one_file:  # its sheets then get blank backs, to keep in step with the others
        return
    if press.duplex in ("long", "short"):
        yield _idle(layout, "duplex", reason)
    if press.side == "back":
        yield _note(layout, _("it has no backs, so it gets no file"))


def missing_check_rule(sheet_layout: SheetLayout, press: PressOptions, layout: str) -> Iterator[Problem]:
    """Yield a note if a piece's check rule is left out for want of room, and not because an option says so."""
    if (sheet_layout.to_edge or sheet_layout.is_exact) and not press.no_guides and press.fold != "booklet":
        yield _note(layout, _("the pieces fill the sheet, so the 50 mm rule is left out"))


def _is_of_size(piece: Size, size: Size) -> bool:
    return size in (piece, piece.turned())


def _idle(layout: str, option: str, reason: Message) -> Problem:
    return _note(layout, _("{option} changes nothing, as {reason}", option=flag(option), reason=reason))


def _note(layout: str, message: Message) -> Problem:
    return Problem(about(layout_term(layout), message), level="note")
