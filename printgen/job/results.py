"""Which files a job makes, and how they reach the disk."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printgen.job.job import Output
from printgen.model.problems import Report, flag, usage_error
from printgen.model.written import Written
from printgen.press.batch import Batch
from printgen.render import writing

_LONGEST_PART_NAME = 60
_FOR_A_WHOLE_FILE = ("ink", "side", "duplex")


class File(NamedTuple):
    """What goes into one PDF."""

    output: Output  # the first, if several are joined
    name: str
    batches: list[Batch]


@dataclass(frozen=True)
class Result:
    """One PDF, in memory."""

    output: Output
    name: str
    pdf: bytes
    pages: int
    sheets: int
    advice: str

    @property
    def path(self) -> Path | None:
        """None is standard output."""
        return _path(self.output, self.name)


def _path(output: Output, name: str) -> Path | None:
    if output.destination == "-":
        return None
    return Path(output.destination) if output.is_one_file else Path(output.destination, f"{name}.pdf")


def into_files(batches: list[tuple[Output, Batch]]) -> list[File]:
    """Outputs that name the same .pdf file are joined in it."""
    files: dict[str, File] = {}
    for output, batch in batches:
        if output.press.side == "back" and not (batch.two_sided or output.is_one_file):
            continue
        name = _name(output, batch)
        path = _path(output, name)
        file = files.setdefault(str(path).casefold(), File(output, name, []))
        if file.batches and not (output.is_one_file and file.output.is_one_file):
            message = f"two layouts would both be written to {path}"
            raise usage_error(message, "rename one, or join them with -o FILE.pdf")
        for option in _FOR_A_WHOLE_FILE:
            if getattr(output.press, option) != getattr(file.output.press, option):
                message = f"outputs that differ in {flag(option)} cannot be joined in one file"
                raise usage_error(message, "write them to a folder")
        file.batches.append(batch)
    return list(files.values())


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


def save(results: list[Result], report: Report, job_files: Mapping[Path, bytes] = {}) -> list[Written]:
    pdfs = [(result.path, result.pdf) for result in results if result.path]
    writing.write_all([*pdfs, *job_files.items()], report.files)
    for result in results:
        if result.path is None:
            writing.write_to_standard_output(result.pdf)
    warnings = tuple(map(str, report.problems))
    return [
        Written(
            path=result.path, sheets=result.sheets, pages=result.pages, advice=str(result.advice), warnings=warnings
        )
        for result in results
    ]
