"""The build: `_make` calls the stages in order."""

from collections.abc import Iterator

from printgen.job.checks import refuse_same_names, refuse_warnings, refuse_without_backs
from printgen.job.editions import load_editions
from printgen.job.job import Job, Output
from printgen.job.orders import take_orders
from printgen.job.results import Result
from printgen.job.spare_fonts import load_spare_fonts, tell_if_unused
from printgen.job.ways_out import batch_or_ways_out
from printgen.model.problems import Report
from printgen.model.progress import Progress, unwatched
from printgen.press.advice import advice
from printgen.press.batch import Batch
from printgen.press.placing import Placed, place
from printgen.render.document import About
from printgen.render.pdf import render


def make(job: Job, report: Report, progress: Progress = unwatched) -> list[Result]:
    """Every PDF of the job, in memory, so that all is checked before anything is written."""
    results = [result for output in job.outputs for result in _make(output, report, progress)]
    refuse_same_names(results)
    refuse_warnings(job, report)
    return results


def _make(output: Output, report: Report, progress: Progress) -> Iterator[Result]:
    spare = load_spare_fonts(output, report)
    editions = load_editions(output, report)  # definition
    orders = take_orders(editions, output, report)  # rosters
    made = [batch_or_ways_out(edition, orders, output, spare, progress) for edition in editions]  # plan, compose
    report.stop_on_errors()
    batches = [batch for batch in made if batch]
    refuse_without_backs(batches, editions, output)
    faces = set[object]()
    for together in _by_file(batches, output):
        placed = place(together, output.press)  # press
        about = _about(together, placed, output)
        pdf, used = render(placed.pages, about, progress)  # render
        faces |= used
        words = advice(together, placed, output.press)
        yield Result(output, _name(together, output), pdf, len(placed.pages), placed.sheets, words)
    tell_if_unused(spare, faces, report)


def _by_file(batches: list[Batch], output: Output) -> list[list[Batch]]:
    if output.is_one_file:
        return [batches]
    return [[batch] for batch in batches if output.press.side != "back" or batch.has_backs]


def _name(batches: list[Batch], output: Output) -> str:
    if output.press.side and any(batch.has_backs for batch in batches):
        return f"{batches[0].name}.{output.press.side}"
    return batches[0].name


def _about(batches: list[Batch], placed: Placed, output: Output) -> About:
    title = " · ".join(dict.fromkeys(batch.title for batch in batches))
    return About(title, batches[0].language, "none" if output.press.side else placed.edge, output.press.ink == "grey")
