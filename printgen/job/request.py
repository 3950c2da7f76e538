"""This module turns the names of layouts and job files, with a set of options, into one job."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from printgen.job.files.reading import OutputEntry, find_job, read_entries
from printgen.job.job import Job, Output, as_given, read_layouts, read_output
from printgen.job.options import OPTIONS, PRESS_OPTIONS
from printgen.job.results import part_name
from printgen.messages.message import _
from printgen.messages.problems import Report, flag


def read_job(
    names: Sequence[object], options: Mapping[str, object], report: Report, fallbacks: Mapping[str, object] = {}
) -> Job:
    """Return the job. `fallbacks` has values for the options that neither `options` nor a job file gives."""
    given = as_given(options)
    outputs: list[Output] = []
    found = [(name, find_job(name)) for name in read_layouts(names)]
    for path, neighbours in groupby(found, lambda pair: pair[1]):
        if path is None:
            outputs.append(read_output([name for name, _path in neighbours], {**fallbacks, **given}))
            continue
        for _mention in neighbours:
            outputs += _distinct([_output(entry, given, fallbacks, report) for entry in read_entries(path, report)])
    if not found:
        outputs.append(read_output([], {**fallbacks, **given}))
    return Job(tuple(outputs))


def _output(entry: OutputEntry, given: Mapping[str, object], fallbacks: Mapping[str, object], report: Report) -> Output:
    """Return a job file's output with the given options applied. Its own press options win over those."""
    options, places = {**fallbacks, **entry.options}, dict(entry.places)
    for name, value in given.items():
        if name in entry.local_options and name in PRESS_OPTIONS:
            if value != options[name]:
                message = _("{option} does not apply to the outputs of the job that have their own", option=flag(name))
                report.note(message, causes=(name,))
            continue
        earlier = options.get(name)
        if isinstance(value, dict) and isinstance(earlier, dict) and OPTIONS[name].form == "pairs":
            options[name] = {key: text for key, text in earlier.items() if key not in value} | value
            for key in value:
                places.pop(f"{name} {key}", None)
        else:
            options[name] = value
            places.pop(name, None)
    output = read_output(entry.layouts, options, places, entry.gather, entry.local_parameters)
    return replace(output, destination=_destination(output, entry, given))


def _destination(output: Output, entry: OutputEntry, given: Mapping[str, object]) -> str:
    """Return where an output is written.

    A file that the job names keeps its name in another folder, and a reprint with --only does not replace it.
    """
    named = Path(str(entry.options.get("output", "")))
    if named.suffix.casefold() != ".pdf" or ("output" in given and output.is_one_file):
        return output.destination
    if "only" in given:
        named = named.with_stem(f"{named.stem}.{part_name(output.only)}")
    return str(Path(output.destination, named.name) if "output" in given else named)


def _distinct(outputs: list[Output]) -> list[Output]:
    """Drop the outputs that --lang has made identical, as they differed only in language."""
    kept: list[Output] = []
    for output in outputs:
        is_same = any((earlier.layouts, earlier.given) == (output.layouts, output.given) for earlier in kept)
        if not is_same or "lang" in output.places or "lang" not in output.given or output.gather:
            kept.append(output)
    return kept
