"""This module finds the options that keep a layout from building. It tries each remedy before it suggests it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.layout import Layout
from printgen.job.batching.batch import make_batch
from printgen.job.batching.idle_options import idle_for_want_of_backs, idle_options
from printgen.job.checks import refuse_without_backs
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.read_requests import read_copy_requests
from printgen.job.job import Output
from printgen.job.options import OPTIONS
from printgen.messages.message import Joined, Message, OptionName, _
from printgen.messages.problems import PrintgenError, Problem, Report, UsageError, flag, layout_term, quoted
from printgen.model.progress import Progress, no_progress
from printgen.model.units import PAPERS
from printgen.press.batch import Batch
from printgen.press.options import A4, Grid

_MAX_VALUES_TRIED = 12
_BuildTrial = Callable[[Output], bool]


def build_batch(copies: Copies, editions: Mapping[Edition, Output], progress: Progress) -> Batch | None:
    """Return the edition's batch, or None after reporting why it failed and which options are at fault."""
    edition, output = copies.edition, copies.output

    def builds(changed: Output) -> bool:
        """Return whether the first copy builds with these options."""
        try:
            requests = copies.requests
            if changed.values != output.values:
                others = {other: changed if current is output else current for other, current in editions.items()}
                requests = read_copy_requests(others, Report())[edition]
            first = requests._replace(requests=requests.requests[:1])
            batch, problems = _attempt(
                Copies(edition, first, replace(changed, copies=1, only={}), copies.fallback_fonts), no_progress
            )
            if batch and len(editions) == 1 and changed.values != output.values:
                refuse_without_backs([(changed, batch)], editions)
        except PrintgenError:
            return False
        return batch is not None and all(problem.level != "error" for problem in problems)

    batch, problems = _attempt(_skipping_once(copies, editions), progress)
    # Whoever names a built-in has no use for its lines.
    hides_lines = catalogue.is_built_in(edition.layout.path)
    first_error = next((problem for problem in problems if problem.level == "error"), None)
    if first_error and (hides_lines or first_error.is_about_room) and not builds(output):
        explained = _in_terms_of_options(first_error, edition.layout, output, builds)
        problems = [explained if problem.message == first_error.message else problem for problem in problems]
    for problem in problems:
        is_hidden = hides_lines and problem.place and problem.place.file.startswith(catalogue.SHOWN_AS)
        edition.report.add(output.located(replace(problem, place=None) if is_hidden else problem))
    if batch and not first_error:
        edition.report.add(*idle_options(batch, edition.layout.name))
        if any(other.layout.path != edition.layout.path for other in editions):  # alone, it is refused instead
            edition.report.add(*idle_for_want_of_backs(batch, output, edition.layout.name))
    return batch


def _skipping_once(copies: Copies, editions: Mapping[Edition, Output]) -> Copies:
    """Return the copies without --skip if they follow another layout in their file, as they start on a new sheet."""
    output = copies.output
    if not (output.press.skip and output.is_one_file):
        return copies
    first = next(edition for edition, its_output in editions.items() if its_output is output)
    return copies if first is copies.edition else replace(copies, output=output.changed({"skip": None}))


def _attempt(copies: Copies, progress: Progress) -> tuple[Batch | None, list[Problem]]:
    """Try to make the batch, and return it with its problems, which are kept out of the job's report."""
    report = Report(files=copies.edition.report.files)
    try:
        batch = make_batch(copies, report, progress)
    except UsageError:
        raise
    except PrintgenError as failure:
        return None, report.problems_with(failure)
    return batch, list(report.problems)


def _in_terms_of_options(problem: Problem, layout: Layout, output: Output, builds: _BuildTrial) -> Problem:
    """Return the problem with the options that cause it, or unchanged if no option does."""
    suspects = [name for name, option in OPTIONS.items() if option.takes_room and name in output.given]
    if output.press.paper == A4 and "paper" in suspects:
        suspects.remove("paper")
    suspects += [f"set {name}" for name in output.values][:_MAX_VALUES_TRIED]
    culprits = [suspect for suspect in suspects if builds(_without([suspect], output))]
    remedies = [_remedy(culprit) for culprit in culprits]
    if not culprits and (culprits := _needed_together(suspects, output, builds)):
        remedies = [Joined(_(" and "), map(_remedy, culprits))]
    if not problem.is_about_room:
        is_one_value = len(culprits) == 1 and culprits[0].startswith("set ")
        return replace(problem, option=culprits[0]) if is_one_value else problem
    if paper := _larger_paper(output, builds):
        remedies = [remedy for remedy in remedies if remedy != _remedy("paper")] + [_use_paper(paper)]
    if isinstance(output.press.up, Grid) and not output.press.paper.is_piece and _builds_as_its_grid(output, builds):
        remedies.append(_use_paper(OptionName("piece", "paper=piece")))
    if poster_remedy := _poster_remedy(output, builds):
        if not suspects:
            return replace(problem, hint=Joined(_(", or "), [poster_remedy, problem.hint]))
        remedies.append(poster_remedy)
    if not remedies or not suspects:
        return problem
    causes = tuple(culprits or suspects)
    named = Joined(_(" and "), (_as_typed(cause, layout, output) for cause in causes))
    message = _(
        "{layout} does not fit with {options} ({reason})",
        layout=layout_term(layout.name),
        options=named,
        reason=_without_subject(problem.message, layout),
    )
    return replace(problem, message=message, hint=Joined(_(", or "), remedies), causes=causes)


def _without_subject(message: Message, layout: Layout) -> Message:
    """Return the message without the layout's name before it, for a sentence that names the layout already."""
    if isinstance(message, Joined) and str(message).startswith(f"{layout.name}: "):
        return Joined(message.separator, message.parts[1:])
    return message


def _without(options: list[str], output: Output) -> Output:
    """Return the output without these options, and those that require them. A parameter is named as "set NAME"."""
    values = {name: value for name, value in output.values.items() if f"set {name}" not in options}
    options = options + [
        name for name, option in OPTIONS.items() if option.requires and option.requires.other in options
    ]
    return output.changed({**dict.fromkeys(OPTIONS.keys() & options), "set": values})


def _remedy(option: str) -> Message:
    return _use_paper("A4") if option == "paper" else _("leave out {option}", option=flag(option))


def _use_paper(name: Message | str) -> Message:
    return _("use --paper {paper}", paper=name)


def _as_typed(option: str, layout: Layout, output: Output) -> Message:
    """Return an option with its value, as the person gave it."""
    if option in OPTIONS:
        if OPTIONS[option].form == "switch":
            return flag(option)
        return _("{option} {value}", option=flag(option), value=output.given[option])
    name = option.removeprefix("set ")
    value, spec = output.values[name], layout.parameters.get(name)
    shown: Message | str = value if value.isalnum() and len(value) < 20 else quoted(value)
    if spec and spec.kind in ("choice", "yes-no"):
        shown = OptionName(str(shown), f"{option}={value}")
    return _("{option}={value}", option=flag(option), value=shown)


def _needed_together(suspects: list[str], output: Output, builds: _BuildTrial) -> list[str]:
    """Return a smallest set of options that must all be left out, where no single one is enough."""
    if len(suspects) < 2 or not builds(_without(suspects, output)):
        return []
    needed = suspects
    for suspect in suspects:
        others = [other for other in needed if other != suspect]
        if len(others) > 1 and builds(_without(others, output)):
            needed = others
    return needed


def _poster_remedy(output: Output, builds: _BuildTrial) -> Message | None:
    """Return the advice to spread a large piece over several sheets, if that makes it build."""
    clashing = [option.name for option, clash in output.clashes() if clash.other == "poster"]
    without_clashing = output.changed(dict.fromkeys(clashing))
    if output.press.poster or output.press.paper.is_piece or (clashing and builds(without_clashing)):
        return None
    if not builds(without_clashing.changed({"poster": "actual"})):
        return None
    use_poster = _("use --poster {sheets}", sheets=OptionName("actual", "poster=actual"))
    return Joined(_(" and "), [use_poster, *map(_remedy, clashing)])


def _builds_as_its_grid(output: Output, builds: _BuildTrial) -> bool:
    """Return whether the grid builds on a page of its own size."""
    try:
        return builds(output.changed({"paper": "piece"}))
    except PrintgenError:  # that paper clashes with another option
        return False


def _larger_paper(output: Output, builds: _BuildTrial) -> str | None:
    """Return the smallest larger paper on which the layout builds, if there is one."""
    for name in ("A5", "A4", "A3"):
        if PAPERS[name].height > output.press.paper.size.height and builds(output.changed({"paper": name})):
            return name
    return None
