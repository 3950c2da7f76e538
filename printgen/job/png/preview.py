"""This module saves the pictures that `printgen preview` draws of a job's PDFs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printgen.job.results import Result
from printgen.messages.message import English
from printgen.messages.problems import Report, counted, quoted, usage_error
from printgen.render import writing
from printgen.render.png import page_pictures

DEFAULT_PAGE_COUNT = 24
MAX_PAGES = 500
PageRange = tuple[int, int | None]  # the first page and the last, or None for all that follow


def parse_page_ranges(text: str) -> list[PageRange]:
    """Return the ranges in a text such as 1-3,7,10-."""
    ranges = []
    for part in text.split(","):
        page_range = _parse_range(part)
        if page_range is None:
            raise usage_error(
                English(f"--pages: {quoted(text)} is not a list of pages"), English("write it like 1-3,7")
            )
        ranges.append(page_range)
    return ranges


def _parse_range(text: str) -> PageRange | None:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,6})\s*(?:([-–])\s*([1-9][0-9]{0,6})?)?\s*", text)
    if match is None:
        return None
    first, has_dash, last = int(match[1]), match[2], match[3]
    if last is None:
        return first, (None if has_dash else first)
    return (first, int(last)) if first <= int(last) else None


def save_pictures(results: list[Result], folder: Path, pages: list[PageRange], dpi: int, report: Report) -> list[Path]:
    pictures = (file for result in _named_apart(results) for file in _pictures(result, folder, pages, dpi, report))
    return writing.write_all(pictures, report.files)


def _named_apart(results: list[Result]) -> Iterator[Result]:
    """Number the results that share a name, as they do when a job writes one layout to several files."""
    seen: Counter[str] = Counter()
    for result in results:
        seen[result.name.casefold()] += 1
        count = seen[result.name.casefold()]
        yield result if count == 1 else replace(result, name=f"{result.name}-{count}")


def _pictures(
    result: Result, folder: Path, pages: list[PageRange], dpi: int, report: Report
) -> Iterator[tuple[Path, bytes]]:
    """Yield the path and PNG of each chosen page, and of the contact sheet."""
    name, count = result.name, result.pages
    if not pages and count > DEFAULT_PAGE_COUNT:
        report.note(
            English(f"{name} has {count:,} pages, and the first {DEFAULT_PAGE_COUNT} are drawn"),
            hint=English("choose with --pages"),
        )
    if any(first > count for first, _ in pages):
        raise usage_error(
            English(f"--pages: {name} has only {counted(count, 'page')}"), English("ask for pages that it has")
        )
    ranges = pages or [(1, DEFAULT_PAGE_COUNT)]
    numbers = sorted({number for first, last in ranges for number in range(first, min(last or count, count) + 1)})
    if len(numbers) > MAX_PAGES:
        raise usage_error(
            English(f"--pages: {len(numbers):,} pages is over the limit of {MAX_PAGES}"), English("ask for fewer")
        )
    for number, png in page_pictures(result.pdf, numbers, dpi):
        yield folder / f"{name}.{number or 'contact'}.png", png
