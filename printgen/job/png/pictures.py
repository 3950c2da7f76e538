"""This module serves --format png, which writes a picture of each printed side in place of a PDF."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.job.job import Output
from printgen.messages.message import English, Message
from printgen.messages.problems import Report, counted, span
from printgen.model.sheets import Page, Sheet
from printgen.model.units import in_mm
from printgen.press.advice import advice
from printgen.press.batch import Batch
from printgen.press.options import Grid
from printgen.press.placing import Placed, place
from printgen.render import png, writing

DEFAULT_DPI = 300
MAX_FILES = 5_000
MAX_PIXELS_IN_ALL = 10_000_000_000  # over 1,000 pages of A4 at the usual dpi
_MIN_DIGITS = 3
_FRONT, _BACK = "a-front", "b-back"  # the letters make a front sort before its back
_LABEL = rf"[0-9]{{{_MIN_DIGITS},}}({_FRONT}|{_BACK})?"


class Pictures(NamedTuple):
    labels: Sequence[str]  # one for each page, for its file's name
    sizes: Sequence[tuple[int, int]]  # in pixels
    dpi: int

    def paths(self, pdf: Path) -> list[Path]:
        """Return the pictures' paths, which are named after the PDF that they replace."""
        return [pdf.with_name(f"{pdf.stem}.{label}.png") for label in self.labels]

    def drawn(self, pdf: bytes) -> Iterator[bytes]:
        return png.exact_pictures(pdf, self.sizes, self.dpi)


def place_as_pictures(batches: list[Batch], output: Output) -> tuple[Placed, Pictures]:
    if output.press.paper.is_piece and not output.press.duplex:  # no sheet is turned over, so every back is upright
        batches = [replace(batch, press=replace(batch.press, duplex="none")) for batch in batches]
    placed = place(batches)
    sides = dict(_labelled_sides(placed.in_order, output.press.side))
    dpi = output.dpi or DEFAULT_DPI
    pictures = Pictures(list(sides), [png.pixel_size(page.size, dpi) for page in sides.values()], dpi)
    _check_limits(pictures, output)
    return placed._replace(pages=list(sides.values())), pictures


def _labelled_sides(sheets: Sequence[Sheet], side: str | None) -> Iterator[tuple[str, Page]]:
    """Yield each side with the label for its file's name. A front and its back share a number."""
    digits = max(_MIN_DIGITS, len(str(len(sheets))))
    has_both = side is None and any(sheet.back for sheet in sheets)
    for number, (front, back) in enumerate(sheets, 1):
        if side != "back":
            yield f"{number:0{digits}}{_FRONT if has_both else ''}", front
        if side != "front" and back:
            yield f"{number:0{digits}}{_BACK if has_both else ''}", back


def _check_limits(pictures: Pictures, output: Output) -> None:
    pixels, dpi = [width * height for width, height in pictures.sizes], pictures.dpi
    fewer = English("print fewer copies at a time, or write a PDF")
    if len(pixels) > MAX_FILES:
        raise output.refusal(English(f"{len(pixels):,} pictures is over the limit of {MAX_FILES:,}"), fewer, "format")
    if max(pixels, default=0) > png.MAX_PIXELS:
        message = English(f"at {dpi} dpi, a page would be over the limit of {png.MAX_PIXELS:,} pixels")
        raise output.refusal(message, English("use a lower --dpi, or write a PDF"), "format")
    if sum(pixels) > MAX_PIXELS_IN_ALL:
        message = English(f"at {dpi} dpi, the pictures would be over the limit of {MAX_PIXELS_IN_ALL:,} pixels in all")
        raise output.refusal(message, English(f"use a lower --dpi, or {fewer}"), "format")


def advice_on_pictures(batches: list[Batch], placed: Placed, pictures: Pictures) -> Message:
    press, count, dpi = batches[0].press, len(pictures.sizes), pictures.dpi
    sizes = dict.fromkeys(f"{width}×{height}" for width, height in pictures.sizes)
    steps = [f"{count:,} picture{'' if count == 1 else 's'} of {' and '.join(sizes)} pixels, at {dpi} dpi."]
    grid = press.up if isinstance(press.up, Grid) else None
    if not press.paper.is_piece:
        wanted = "just the grid" if grid else "one piece"
        steps += [str(advice(batches, placed)), f"For {wanted} in each picture, use --paper piece."]
    elif press.bleed:
        steps.append(f"That includes {in_mm(press.bleed)} of bleed on each side{' of each piece' if grid else ''}.")
    if grid and press.paper.is_piece:
        pieces = sum(len(of_a_kind) for batch in batches for of_a_kind in batch.pieces.values())
        steps.append(f"The grid is {grid.columns} across and {grid.rows} down, with {counted(pieces, 'piece')} in all.")
    # Pictures are made to be sent off, so what an owner says of sharing is said here too.
    reminders = dict.fromkeys(reminder for batch in batches for reminder in batch.reminders)
    return English(" ".join([*steps, *(f"{reminder} That goes for pictures too." for reminder in reminders)]))


def remove_left_over(pdf: Path, kept: Collection[Path], report: Report) -> None:
    """Remove the pictures of an earlier, longer build, which would pass for new. Edited files stay."""
    name = re.compile(rf"{re.escape(pdf.stem)}\.{_LABEL}\.png")
    others = sorted(path for path in pdf.parent.glob("*.png") if name.fullmatch(path.name) and path not in kept)
    removed = writing.remove_all(filter(png.is_ours, others), report.files)
    if removed:
        report.note(English(f"removed what was left of an earlier build: {span(removed)}"))
    if not_removed := sorted(set(others) - set(removed)):
        report.note(
            English(f"named like these pictures, but no part of this build: {span(not_removed)}"),
            hint=English("move that away"),
        )
