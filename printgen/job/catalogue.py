"""This module lists the built-in layouts and jobs, and summarises any layout or job file without loading it."""

from pathlib import Path
from typing import NamedTuple

from printgen.definition import catalogue
from printgen.definition.source.nodes import Seq
from printgen.definition.top_level import read_root
from printgen.job.files.reading import read_about
from printgen.messages.problems import PrintgenError, Report


class FileSummary(NamedTuple):
    label: str
    description: str = ""
    game: str = ""
    output_count: int = 0  # a layout has none


def built_ins() -> dict[str, Path]:
    """Return the file of each built-in layout and job, by its name."""
    return catalogue.layouts() | catalogue.jobs()


def is_built_in(path: Path) -> bool:
    return catalogue.is_built_in(path)


def suits_any_game(path: Path) -> bool:
    """Return whether this is a built-in that belongs to no game, such as the diploma."""
    house_folder = catalogue.shared_files()[catalogue.HOUSE_LOOK].parents[1]
    return path.is_relative_to(house_folder)


def summarise_file(path: Path) -> FileSummary | None:
    """Return what a layout or job says of itself, or None if the file is YAML of another kind.

    A broken layout gets a summary too, so that the page can offer it and say what is wrong.
    """
    report = Report()
    try:
        root = read_root(path, report)
        about = read_about(path, report)
    except PrintgenError:
        return FileSummary(_label_from_name(path)) if _begins_like_a_layout(path) else None
    if root.keys().isdisjoint(("front", "pieces", "outputs")):
        return None
    if report.errors and not _begins_like_a_layout(path):
        return None
    output_count = 0
    if "outputs" in root:
        outputs = root["outputs"]
        output_count = len(outputs) if isinstance(outputs, Seq) and outputs else 1
    return FileSummary(about["label"] or _label_from_name(path), about["description"], about["game"], output_count)


def _label_from_name(path: Path) -> str:
    words = path.stem.replace("-", " ")
    return words[:1].upper() + words[1:]


def _begins_like_a_layout(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return b"format:" in file.read(4000)
    except OSError:
        return False
