"""How to print a file and cut it up, in words."""

from collections.abc import Iterator

from printgen.model.problems import counted
from printgen.model.wording import Series, _
from printgen.press.batch import Batch
from printgen.press.options import Press
from printgen.press.placing import Placed


def advice(batches: list[Batch], placed: Placed) -> str:
    cutting = dict.fromkeys(step for batch in batches for step in _cutting(batch))
    steps = [*_printing(batches, placed.edge, batches[0].press), *cutting]
    summary = _("{sheets}, {paper}.", sheets=counted(placed.sheets, "sheet"), paper=_paper(placed, batches))
    return Series.of(" ", [summary, *steps])


def _paper(placed: Placed, batches: list[Batch]) -> str:
    sizes = dict.fromkeys(page.size for page in placed.pages)
    papers = dict.fromkeys(batch.press.paper for batch in batches)
    if any(paper.is_piece for paper in papers):
        return Series.of(_(" and "), map(str, sizes))
    ways = dict.fromkeys(_("landscape") if size.width > size.height else _("portrait") for size in sizes)
    return Series.of(" ", [Series.of(_(" and "), (paper.name for paper in papers)), Series.of(_(" and "), ways)])


def _printing(batches: list[Batch], edge: str, press: Press) -> Iterator[str]:
    which = _("the long edge") if edge == "long" else _("the short edge")
    if edge == "none":
        yield _("Print at actual size on one side.")
    elif not press.side:
        yield _("Print at actual size on both sides, flipped on {edge}.", edge=which)
    else:
        if press.side == "front":
            yield _("These are the fronts only: print at actual size. --side back gives the other side.")
        else:
            yield _("These are the backs only: print at actual size. --side front gives the other side.")
        yield _("Between the two, turn the sheets over on {edge}.", edge=which)
        if any(batch.notice_lines and batch.has_backs for batch in batches):
            yield _("The copyright terms ask for both sides.")


def _cutting(batch: Batch) -> Iterator[str]:
    plans, press = list(batch.pieces), batch.press
    if press.poster:
        yield _("Cut each sheet's left and top dashed lines, and glue it up to the dotted line on its neighbour.")
    elif not press.paper.is_piece and any(plan.up > 1 or not plan.to_edge for plan in plans):
        yield _("Cut between the crop marks.") if press.crop_marks or press.bleed else _("Cut along the dashed lines.")
    if press.stack and any(plan.up > 1 for plan in plans):
        yield _("Cut the whole stack at once, and put each pile on top of the next, in reading order.")
