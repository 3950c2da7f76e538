"""What can be judged only when several stages have had their turn."""

from printgen.definition.edition import Edition
from printgen.job.job import Job, Output
from printgen.job.results import Result
from printgen.model.problems import Problem, Report, flag, usage_error
from printgen.press.batch import Batch


def refuse_without_backs(batches: list[Batch], editions: list[Edition], output: Output) -> None:
    press = output.press
    two_sided = {"duplex": press.duplex in ("long", "short"), "side": press.side, "back_offset": press.back_offset}
    for option, is_given in two_sided.items():
        if is_given and not any(batch.has_backs for batch in batches):
            hint = f"leave out {flag(option)}"
            switches = [edition.layout.parameters.get("backs") for edition in editions]
            if any(switch and switch.kind == "yes-no" for switch in switches):
                hint += ", or add --set backs=yes"
            raise usage_error("it is for pieces with backs, and these have none", hint, option)


def refuse_same_names(results: list[Result]) -> None:
    paths = [str(result.path).casefold() for result in results]
    for result, path in zip(results, paths, strict=True):
        if paths.count(path) > 1:
            message = f"two layouts would both be written to {result.path}"
            raise usage_error(message, "rename one, or join them with -o FILE.pdf")


def refuse_warnings(job: Job, report: Report) -> None:
    if any(output.strict for output in job.outputs) and any(problem.level == "warning" for problem in report.problems):
        report.add(Problem("there are warnings, and --strict is on", hint="mend them, or leave out --strict"))
    report.stop_on_errors()
