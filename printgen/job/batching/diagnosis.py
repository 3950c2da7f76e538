"""Finds the options that keep a layout from building, by trying it without them. So every way out is known to work."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.layout import Layout
from printgen.job.batching.batch import make_batch
from printgen.job.checks import refuse_without_backs
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.copy_requests import read_copy_requests
from printgen.job.job import Output
from printgen.messages.message import Joined, Message, OptionName, _
from printgen.messages.problems import PrintgenError, Problem, Report, UsageError, flag, layout_term, quoted
from printgen.model.progress import Progress, unwatched
from printgen.model.units import PAPERS
from printgen.press.batch import Batch
from printgen.press.options import A4

_TAKING_ROOM = ("paper", "up", "margin", "bleed", "crop_marks", "fold")
_NOT_FOR_POSTERS = ("up", "stack", "bleed", "crop_marks", "fold", "side", "duplex", "back_offset")
_MAX_VALUES_TRIED = 12
_Builds = Callable[[Output], bool]


def build_batch(copies: Copies, editions: Mapping[Edition, Output], progress: Progress) -> Batch | None:
    """The edition's batch. If it cannot be made, the report says why in terms of the options, where they are why."""
    edition, output = copies.edition, copies.output

    def builds(changed: Output) -> bool:
        """Whether the first copy does."""
        try:
            orders = copies.orders
            if changed.values != output.values:
                others = {other: changed if own is output else own for other, own in editions.items()}
                orders = read_copy_requests(others, Report())[edition]
            first = orders._replace(orders=orders.orders[:1])
            batch, found = _attempt(
                Copies(edition, first, replace(changed, copies=1, only={}), copies.fallback_fonts), unwatched
            )
            if batch and len(editions) == 1 and changed.values != output.values:
                refuse_without_backs([(changed, batch)], editions)
        except PrintgenError:
            return False
        return batch is not None and all(problem.level != "error" for problem in found)

    batch, found = _attempt(copies, progress)
    # Whoever names a built-in has no use for its lines.
    hides_lines = catalogue.is_built_in(edition.layout.path)
    first_error = next((problem for problem in found if problem.level == "error"), None)
    if first_error and (hides_lines or first_error.is_about_room) and not builds(output):
        told = _in_terms_of_options(first_error, edition.layout, output, builds)
        found = [told if problem.message == first_error.message else problem for problem in found]
    for problem in found:
        is_hidden = hides_lines and problem.place and problem.place.file.startswith(catalogue.SHOWN_AS)
        edition.report.add(output.located(replace(problem, place=None) if is_hidden else problem))
    return batch


def _attempt(copies: Copies, progress: Progress) -> tuple[Batch | None, list[Problem]]:
    report = Report(files=copies.edition.report.files)
    try:
        batch = make_batch(copies, report, progress)
    except UsageError:
        raise
    except PrintgenError as failure:
        return None, [*report.problems, *failure.problems]
    return batch, list(report.problems)


def _in_terms_of_options(problem: Problem, layout: Layout, output: Output, builds: _Builds) -> Problem:
    """The problem with the options that cause it, or as it is if the layout fails without them too."""
    suspects = [name for name in _TAKING_ROOM if name in output.given]
    if output.press.paper == A4 and "paper" in suspects:
        suspects.remove("paper")
    suspects += [f"set {name}" for name in output.values][:_MAX_VALUES_TRIED]
    culprits = [suspect for suspect in suspects if builds(_without([suspect], output))]
    ways = [_way_out(culprit) for culprit in culprits]
    if not culprits and (culprits := _needed_together(suspects, output, builds)):
        ways = [Joined(_(" and "), map(_way_out, culprits))]
    if not problem.is_about_room:
        is_one_value = len(culprits) == 1 and culprits[0].startswith("set ")
        return replace(problem, option=culprits[0]) if is_one_value else problem
    if paper := _larger_paper(output, builds):
        ways = [way for way in ways if way != _way_out("paper")] + [_use_paper(paper)]
    if tiling := _tiling(output, builds):
        if not suspects:
            return replace(problem, hint=Joined(_(", or "), [tiling, problem.hint]))
        ways.append(tiling)
    if not ways or not suspects:
        return problem
    causes = tuple(culprits or suspects)
    named = Joined(_(" and "), (_as_typed(cause, layout, output) for cause in causes))
    message = _(
        "{layout} does not fit with {options} ({reason})",
        layout=layout_term(layout.name),
        options=named,
        reason=problem.message,
    )
    return replace(problem, message=message, hint=Joined(_(", or "), ways), causes=causes)


def _without(options: list[str], output: Output) -> Output:
    values = {name: value for name, value in output.values.items() if f"set {name}" not in options}
    return output.changed({**dict.fromkeys(set(options) & set(_TAKING_ROOM)), "set": values})


def _way_out(option: str) -> Message:
    return _use_paper("A4") if option == "paper" else _("leave out {option}", option=flag(option))


def _use_paper(name: str) -> Message:
    return _("use --paper {paper}", paper=name)


def _as_typed(option: str, layout: Layout, output: Output) -> Message:
    if option == "crop_marks":
        return flag(option)
    if option in _TAKING_ROOM:
        return _("{option} {value}", option=flag(option), value=output.given[option])
    name = option.removeprefix("set ")
    value, spec = output.values[name], layout.parameters.get(name)
    shown: Message | str = value if value.isalnum() and len(value) < 20 else quoted(value)
    if spec and spec.kind in ("choice", "yes-no"):
        shown = OptionName(str(shown), f"{option}={value}")
    return _("{option}={value}", option=flag(option), value=shown)


def _needed_together(suspects: list[str], output: Output, builds: _Builds) -> list[str]:
    """The fewest that must all go, where no one of them is enough."""
    if len(suspects) < 2 or not builds(_without(suspects, output)):
        return []
    needed = suspects
    for suspect in suspects:
        others = [other for other in needed if other != suspect]
        if len(others) > 1 and builds(_without(others, output)):
            needed = others
    return needed


def _tiling(output: Output, builds: _Builds) -> Message | None:
    """For a piece that is larger than its sheet. The options that a poster has no use for must go."""
    in_the_way = [name for name in _NOT_FOR_POSTERS if name in output.given]
    plain = output.changed(dict.fromkeys(in_the_way))
    if output.press.poster or output.press.paper.is_piece or (in_the_way and builds(plain)):
        return None
    if not builds(plain.changed({"poster": "actual"})):
        return None
    tile = _("use --poster {sheets}", sheets=OptionName("actual", "poster=actual"))
    return Joined(_(" and "), [tile, *map(_way_out, in_the_way)])


def _larger_paper(output: Output, builds: _Builds) -> str | None:
    for name in ("A5", "A4", "A3"):
        if PAPERS[name].height > output.press.paper.size.height and builds(output.changed({"paper": name})):
            return name
    return None
