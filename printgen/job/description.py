"""This module describes a layout or a job file without building it, for the page's forms and `printgen list`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printgen.definition.catalogue import is_built_in
from printgen.definition.edition import Edition
from printgen.definition.layout import Layout, find_layout, load_layout
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.parameters import Parameters, ParameterSpec, list_items
from printgen.job.files.reading import OutputEntry, read_entries
from printgen.messages.message import LayoutLabel, Message
from printgen.messages.problems import Report
from printgen.rosters.headings import COPIES

# The page imports no stage, so it takes the types in a description, and the syntax of a list, from here.
__all__ = [
    "COPIES_HEADING",
    "JobDescription",
    "Layout",
    "ParameterSpec",
    "Seats",
    "default_values",
    "describe_job",
    "describe_layout",
    "list_items",
    "seat_parameters",
]

COPIES_HEADING = COPIES[0]  # of the spreadsheet column that says how many copies a row gets


class Seats(NamedTuple):
    """These are the parameters with which a layout seats players at a table, and the sizes of table that it allows."""

    names: str  # the list parameter that takes the players' names
    counted_by: str  # the parameter that takes their number, if there is one
    least: int
    usual: int
    most: int


@dataclass(frozen=True)
class JobDescription:
    """A description has a job's outputs and layouts. A lone layout is described as a job with one output."""

    outputs: list[OutputEntry]
    layouts: list[Layout]
    parameters: Parameters  # of all the layouts, each as the first layout with that name declares it

    @property
    def seats(self) -> Seats | None:
        """Return how players are seated, if a list parameter takes their names."""
        lists = self.parameters.lists()
        if not lists:
            return None
        name, spec = lists[0]
        least = self.parameters[spec.counted_by].min if spec.counted_by else None
        usual = self.parameters.usual_group(spec)
        most = usual if spec.open_ended else len(spec.fills)
        return Seats(name, spec.counted_by, max(1, least or 1), usual, most)

    @property
    def languages(self) -> list[str]:
        """Return the languages that all the layouts have, or those of the first layout if they share none."""
        first = self.layouts[0].languages
        return [code for code in first if all(code in layout.languages for layout in self.layouts)] or first

    @property
    def reminders(self) -> list[Message]:
        """Return what the layouts' notices tell the person who prints."""
        notices = [notice for layout in self.layouts for notice in layout.sections["notices"].values()]
        nodes = [notice.get("reminder") for notice in notices if isinstance(notice, Map)]
        texts = dict.fromkeys(node.text for node in nodes if isinstance(node, Scalar))
        return [LayoutLabel(text) for text in texts]


def describe_job(path: Path, report: Report) -> JobDescription:
    return _describe(read_entries(path, report), report)


def describe_layout(name: str, report: Report) -> JobDescription:
    return _describe([OutputEntry([name])], report)


def _describe(outputs: list[OutputEntry], report: Report) -> JobDescription:
    names = dict.fromkeys(name for output in outputs for name in output.layouts)
    paths = map(find_layout, names)
    layouts = [_built_in(path) if is_built_in(path) else load_layout(path, report) for path in paths]
    parameters = Parameters()
    for layout in layouts:
        for name, spec in layout.parameters.items():
            parameters.setdefault(name, spec)
    return JobDescription(outputs, layouts, parameters)


@cache
def _built_in(path: Path) -> Layout:
    """Load a built-in layout once, as the page describes all of an occasion's layouts at every change."""
    return load_layout(path, Report())


def default_values(layout: Layout, language: str, report: Report) -> dict[str, str]:
    """Return each parameter's default in the language, or in the layout's first language if it lacks that one."""
    if language not in layout.languages:
        language = layout.languages[0]
    return Edition(layout, language, {}, report).defaults()


def seat_parameters(parameters: Parameters) -> set[str]:
    """Return the parameters that a list fills, such as player1. A person sets the list instead."""
    return {seat for _name, spec in parameters.lists() for seat in spec.fills}
