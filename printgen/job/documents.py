"""Runs go through the press and become the pages of one file, with advice on how to print it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from printgen.elements.label import word
from printgen.elements.ruler import check_rule
from printgen.job.copies import Run
from printgen.job.options import Options
from printgen.model.frame import Frame
from printgen.model.problems import BadValueError, PrintgenError, counted, error
from printgen.model.sheets import Page, Sheet
from printgen.press import imposition
from printgen.press.imposition import Turning
from printgen.press.plan import Plan
from printgen.press.poster import plan_poster, poster_sheets
from printgen.text.single_line import SMALL_PRINT

MOST_POSTER_SHEETS = 10_000


@dataclass(frozen=True)
class Document:
    name: str
    title: str
    language: str
    pages: list[Page]
    sheets: int
    duplex: str
    advice: str


def has_backs(run: Run) -> bool:
    return any(piece.back for pieces in run.batches.values() for piece in pieces)


def bind(runs: list[Run], options: Options) -> Document:
    backed = [plan for run in runs for plan, pieces in run.batches.items() if any(piece.back for piece in pieces)]
    edge = options.duplex or imposition.natural_edge(backed[0].sheet) if backed and not options.poster else "none"
    turning = Turning(edge, options.back_offset or (0.0, 0.0))
    try:
        sheets = [
            sheet
            for run in runs
            for sheet in (_posters(run, options) if options.poster else _imposed(run, options, turning))
        ]
    except BadValueError as failure:
        raise PrintgenError(failure.at(None, "the words around the pieces")) from failure
    pages = imposition.pages(sheets, edge != "none", options.side)
    count = len(pages) if edge == "none" else len(sheets)
    edition = runs[0].edition
    return Document(
        name=".".join(filter(None, (edition.layout.name, edition.language, options.side if backed else None))),
        title=" · ".join(dict.fromkeys(run.first.title for run in runs)),
        language=runs[0].first.language,
        pages=pages,
        sheets=count,
        duplex="none" if options.side else edge,
        advice=f"{counted(count, 'sheet')}, {_paper(pages, options)}. {' '.join(_advice(runs, options, edge))}",
    )


def _imposed(run: Run, options: Options, turning: Turning) -> Iterator[Sheet]:
    for plan, pieces in run.batches.items():
        rule = check_rule(run.edition.text("press-check-rule"), run.first.setting.style) if plan.check_rule else None
        yield from imposition.impose(pieces, plan, options.stack, turning, rule, boxes=options.paper.is_piece)


def _posters(run: Run, options: Options) -> Iterator[Sheet]:
    assert options.poster
    style = replace(run.first.setting.style, size=SMALL_PRINT + 1, bold=False)
    for plan, pieces in run.batches.items():
        poster = plan_poster(plan.piece, options.paper.size, options.margin, *options.poster)
        if len(pieces) * poster.columns * poster.rows > MOST_POSTER_SHEETS:
            raise error(f"the posters are over the limit of {MOST_POSTER_SHEETS:,} sheets", hint="print fewer copies")

        @cache
        def foot(name: str, width: float = poster.window.width) -> Frame:
            return word(
                "   ·   ".join([run.edition.text("press-poster-sheet", sheet=name), *run.first.notice_lines]),
                style,
                width,
            )

        @cache
        def join(name: str) -> Frame:
            return word(run.edition.text("press-poster-join", sheet=name), style)

        for piece in pieces:
            for impression in filter(None, piece):
                yield from poster_sheets(poster, impression, foot, join)


def _paper(pages: list[Page], options: Options) -> str:
    sizes = dict.fromkeys(page.size for page in pages)
    if options.paper.is_piece:
        return " and ".join(map(str, sizes))
    ways = dict.fromkeys("landscape" if size.width > size.height else "portrait" for size in sizes)
    return f"{options.paper.name} {' and '.join(ways)}"


def _advice(runs: list[Run], options: Options, edge: str) -> Iterator[str]:
    plans: list[Plan] = [plan for run in runs for plan in run.batches]
    if options.side and edge != "none":
        other = "back" if options.side == "front" else "front"
        yield f"These are the {options.side}s only: print at actual size. --side {other} gives the other side."
        yield f"Between the two, turn the sheets over on the {edge} edge."
        if any(run.first.notice_lines and has_backs(run) for run in runs):
            yield "The copyright terms ask for both sides."
    elif edge != "none":
        yield f"Print at actual size on both sides, flipped on the {edge} edge."
    else:
        yield "Print at actual size on one side."
    if options.poster:
        yield "Cut each sheet's left and top dashed lines, and glue it up to the line on its neighbour."
    elif not options.paper.is_piece and any(plan.up > 1 or not plan.to_edge for plan in plans):
        yield ("Cut between the crop marks." if options.crop_marks or options.bleed else "Cut along the dashed lines.")
    if options.stack and any(plan.up > 1 for plan in plans):
        yield "Cut the whole stack at once, and put each pile on top of the next, in reading order."
