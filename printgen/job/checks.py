"""What can be judged only when several stages have had their turn."""

from collections.abc import Mapping

from printgen.definition.edition import Edition
from printgen.job.job import Job, Output
from printgen.model.problems import Problem, Report, flag
from printgen.press.batch import Batch


def refuse_without_backs(batches: list[tuple[Output, Batch]], editions: Mapping[Edition, Output]) -> None:
    if any(batch.has_backs for _, batch in batches):
        return
    for output, _ in batches:
        press = output.press
        two_sided = {"duplex": press.duplex in ("long", "short"), "side": press.side, "back_offset": press.back_offset}
        for option in filter(two_sided.get, two_sided):
            hint = f"leave out {flag(option)}"
            switches = [edition.layout.parameters.get("backs") for edition in editions]
            if any(switch and switch.kind == "yes-no" for switch in switches):
                hint += ", or add --set backs=yes"
            raise output.refusal("it is for pieces with backs, and these have none", hint, option)


def refuse_warnings(job: Job, report: Report) -> None:
    if any(output.strict for output in job.outputs) and any(problem.level == "warning" for problem in report.problems):
        report.add(Problem("there are warnings, and --strict is on", hint="mend them, or leave out --strict"))
    report.stop_on_errors()
