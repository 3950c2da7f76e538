"""A proof is one page of a job. Of a long job, only the first copies and those on that page are composed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printgen.definition.layout import Layout
from printgen.job.batching.diagnosis import build_batch
from printgen.job.build import copies_by_edition
from printgen.job.checks import refuse_without_backs
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.copy_request import CopyRequest
from printgen.job.inputs.selection import Selection
from printgen.job.job import Job
from printgen.job.together import with_one_booklet
from printgen.messages.message import Message
from printgen.messages.problems import Report
from printgen.model.progress import Progress, no_progress
from printgen.model.sheets import Page, Pending
from printgen.press.advice import advice
from printgen.press.placing import place
from printgen.render.document import Metadata
from printgen.render.pdf import render
from printgen.render.png import first_page_picture

_FIRST_ROWS = 200  # so many rows' worth of copies are always composed


class Proof(NamedTuple):
    layouts: list[Layout]  # one for each edition that prints anything, or just the first if all are one booklet
    edition: int  # the one shown, counted from 0
    pdf: bytes  # of one page
    page: int  # counted from 1
    pages: int
    is_estimate: bool  # `pages` takes the rows that were not composed to be like the first
    advice: Message

    def picture(self, longest_side: int) -> bytes:
        """Return the page as a PNG, with so many pixels on its longer side."""
        return first_page_picture(self.pdf, longest_side)


def proof_of(job: Job, edition: int, page: int, report: Report, progress: Progress = no_progress) -> Proof:
    """Return a proof of one page of one edition. An edition or a page beyond the last gives the last."""
    all_copies = copies_by_edition(job, report)
    editions = {candidate.edition: candidate.output for candidate in all_copies}
    printing = [candidate for candidate in all_copies if any(_selected_copies(candidate))]
    report.stop_on_errors()
    edition = min(edition, len(printing) - 1)
    shown = [printing[edition]]
    if shown[0].output.press.together:  # its sheets hold the pages of the others too
        shown = [candidate for candidate in printing if candidate.output.press.together]
    layouts = [candidate.edition.layout for candidate in printing]
    if len(shown) == len(printing):
        layouts, edition = layouts[:1], 0
    shown = [replace(copies, sample=_first_copies(copies)) for copies in shown]
    while True:
        attempts = [(copies.output, build_batch(copies, editions, progress)) for copies in shown]
        report.stop_on_errors()
        [(output, batch)] = with_one_booklet([(output, batch) for output, batch in attempts if batch])
        if len(all_copies) == 1:
            refuse_without_backs([(output, batch)], editions)
        placed = place([batch])
        page = min(page, len(placed.pages))
        uncomposed = _uncomposed_copies(placed.pages[page - 1])
        if not uncomposed:
            break
        shown = [
            copies if copies.sample is None else replace(copies, sample=copies.sample | uncomposed) for copies in shown
        ]
    metadata = Metadata(batch.title, batch.language, "none", batch.press.ink == "grey")
    pdf, _faces = render([placed.pages[page - 1]], metadata, no_progress)
    is_estimate = any(copies.sample is not None and copies.output.data is not None for copies in shown)
    return Proof(layouts, edition, pdf, page, len(placed.pages), is_estimate, advice([batch], placed))


def _selected_copies(copies: Copies) -> Iterator[tuple[int, CopyRequest]]:
    """Yield the index and request of each copy that --only keeps."""
    selection = Selection(copies)
    for index, (values, request) in enumerate(copies.each(copies.output.copies or 1)):
        if selection.keeps(values):
            yield index, request


def _first_copies(copies: Copies) -> frozenset[int] | None:
    """Return the indexes of the copies that are always composed, or None if that is all of them."""
    indexes, rows = list[int](), 0
    for index, request in _selected_copies(copies):
        if rows >= _FIRST_ROWS:
            return frozenset(indexes)
        indexes.append(index)
        rows += len(request.gathered) or 1
    return None


def _uncomposed_copies(page: Page) -> set[int]:
    letterings = [placement.impression.lettering for placement in page.placements]
    return {lettering.copy for lettering in letterings if isinstance(lettering, Pending)}
