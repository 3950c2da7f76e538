"""This module serves --together: it checks that the outputs can share a booklet, and has them bound."""

from dataclasses import replace
from pathlib import Path

from printgen.job.job import Output
from printgen.job.options import OPTIONS
from printgen.messages.message import _
from printgen.messages.problems import flag, layout_term
from printgen.model.units import MM, Size
from printgen.press.batch import Batch
from printgen.press.binding import bound_as_one

# These hold for a whole sheet, which has pages of several layouts.
_OF_THE_SHEET = ("paper", "margin", "bleed", "crop_marks", "no_guides", "back_offset", "printer", "format", "dpi")
_LEEWAY = 1 * MM  # A5 is half a millimetre narrower than half of A4


def with_one_booklet(batches: list[tuple[Output, Batch]]) -> list[tuple[Output, Batch]]:
    """Return the batches with one booklet in place of those that go together."""
    bound = [(output, batch) for output, batch in batches if output.press.together]
    if not bound:
        return batches
    first, first_batch = bound[0]
    for output, batch in bound[1:]:
        _refuse_unlike_options(first, output)
        _refuse_unlike_pages(first_batch, batch, output)
    if first.is_one_file and any(output.destination != first.destination for output, _batch in bound):
        first = replace(first, destination=str(Path(first.destination).parent))  # its name is of one part only
    booklet = first, bound_as_one([batch for _output, batch in bound])
    return [
        booklet if batch is first_batch else (output, batch)
        for output, batch in batches
        if batch is first_batch or not output.press.together
    ]


def _refuse_unlike_options(first: Output, other: Output) -> None:
    for option in OPTIONS.values():
        if (option.is_per_file or option.name in _OF_THE_SHEET) and first.value_of(option) != other.value_of(option):
            message = _("the parts of one booklet cannot differ in {option}", option=flag(option.name))
            raise other.refusal(message, _("give them all the same"), "together")


def _refuse_unlike_pages(first: Batch, other: Batch, output: Output) -> None:
    one, another = _page_size(first), _page_size(other)
    if max(abs(one.width - another.width), abs(one.height - another.height)) > _LEEWAY:
        message = _(
            "a booklet's pages are of one size, but {layout} has {one} and {other_layout} has {other}",
            layout=layout_term(first.layouts[0]),
            one=one.in_mm,
            other_layout=layout_term(other.layouts[0]),
            other=another.in_mm,
        )
        raise output.refusal(message, _("give them the same size, or print one of them by itself"), "together")


def _page_size(batch: Batch) -> Size:
    return batch.booklet_layout.piece.oriented(landscape=False)
