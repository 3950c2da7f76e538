"""Which files a job makes, and how they reach the disk."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printgen.job.job import Output
from printgen.messages.message import English, Message
from printgen.messages.problems import Report, flag, usage_error
from printgen.model.progress import Progress, unwatched
from printgen.model.written import Written
from printgen.press.batch import Batch
from printgen.render import writing

if TYPE_CHECKING:
    from printgen.job.png.pictures import Pictures

_LONGEST_PART_NAME = 60


class File(NamedTuple):
    """What goes into one PDF."""

    output: Output  # the first, if several are joined
    name: str
    batches: list[Batch]


@dataclass(frozen=True)
class Result:
    """One PDF, in memory. With `pictures`, its pages are written in its place."""

    output: Output
    name: str
    pdf: bytes
    pages: int
    sheets: int
    advice: Message
    pictures: "Pictures | None" = None

    @property
    def path(self) -> Path | None:
        """None is standard output."""
        return _path(self.output, self.name)

    @property
    def paths(self) -> list[Path]:
        """Of the files that it is written to."""
        if self.path is None:
            return []
        return self.pictures.paths(self.path) if self.pictures else [self.path]


def _path(output: Output, name: str) -> Path | None:
    if output.destination == "-":
        return None
    return Path(output.destination) if output.is_one_file else Path(output.destination, f"{name}.pdf")


def into_files(batches: list[tuple[Output, Batch]]) -> list[File]:
    """Outputs that name the same .pdf file are joined in it."""
    files: dict[tuple[str, str], File] = {}
    for output, batch in batches:
        if output.press.side == "back" and not (batch.two_sided or output.is_one_file):
            continue
        name = _name(output, batch)
        path = _path(output, name)
        file = files.setdefault((str(path).casefold(), output.format), File(output, name, []))
        if file.batches and not (output.is_one_file and file.output.is_one_file):
            message = English(f"two layouts would both be written to {path}")
            raise usage_error(message, English("rename one, or join them with -o FILE.pdf"))
        for option, value in _for_a_whole_file(output).items():
            if value != _for_a_whole_file(file.output)[option]:
                message = English(f"outputs that differ in {flag(option)} cannot be joined in one file")
                raise usage_error(message, English("write them to a folder"))
        file.batches.append(batch)
    return list(files.values())


def _for_a_whole_file(output: Output) -> dict[str, object]:
    return {"ink": output.press.ink, "side": output.press.side, "duplex": output.press.duplex, "dpi": output.dpi}


def _name(output: Output, batch: Batch) -> str:
    side = output.press.side if batch.two_sided else None
    return ".".join(filter(None, [batch.name, part_name(output.only), side]))


def part_name(only: Mapping[str, list[str]]) -> str:
    """For the name of a file with a part of an output, such as round-2."""
    words = ".".join(f"{name}-{'+'.join(values)}" for name, values in only.items())
    if re.fullmatch(r"[\w+.-]*", words) and len(words) <= _LONGEST_PART_NAME:
        return words
    # What a file's name cannot hold is left out, and the sum keeps different parts apart.
    safe = re.sub(r"\W+", "-", words)[:_LONGEST_PART_NAME].strip("-")
    return f"{safe}.{zlib.crc32(ascii(words).encode()):08x}"


def save(
    results: list[Result], report: Report, job_files: Mapping[Path, bytes] = {}, progress: Progress = unwatched
) -> list[Written]:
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
    """Each picture is drawn only when the one before it is on the disk."""
    if result.pictures:
        yield from zip(result.paths, progress(result.pictures.drawn(result.pdf), result.pages, "drawing"), strict=True)
    elif result.path:
        yield result.path, result.pdf


def _written(result: Result, warnings: tuple[str, ...]) -> list[Written]:
    advice = str(result.advice)
    if result.pictures:
        return [Written(path=path, sheets=1, pages=1, advice=advice, warnings=warnings) for path in result.paths]
    return [Written(path=result.path, sheets=result.sheets, pages=result.pages, advice=advice, warnings=warnings)]
