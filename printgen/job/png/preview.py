"""A job's PDFs as PNG files."""

import re
from collections.abc import Iterator
from pathlib import Path

from printgen.job.results import Result
from printgen.messages.message import English
from printgen.messages.problems import Report, counted, quoted, usage_error
from printgen.render import writing
from printgen.render.png import page_pictures

SHOWN_UNASKED = 24
MAX_SHOWN = 500


def read_pages(text: str) -> list[tuple[int, int | None]]:
    """Ranges of pages, from a text such as 1-3,7,10-."""
    matches = [
        re.fullmatch(r"\s*([1-9][0-9]{0,6})\s*(?:([-–])\s*([1-9][0-9]{0,6})?)?\s*", part) for part in text.split(",")
    ]
    ranges = [
        (int(match[1]), int(match[3]) if match[3] else None if match[2] else int(match[1]))
        for match in matches
        if match
    ]
    if len(ranges) < len(matches) or any(last is not None and last < first for first, last in ranges):
        raise usage_error(English(f"--pages: {quoted(text)} is not a list of pages"), English("write it like 1-3,7"))
    return ranges


def save_pictures(
    results: list[Result], folder: Path, pages: list[tuple[int, int | None]], dpi: int, report: Report
) -> list[Path]:
    return writing.write_all(
        (file for one in results for file in _pictures(one, folder, pages, dpi, report)), report.files
    )


def _pictures(
    result: Result, folder: Path, pages: list[tuple[int, int | None]], dpi: int, report: Report
) -> Iterator[tuple[Path, bytes]]:
    name, count = result.name, result.pages
    if not pages and count > SHOWN_UNASKED:
        report.note(
            English(f"{name} has {count:,} pages, and the first {SHOWN_UNASKED} are drawn"),
            hint=English("choose with --pages"),
        )
    if any(first > count for first, _ in pages):
        raise usage_error(
            English(f"--pages: {name} has only {counted(count, 'page')}"), English("ask for pages that it has")
        )
    ranges = pages or [(1, SHOWN_UNASKED)]
    numbers = sorted({number for first, last in ranges for number in range(first, min(last or count, count) + 1)})
    if len(numbers) > MAX_SHOWN:
        raise usage_error(
            English(f"--pages: {len(numbers):,} pages is over the limit of {MAX_SHOWN}"), English("ask for fewer")
        )
    for number, png in page_pictures(result.pdf, numbers, dpi):
        yield folder / f"{name}.{number or 'contact'}.png", png
