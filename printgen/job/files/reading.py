"""This module reads a job file's outputs, and keeps every path in it within the file's folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.definition import catalogue
from printgen.definition.gathering import GatherSpec
from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.checking import Checker, unknown_key
from printgen.definition.spec.values import as_list
from printgen.definition.top_level import read_root
from printgen.job.options import OPTIONS
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, Report, closest, quoted, suggest
from printgen.model import files
from printgen.model.declaration import Option

MAX_OUTPUTS = 100
KEYS = {option.key: option for option in OPTIONS.values() if option.is_in_job_files}
SHARED_KEYS = {
    key: option for key, option in KEYS.items() if key != "format"
}  # at the top, `format` is the file's version
ABOUT_KEYS = ("description", "label", "game")
TOP_KEYS = ("format", *ABOUT_KEYS, "outputs", "page", *SHARED_KEYS)
OUTPUT_KEYS = ("layout", "gather", *KEYS)


@dataclass
class OutputEntry:
    """An entry is an output as a job file gives it, before the command's options are applied."""

    layouts: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)  # with those that the file gives all outputs
    places: dict[str, Place] = field(default_factory=dict)  # of each option, and of each "set NAME"
    local_options: frozenset[str] = frozenset()  # the options that are given under this output
    local_parameters: frozenset[str] = frozenset()  # the parameters that are set under this output
    gather: GatherSpec | None = None


def find_job(name: str) -> Path | None:
    """Return the path of the job file with this name, or None if the name is a layout's or unknown."""
    if built_in := catalogue.find(name):
        return built_in if built_in in catalogue.jobs().values() else None
    try:
        root = read_root(Path(name), Report())
    except PrintgenError:
        return None  # the error is reported when the file is read as a layout
    return Path(name) if closest("outputs", root, 0.9) else None


def read_entries(path: Path, report: Report) -> list[OutputEntry]:
    """Return the outputs that a job file lists, or raise an error with all its mistakes."""
    root = read_root(path, report)
    report.add(*(unknown_key(key, root, "the job", TOP_KEYS) for key in root if key not in TOP_KEYS))
    reader = _EntryReader(path, report)
    shared = reader.options(root.only(SHARED_KEYS), OutputEntry())
    listed = root.get("outputs", root)
    entries = []
    if not isinstance(listed, Seq) or not listed:
        report.add(
            Problem(
                English("the job lists no outputs"),
                listed.place,
                English('begin each with "- layout:", under "outputs:"'),
            )
        )
    elif len(listed) > MAX_OUTPUTS:
        report.add(
            Problem(English(f"the job is over the limit of {MAX_OUTPUTS} outputs"), listed.place, English("split it"))
        )
    else:
        entries = [reader.entry(node if isinstance(node, Map) else Map.of("layout", node), shared) for node in listed]
    report.stop_on_errors()
    return entries


def read_about(path: Path, report: Report) -> dict[str, str]:
    """Return the description, label and game of a job or a layout."""
    root = read_root(path, report)
    return {key: node.text if isinstance(node := root.get(key), Scalar) else "" for key in ABOUT_KEYS}


@dataclass
class _EntryReader:
    path: Path
    report: Report

    def entry(self, node: Map, shared: OutputEntry) -> OutputEntry:
        self.report.add(*(unknown_key(key, node, "an output", OUTPUT_KEYS) for key in node if key not in OUTPUT_KEYS))
        entry = self.options(node, shared)
        entry.local_options = frozenset(KEYS[key].name for key in node if key in KEYS)
        local_parameters = node.get("set")
        entry.local_parameters = frozenset(local_parameters if isinstance(local_parameters, Map) else ())
        if "gather" in node:
            entry.gather = GatherSpec.check(node["gather"], Checker(self.report))
        layouts = as_list(node.get("layout", Seq(node.place)))
        if not layouts:
            self.report.add(
                Problem(English('the output lacks "layout"'), node.place, English("name a built-in layout or a file"))
            )
        for item in layouts:
            try:
                entry.layouts.append(self._layout(self._text(item)))
            except BadValueError as failure:
                self.report.add(failure.in_file(item.place))
        return entry

    def options(self, node: Map, shared: OutputEntry) -> OutputEntry:
        """Return an entry with the shared options, overridden by those in the node."""
        entry = OutputEntry(options=dict(shared.options), places=dict(shared.places))
        for key, value in node.only(KEYS).items():
            option = KEYS[key]
            try:
                read = self._value(option, value)
            except BadValueError as failure:
                self.report.add(failure.in_file(value.place, key))
                continue
            if isinstance(value, Map) and option.form == "pairs":
                read = entry.options.get(option.name, {}) | read
                entry.places |= {f"{option.name} {name}": item.place for name, item in value.items()}
            entry.options[option.name], entry.places[option.name] = read, value.place
        return entry

    def _value(self, option: Option, node: Node) -> Any:
        if option.form in ("pairs", "multi-pairs"):
            return self._pairs(node)
        if option.form == "several":
            return [self._resolved(option, self._text(item)) for item in as_list(node)]
        if option.name == "data" and isinstance(node, Seq):
            return [self._pairs(row) for row in node]
        text = self._text(node)
        if option.name == "output" and text == "-":
            raise BadValueError(English("a job writes files"), English("name one, and pass -o - for standard output"))
        option.parse(text)
        return self._resolved(option, text)

    def _resolved(self, option: Option, text: str) -> str:
        """Return an option's text, or its path from the job's folder if it names a file."""
        return self._path_in_folder(text) if option.names_a_file(text) else text

    def _pairs(self, node: Node) -> dict[str, Any]:
        if not isinstance(node, Map):
            raise BadValueError(English("names and their values are due here"), English("write it like {round: 2}"))
        return {
            name: [self._text(item) for item in value] if isinstance(value, Seq) else self._text(value)
            for name, value in node.items()
        }

    def _text(self, node: Node) -> str:
        return Checker(self.report).read(node)

    def _path_in_folder(self, name: str) -> str:
        return str(files.path_within(name, self.path, self.path.parent))

    def _layout(self, name: str) -> str:
        path = catalogue.find(name, self.path.parent) or Path(self._path_in_folder(name))
        if not (len(name) < 250 and path.is_file()):
            hint = (
                English("check the name and the folder")
                if path.suffix
                else suggest(name, catalogue.layouts(), list_all=True)
            )
            raise BadValueError(English(f"unknown layout {quoted(name)}"), hint)
        if path in catalogue.jobs().values() or find_job(str(path.absolute())):
            raise BadValueError(
                English(f"{quoted(name)} is a job, and an output is made of layouts"), English("list its outputs here")
            )
        return str(path)
