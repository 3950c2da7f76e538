"""These checks need the results of several stages."""

from collections.abc import Iterable, Mapping

from printgen.definition.edition import Edition
from printgen.job.job import Job, Output
from printgen.job.options import OPTIONS
from printgen.messages.message import English, Joined, Message, _
from printgen.messages.problems import Problem, Report, flag, layout_term
from printgen.press.batch import Batch
from printgen.press.sheet_layout import SheetLayout


def refuse_without_backs(batches: list[tuple[Output, Batch]], editions: Mapping[Edition, Output]) -> None:
    """Raise an error if an option is meant for pieces with backs, and the job has none."""
    folded = [(output, batch) for output, batch in batches if output.press.fold == "gutter"]
    if folded and not any(batch.has_backs for _output, batch in folded):
        message = _("it folds each back behind its front, and these pieces have no backs")
        raise folded[0][0].refusal(message, _no_backs_hint("fold", editions), "fold")
    if any(batch.has_backs or batch.booklets for _output, batch in batches):
        return
    for output, _batch in batches:
        for option in OPTIONS.values():
            describes_printer = output.press.printer and option.name != "side"  # and so holds whatever is printed
            if option.needs_backs and output.uses(option) and not describes_printer:
                message = _("it is for pieces with backs, and these have none")
                raise output.refusal(message, _no_backs_hint(option.name, editions), option.name)


def _no_backs_hint(option: str, editions: Iterable[Edition]) -> Message:
    """Return the hint to leave the option out, or to turn on the backs if a layout has such a parameter."""
    hint = _("leave out {option}", option=flag(option))
    switches = [edition.layout.parameters.get("backs") for edition in editions]
    if any(switch and switch.kind == "yes-no" for switch in switches):
        return Joined(_(", or "), [hint, _("add {option}=yes", option=flag("set backs"))])
    return hint


def refuse_unlike_pages(sheet_layouts: Iterable[SheetLayout], layout: str, output: Output) -> None:
    """Raise an error if the pages of a booklet differ in size."""
    first, *others = sheet_layouts
    for other in others:
        if not (first.unfolded.holds(other.unfolded) and other.unfolded.holds(first.unfolded)):
            message = _(
                "a booklet's pages are of one size, and {layout} has both {one} and {other}",
                layout=layout_term(layout),
                one=first.piece.in_mm,
                other=other.piece.in_mm,
            )
            raise output.refusal(message, _("leave out {option}", option=flag("fold")), "fold")


def refuse_warnings(job: Job, report: Report) -> None:
    """Raise an error if the report has errors, or has warnings under --strict."""
    if any(output.strict for output in job.outputs) and any(problem.level == "warning" for problem in report.problems):
        report.add(
            Problem(English("there are warnings, and --strict is on"), hint=English("mend them, or leave out --strict"))
        )
    report.stop_on_errors()
