"""How to print a file and cut it up, in words."""

from collections.abc import Iterator

from printgen.model.problems import counted
from printgen.press.batch import Batch
from printgen.press.options import Press
from printgen.press.placing import Placed


def advice(batches: list[Batch], placed: Placed) -> str:
    cutting = dict.fromkeys(step for batch in batches for step in _cutting(batch))
    steps = [*_printing(batches, placed.edge, batches[0].press), *cutting]
    return f"{counted(placed.sheets, 'sheet')}, {_paper(placed, batches)}. {' '.join(steps)}"


def _paper(placed: Placed, batches: list[Batch]) -> str:
    sizes = dict.fromkeys(page.size for page in placed.pages)
    papers = dict.fromkeys(batch.press.paper for batch in batches)
    if any(paper.is_piece for paper in papers):
        return " and ".join(map(str, sizes))
    ways = dict.fromkeys("landscape" if size.width > size.height else "portrait" for size in sizes)
    return f"{' and '.join(paper.name for paper in papers)} {' and '.join(ways)}"


def _printing(batches: list[Batch], edge: str, press: Press) -> Iterator[str]:
    if edge == "none":
        yield "Print at actual size on one side."
    elif not press.side:
        yield f"Print at actual size on both sides, flipped on the {edge} edge."
    else:
        other = "back" if press.side == "front" else "front"
        yield f"These are the {press.side}s only: print at actual size. --side {other} gives the other side."
        yield f"Between the two, turn the sheets over on the {edge} edge."
        if any(batch.notice_lines and batch.has_backs for batch in batches):
            yield "The copyright terms ask for both sides."


def _cutting(batch: Batch) -> Iterator[str]:
    plans, press = list(batch.pieces), batch.press
    if press.poster:
        yield "Cut each sheet's left and top dashed lines, and glue it up to the dotted line on its neighbour."
    elif not press.paper.is_piece and any(plan.up > 1 or not plan.to_edge for plan in plans):
        yield "Cut between the crop marks." if press.crop_marks or press.bleed else "Cut along the dashed lines."
    if press.stack and any(plan.up > 1 for plan in plans):
        yield "Cut the whole stack at once, and put each pile on top of the next, in reading order."
