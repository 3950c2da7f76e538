"""The build: `make` calls the stages in order."""

from printgen.job.batching.diagnosis import build_batch
from printgen.job.checks import refuse_warnings, refuse_without_backs
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.copy_requests import read_copy_requests
from printgen.job.inputs.editions import load_editions
from printgen.job.inputs.fallback_fonts import load_fallback_fonts, tell_if_unused
from printgen.job.inputs.selection import refuse_unmatched
from printgen.job.job import Job
from printgen.job.results import File, Result, into_files
from printgen.messages.problems import Report
from printgen.model.frame import Typeface
from printgen.model.progress import Progress, unwatched
from printgen.press.advice import advice
from printgen.press.placing import place
from printgen.render.document import Metadata
from printgen.render.pdf import render


def make(job: Job, report: Report, progress: Progress = unwatched) -> list[Result]:
    """Every PDF of the job, in memory, so that all is checked before anything is written."""
    copies = take_copies(job, report)  # definition, rosters
    editions = {own.edition: own.output for own in copies}
    made = [(own.output, build_batch(own, editions, progress)) for own in copies]  # plan, compose
    report.stop_on_errors()
    batches = [(output, batch) for output, batch in made if batch]
    refuse_without_backs(batches, editions)
    printed = [_printed(file, progress) for file in into_files(batches)]  # press, render
    tell_if_unused(
        [face for own in copies for face in own.fallback_fonts],
        {face for _, faces in printed for face in faces},
        report,
    )
    refuse_warnings(job, report)
    return [result for result, _ in printed]


def take_copies(job: Job, report: Report) -> list[Copies]:
    """Those of each edition."""
    fallback_fonts = load_fallback_fonts(job, report)
    editions = load_editions(job, report)
    orders = read_copy_requests(editions, report)
    copies = [Copies(edition, orders[edition], output, fallback_fonts[output]) for edition, output in editions.items()]
    refuse_unmatched(copies, report)
    return copies


def _printed(file: File, progress: Progress) -> tuple[Result, set[Typeface]]:
    """The result, and the faces in it."""
    batches, press = file.batches, file.output.press
    if file.output.format == "png":
        from printgen.job.png.pictures import advice_on_pictures, place_as_pictures

        placed, pictures = place_as_pictures(batches, file.output)
        words = advice_on_pictures(batches, placed, pictures)
    else:
        placed, pictures = place(batches), None
        words = advice(batches, placed)
    title = " · ".join(dict.fromkeys(batch.title for batch in batches))
    about = Metadata(title, batches[0].language, "none" if press.side else placed.edge, press.ink == "grey")
    pdf, faces = render(placed.pages, about, progress)
    return Result(file.output, file.name, pdf, len(placed.pages), placed.sheets, words, pictures), faces
