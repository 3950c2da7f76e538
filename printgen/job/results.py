"""This module decides which files a job makes, and writes them."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printgen.job.job import Output
from printgen.job.options import OPTIONS
from printgen.messages.message import English, Message
from printgen.messages.problems import Report, usage_error
from printgen.model.progress import Progress, no_progress
from printgen.model.written import Written
from printgen.press.batch import Batch
from printgen.press.ways import Way, passes, told_apart
from printgen.render import writing

if TYPE_CHECKING:
    from printgen.job.png.pictures import Pictures

_MAX_PART_NAME_LENGTH = 60


class PlannedFile(NamedTuple):
    """A planned file has the batches that go into one PDF."""

    output: Output  # the first, if several are joined
    name: str
    batches: list[Batch]
    way: Way | None = None  # with --printer


@dataclass(frozen=True)
class Result:
    """A result is one PDF, in memory. If it has `pictures`, its pages are written as PNG files instead."""

    output: Output
    name: str
    pdf: bytes
    pages: int
    sheets: int
    advice: Message
    pictures: "Pictures | None" = None
    way: Way | None = None  # with --printer
    layouts: tuple[str, ...] = ()  # the names of those that it holds

    @property
    def path(self) -> Path | None:
        """Return the PDF's path, or None for standard output."""
        return _path(self.output, self.name)

    @property
    def paths(self) -> list[Path]:
        """Return the paths of the files that the result is written to."""
        if self.path is None:
            return []
        return self.pictures.paths(self.path) if self.pictures else [self.path]


def _path(output: Output, name: str) -> Path | None:
    if output.destination == "-":
        return None
    return Path(output.destination) if output.is_one_file else Path(output.destination, f"{name}.pdf")


def plan_files(batches: list[tuple[Output, Batch]]) -> list[PlannedFile]:
    """Share the batches out among files. Outputs that name the same .pdf file are joined in it."""
    files: dict[tuple[str, str], PlannedFile] = {}
    for output, batch in batches:
        if output.press.printer:
            continue
        if output.press.side == "back" and not (batch.two_sided or output.is_one_file):
            continue
        name = _file_stem(output, batch)
        path = _path(output, name)
        file = files.setdefault((str(path).casefold(), output.format), PlannedFile(output, name, []))
        if file.batches and not (output.is_one_file and file.output.is_one_file):
            message = English(f"two layouts would both be written to {path}")
            raise usage_error(message, English("rename one, or join them with -o FILE.pdf"))
        for option in OPTIONS.values():
            if option.is_per_file and output.value_of(option) != file.output.value_of(option):
                message = English(f"outputs that differ in {option.flag} cannot be joined in one file")
                raise usage_error(message, English("write them to a folder"))
        file.batches.append(batch)
    return [*files.values(), *_files_by_way([pair for pair in batches if pair[0].press.printer])]


def _files_by_way(batches: list[tuple[Output, Batch]]) -> list[PlannedFile]:
    """Return a file for each way of printing in each folder. Fronts come just before their backs."""
    all_passes = [(output, way, printed) for output, batch in batches for way, printed in passes(batch)]
    ways = [way for _output, way, _batch in all_passes]
    files: dict[tuple[str, Way], PlannedFile] = {}
    for output, way, batch in all_passes:
        short_way = told_apart(way, ways)
        name = ".".join(filter(None, [short_way.name, part_name(output.only)]))
        files.setdefault((output.destination, way), PlannedFile(output, name, [], short_way)).batches.append(batch)
    return list(files.values())


def _file_stem(output: Output, batch: Batch) -> str:
    side = output.press.side if batch.two_sided else None
    return ".".join(filter(None, [batch.name, part_name(output.only), side]))


def part_name(only: Mapping[str, list[str]]) -> str:
    """Return what --only adds to a file's name, such as round-2."""
    words = ".".join(f"{name}-{'+'.join(values)}" for name, values in only.items())
    if re.fullmatch(r"[\w+.-]*", words) and len(words) <= _MAX_PART_NAME_LENGTH:
        return words
    # What a file's name cannot hold is left out, and the checksum keeps different parts apart.
    safe = re.sub(r"\W+", "-", words)[:_MAX_PART_NAME_LENGTH].strip("-")
    return f"{safe}.{zlib.crc32(ascii(words).encode()):08x}"


def save(
    results: list[Result], report: Report, job_files: Mapping[Path, bytes] = {}, progress: Progress = no_progress
) -> list[Written]:
    """Write the results and any job files, and return a record of each PDF or picture."""
    contents = (file for result in results for file in _contents(result, progress))
    paths = set(writing.write_all(chain(contents, job_files.items()), report.files))
    for result in results:
        if result.path is None:
            writing.write_to_standard_output(result.pdf)
        elif result.pictures:
            from printgen.job.png.pictures import remove_left_over

            remove_left_over(result.path, paths, report)
    warnings = tuple(map(str, report.problems))
    return [written for result in results for written in _written(result, warnings)]


def _contents(result: Result, progress: Progress) -> Iterator[tuple[Path, bytes]]:
    """Yield each file's path and bytes. A picture is drawn only when the one before it is on the disk."""
    if result.pictures:
        yield from zip(result.paths, progress(result.pictures.drawn(result.pdf), result.pages, "drawing"), strict=True)
    elif result.path:
        yield result.path, result.pdf


def _written(result: Result, warnings: tuple[str, ...]) -> list[Written]:
    advice = str(result.advice)
    if result.pictures:
        return [Written(path=path, sheets=1, pages=1, advice=advice, warnings=warnings) for path in result.paths]
    return [Written(path=result.path, sheets=result.sheets, pages=result.pages, advice=advice, warnings=warnings)]
