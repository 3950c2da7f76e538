"""What can be judged only when several stages have had their turn."""

from collections.abc import Mapping

from printgen.definition.edition import Edition
from printgen.job.job import Job, Output
from printgen.model.problems import Problem, Report, flag
from printgen.model.wording import Series, _
from printgen.press.batch import Batch


def refuse_without_backs(batches: list[tuple[Output, Batch]], editions: Mapping[Edition, Output]) -> None:
    if any(batch.has_backs for _, batch in batches):
        return
    for output, _batch in batches:
        press = output.press
        two_sided = {"duplex": press.duplex in ("long", "short"), "side": press.side, "back_offset": press.back_offset}
        for option in filter(two_sided.get, two_sided):
            hint = _("leave out {option}", option=flag(option))
            switches = [edition.layout.parameters.get("backs") for edition in editions]
            if any(switch and switch.kind == "yes-no" for switch in switches):
                hint = Series.of(_(", or "), [hint, _("add {option}=yes", option=flag("set backs"))])
            raise output.refusal(_("it is for pieces with backs, and these have none"), hint, option)


def refuse_warnings(job: Job, report: Report) -> None:
    if any(output.strict for output in job.outputs) and any(problem.level == "warning" for problem in report.problems):
        report.add(Problem("there are warnings, and --strict is on", hint="mend them, or leave out --strict"))
    report.stop_on_errors()
