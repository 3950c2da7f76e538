"""Finds the options that keep a layout from building, by trying it without them. So every way out is known to work."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from printgen.job.options import Options, Paper
from printgen.model.problems import Problem, quoted
from printgen.model.units import PAPERS, in_mm

_MOST_SETTINGS_TRIED = 12
Builds = Callable[[Options], bool]


class _Suspect(NamedTuple):
    flag: str
    typed: str
    without: Callable[[Options], Options]
    way_out: str


def in_terms_of_options(problem: Problem, layout: str, options: Options, builds: Builds) -> Problem:
    """The problem with the options that cause it, or as it is if the layout fails without them too."""
    suspects = list(_suspects(options))
    culprits = [suspect for suspect in suspects if builds(suspect.without(options))]
    ways = [culprit.way_out for culprit in culprits]
    if not culprits:
        culprits = _needed_together(suspects, options, builds)
        ways = [" and ".join(culprit.way_out for culprit in culprits)] if culprits else []
    if not problem.is_about_room:
        if len(culprits) != 1 or not culprits[0].flag.startswith("--set"):
            return problem
        return replace(problem, message=f"{culprits[0].flag}: {problem.message}")
    if paper := _larger_paper(options, builds):
        ways = [way for way in ways if not way.startswith("use --paper")] + [f"use --paper {paper}"]
    if not ways or not suspects:
        return problem
    named = " and ".join(culprit.typed for culprit in culprits or suspects)
    return replace(problem, message=f"{layout} does not fit with {named} ({problem.message})", hint=", or ".join(ways))


def _suspects(options: Options) -> Iterator[_Suspect]:
    usual = Options()
    if options.paper != usual.paper:
        typed = f"--paper {options.paper.name.replace(' ', '')}"
        yield _Suspect("--paper", typed, lambda own: replace(own, paper=usual.paper), "use --paper A4")
    values = {
        "up": f" {options.up}",
        "margin": " " + in_mm(options.margin).replace(" ", ""),
        "bleed": " " + in_mm(options.bleed).replace(" ", ""),
        "crop_marks": "",
    }
    for name, value in values.items():
        if getattr(options, name) != getattr(usual, name):
            flag = "--" + name.replace("_", "-")
            yield _Suspect(flag, flag + value, _resetting(name), f"leave out {flag}")
    for name, value in list(options.set.items())[:_MOST_SETTINGS_TRIED]:
        flag = f"--set {name}"
        shown = value if value.isalnum() and len(value) < 20 else quoted(value)
        yield _Suspect(flag, f"{flag}={shown}", _unsetting(name), f"leave out {flag}")


def _resetting(name: str) -> Callable[[Options], Options]:
    return lambda options: replace(options, **{name: getattr(Options(), name)})


def _unsetting(name: str) -> Callable[[Options], Options]:
    return lambda options: replace(options, set={key: value for key, value in options.set.items() if key != name})


def _needed_together(suspects: list[_Suspect], options: Options, builds: Builds) -> list[_Suspect]:
    """The fewest that must all go, where no one of them is enough."""

    def builds_without(gone: list[_Suspect]) -> bool:
        changed = options
        for suspect in gone:
            changed = suspect.without(changed)
        return builds(changed)

    if len(suspects) < 2 or not builds_without(suspects):
        return []
    needed = suspects
    for suspect in suspects:
        others = [other for other in needed if other is not suspect]
        if len(others) > 1 and builds_without(others):
            needed = others
    return needed


def _larger_paper(options: Options, builds: Builds) -> str | None:
    for name in ("A5", "A4", "A3"):
        size = PAPERS[name]
        if size.height > options.paper.size.height and builds(replace(options, paper=Paper(name, size))):
            return name
    return None
