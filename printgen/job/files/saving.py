"""This module writes a job as a job file, which gives the same bytes on another machine."""

import os
from collections.abc import Collection
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.gathering import GatherSpec
from printgen.definition.top_level import FORMAT
from printgen.job.files.reading import find_job
from printgen.job.inputs.editions import load_editions
from printgen.job.inputs.set_values import read_set_values
from printgen.job.job import Job, Output
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Report, usage_error
from printgen.model import files
from printgen.model.spans import normalise_name
from printgen.render.writing import check_replaceable

_Keys = dict[str, Any]


def job_files(job: Job, report: Report) -> dict[Path, bytes]:
    """Return the path and bytes of the file that --save-job asks for, if it is given."""
    path = job.outputs[0].save_job
    if path is None:
        return {}
    check_replaceable(path)
    if os.path.lexists(path) and not find_job(str(path.absolute())):
        raise usage_error(
            English(f"{path} is there already, and is no job"), English("choose another name"), "save_job"
        )
    return {path: job_file(job, path, report)}


def job_file(job: Job, path: Path, report: Report, files_to_copy: Collection[Path] = ()) -> bytes:
    """Return a job file's bytes. `files_to_copy` has the inputs that the person will copy into its folder."""
    paths = _RelativePaths(path, files_to_copy)
    outputs = []
    editions = load_editions(job, Report())
    for (output, language), same_output in groupby(editions, lambda edition: (editions[edition], edition.language)):
        outputs.append(_output_keys(output, language, list(same_output), paths, report))
    if paths.outside:
        message = English(f"a job reads only from its own folder, and this one needs {', '.join(paths.outside)}")
        hint = English(f"save the job beside it, or copy it into {path.parent.absolute()} and name the copy")
        raise usage_error(message, hint, "save_job")
    shared = _shared_keys(outputs)
    unshared = [{key: value for key, value in keys.items() if key not in shared} for keys in outputs]
    document = {"format": int(FORMAT), **shared, "outputs": unshared}
    intro = "# A printgen job. `printgen build` with the name of this file writes its PDFs.\n"
    return (intro + as_yaml(document)).encode(errors="replace")


def as_yaml(document: _Keys) -> str:
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)


def _shared_keys(outputs: list[_Keys]) -> _Keys:
    """Return the keys that can be written once, above the outputs."""
    first, *others = outputs
    candidates = [option.key for option in OPTIONS.values() if option.is_saved_at_top and option.key in first]
    return {key: first[key] for key in candidates if all(other.get(key) == first[key] for other in others)}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


class _RelativePaths:
    """This class names files from the job's folder, and remembers those that lie outside it."""

    def __init__(self, job_path: Path, files_to_copy: Collection[Path]) -> None:
        self.job_path, self.files_to_copy = job_path, files_to_copy
        self.outside: dict[str, None] = {}

    def inside(self, path: str | Path) -> str | None:
        """Return a path from the job's folder, or None if it leads out of that folder."""
        folder = self.job_path.parent
        try:
            name = Path(os.path.relpath(path, folder)).as_posix()
            files.path_within(name, self.job_path, folder)
        except (BadValueError, ValueError):
            return None
        return name

    def of_input(self, path: str | Path) -> str:
        name = Path(path).name if Path(path) in self.files_to_copy else self.inside(path)
        if name is None:
            self.outside[str(path)] = None
        return name or ""

    def of_layout(self, path: Path) -> str:
        if catalogue.is_built_in(path):
            return path.stem
        name = self.of_input(path)
        return f"./{name}" if name.casefold() in catalogue.layouts() else name


def _output_keys(
    output: Output, language: str, editions: list[Edition], paths: _RelativePaths, report: Report
) -> _Keys:
    """Return an output's keys. Paper and language are always given, as another machine's may differ."""
    layouts = [paths.of_layout(edition.layout.path) for edition in editions]
    keys: _Keys = {"layout": layouts[0] if len(layouts) == 1 else layouts}
    explicit_defaults = {"paper": output.press.paper.name, "lang": language}
    for name, value in (explicit_defaults | dict(output.given)).items():
        option = OPTIONS[name]
        if name == "set":
            value = _values(output, editions, paths)
        elif option.form == "several" and option.takes_path:
            value = [paths.of_input(path) for path in value]
        elif name == "output":
            value = _destination(output, paths, report)
        elif isinstance(value, str) and option.names_a_file(value):
            value = paths.of_input(value)
        if option.is_in_job_files and value:
            keys[option.key] = value
    if output.gather:
        keys["gather"] = _gather(output.gather)
    return keys


def _values(output: Output, editions: list[Edition], paths: _RelativePaths) -> dict[str, str]:
    """Return the --set values that these layouts have parameters for, with files named from the job's folder."""
    values = {}
    for edition in editions:
        parameters = edition.layout.parameters
        given = read_set_values(parameters, output)
        for typed, text in output.values.items():
            if name := parameters.names().get(normalise_name(typed)):
                values[typed] = paths.of_input(given[name]) if parameters[name].kind == "file" and text else text
    return {typed: values[typed] for typed in output.values if typed in values}


def _destination(output: Output, paths: _RelativePaths, report: Report) -> str:
    """Return a destination within the job's folder. One file stays one file, as that decides the bytes."""
    if output.destination == "-":
        return f"{paths.job_path.stem}.pdf"
    if inside := paths.inside(output.destination):
        return inside
    replacement = Path(output.destination).name if output.is_one_file else ""
    report.note(
        English(f"a job writes only in its own folder, so {paths.job_path.name} writes to {replacement or 'output/'}")
    )
    return replacement


def _gather(spec: GatherSpec) -> _Keys:
    keys = {"each": list(spec.each), "sort": list(spec.sort), "as": spec.alias}
    return {key: value for key, value in keys.items() if value}
