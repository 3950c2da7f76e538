"""The build: `make` calls the stages in order."""

from printgen.job.batching.diagnosis import build_batch
from printgen.job.checks import refuse_warnings, refuse_without_backs
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.editions import load_editions
from printgen.job.inputs.fallback_fonts import load_fallback_fonts, report_unused_fonts
from printgen.job.inputs.read_requests import read_copy_requests
from printgen.job.inputs.selection import refuse_unmatched
from printgen.job.job import Job
from printgen.job.results import PlannedFile, Result, plan_files
from printgen.job.together import with_one_booklet
from printgen.job.unused_options import report_unused_options
from printgen.messages.problems import Report
from printgen.model.frame import Typeface
from printgen.model.progress import Progress, no_progress
from printgen.press.advice import advice
from printgen.press.placing import place
from printgen.render.document import Metadata
from printgen.render.pdf import render


def make(job: Job, report: Report, progress: Progress = no_progress) -> list[Result]:
    """Return every PDF of the job in memory, so that all is checked before anything is written."""
    all_copies = copies_by_edition(job, report)  # definition, rosters
    editions = {copies.edition: copies.output for copies in all_copies}
    attempts = [(copies.output, build_batch(copies, editions, progress)) for copies in all_copies]  # plan, compose
    report.stop_on_errors()
    batches = [(output, batch) for output, batch in attempts if batch]
    refuse_without_backs(batches, editions)
    rendered = [_render_file(file, progress) for file in plan_files(with_one_booklet(batches))]  # press, render
    report_unused_fonts(
        [face for copies in all_copies for face in copies.fallback_fonts],
        {face for _result, faces in rendered for face in faces},
        report,
    )
    refuse_warnings(job, report)
    return [result for result, _faces in rendered]


def copies_by_edition(job: Job, report: Report) -> list[Copies]:
    """Load the layouts and read the rows, and return the copies of each edition."""
    fallback_fonts = load_fallback_fonts(job, report)
    editions = load_editions(job, report)
    requests = read_copy_requests(editions, report)
    copies = [
        Copies(edition, requests[edition], output, fallback_fonts[output]) for edition, output in editions.items()
    ]
    refuse_unmatched(copies, report)
    report_unused_options(copies, report)
    return copies


def _render_file(file: PlannedFile, progress: Progress) -> tuple[Result, set[Typeface]]:
    """Place a file's pieces on sheets and render them. Return the result and the typefaces that it uses."""
    batches, press = file.batches, file.batches[0].press
    if file.output.format == "png":
        from printgen.job.png.pictures import advice_on_pictures, place_as_pictures

        placed, pictures = place_as_pictures(batches, file.output)
        printing_advice = advice_on_pictures(batches, placed, pictures)
    else:
        placed, pictures = place(batches), None
        printing_advice = advice(batches, placed)
    title = " · ".join(dict.fromkeys(batch.title for batch in batches))
    metadata = Metadata(title, batches[0].language, "none" if press.side else placed.edge, press.ink == "grey")
    pdf, faces = render(placed.pages, metadata, progress)
    layouts = tuple(dict.fromkeys(layout for batch in batches for layout in batch.layouts))
    pages = len(placed.pages)
    return Result(
        file.output, file.name, pdf, pages, placed.sheets, printing_advice, pictures, file.way, layouts
    ), faces
