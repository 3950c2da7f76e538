"""A job to the text of a job file that gives the same bytes on another machine."""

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
from printgen.job.inputs.set_values import given_values
from printgen.job.job import Job, Output
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Report, usage_error
from printgen.model import files
from printgen.model.spans import normalise_name

_FOR_ALL = ("paper", "lang", "data", "column", "group", "set", "only", "font", "output", "strict")
_Keys = dict[str, Any]


def job_files(job: Job, report: Report) -> dict[Path, bytes]:
    """What --save-job is to write."""
    path = job.outputs[0].save_job
    if path is None:
        return {}
    if os.path.lexists(path) and not find_job(str(path.absolute())):
        raise usage_error(
            English(f"{path} is there already, and is no job"), English("choose another name"), "save_job"
        )
    return {path: job_file(job, path, report)}


def job_file(job: Job, path: Path, report: Report, beside: Collection[Path] = ()) -> bytes:
    """`beside` has the inputs that are yet to be copied into the job's folder."""
    names = _Names(path, beside)
    outputs = []
    editions = load_editions(job, Report())
    for (output, language), run in groupby(editions, lambda edition: (editions[edition], edition.language)):
        outputs.append(_keys(output, language, list(run), names, report))
    if names.outside:
        message = English(f"a job reads only from its own folder, and this one needs {', '.join(names.outside)}")
        hint = English(f"first copy that into {path.parent.absolute()}, then name the copy in the command")
        raise usage_error(message, hint, "save_job")
    shared = {key: outputs[0][key] for key in _FOR_ALL if all(key in keys for keys in outputs)}
    shared = {key: value for key, value in shared.items() if all(keys[key] == value for keys in outputs)}
    own = [{key: value for key, value in keys.items() if key not in shared} for keys in outputs]
    document = {"format": int(FORMAT), **shared, "outputs": own}
    intro = "# A printgen job. `printgen build` with the name of this file writes its PDFs.\n"
    text = yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
    return (intro + text).encode(errors="replace")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Names:
    """Paths as a job file names them."""

    def __init__(self, job_path: Path, beside: Collection[Path]) -> None:
        self.job_path, self.beside = job_path, beside
        self.outside: dict[str, None] = {}

    def inside(self, path: str | Path) -> str | None:
        folder = self.job_path.parent
        try:
            name = Path(os.path.relpath(path, folder)).as_posix()
            files.within(name, self.job_path, folder)
        except (BadValueError, ValueError):
            return None
        return name

    def of_input(self, path: str | Path) -> str:
        name = Path(path).name if Path(path) in self.beside else self.inside(path)
        if name is None:
            self.outside[str(path)] = None
        return name or ""

    def of_layout(self, path: Path) -> str:
        if catalogue.is_built_in(path):
            return path.stem
        name = self.of_input(path)
        return f"./{name}" if name.casefold() in catalogue.layouts() else name


def _keys(output: Output, language: str, editions: list[Edition], names: _Names, report: Report) -> _Keys:
    layouts = [names.of_layout(edition.layout.path) for edition in editions]
    keys: _Keys = {"layout": layouts[0] if len(layouts) == 1 else layouts}
    spelt_out = {"paper": output.press.paper.name, "lang": language}
    for name, value in (spelt_out | dict(output.given)).items():
        option = OPTIONS[name]
        if name == "set":
            value = _values(output, editions, names)
        elif name == "font":
            value = [names.of_input(font) for font in value]
        elif name == "output":
            value = _destination(output, names, report)
        elif isinstance(value, str) and option.names_a_file(value):
            value = names.of_input(value)
        if name != "save_job" and value:
            keys[option.key] = value
    if output.gather:
        keys["gather"] = _gather(output.gather)
    return keys


def _values(output: Output, editions: list[Edition], names: _Names) -> dict[str, str]:
    """Those that these layouts have, with the files among them named from the job's folder."""
    values = {}
    for edition in editions:
        parameters = edition.layout.parameters
        given = given_values(parameters, output)
        for typed, text in output.values.items():
            if name := parameters.names().get(normalise_name(typed)):
                values[typed] = names.of_input(given[name]) if parameters[name].kind == "file" and text else text
    return {typed: values[typed] for typed in output.values if typed in values}


def _destination(output: Output, names: _Names, report: Report) -> str:
    """Outside the job's folder it may not write. One file stays one file, as that decides the bytes."""
    if output.destination == "-":
        return f"{names.job_path.stem}.pdf"
    if inside := names.inside(output.destination):
        return inside
    instead = Path(output.destination).name if output.is_one_file else ""
    report.note(
        English(f"a job writes only in its own folder, so {names.job_path.name} writes to {instead or 'output/'}")
    )
    return instead


def _gather(spec: GatherSpec) -> _Keys:
    keys = {"each": list(spec.each), "sort": list(spec.sort), "as": spec.alias}
    return {key: value for key, value in keys.items() if value}
