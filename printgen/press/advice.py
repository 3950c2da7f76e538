"""The advice that follows a build: how to print the file, and how to cut, fold or glue it."""

from collections.abc import Iterator

from printgen.messages.message import Joined, Measure, Message, _, ngettext
from printgen.messages.problems import counted
from printgen.model.sheets import Booklet
from printgen.model.units import MM, Size, fits, in_mm
from printgen.press.batch import Batch
from printgen.press.folding import saddle_stitched
from printgen.press.marks import has_cut_guides
from printgen.press.options import PressOptions
from printgen.press.placing import Placed
from printgen.press.poster import OVERLAP, poster_for
from printgen.press.sheet_layout import SheetLayout

_MAX_STAPLED_SHEETS = 16  # folded sheets that an office stapler holds, and that still close
_SLIVER = 1 * MM  # of paper beside a piece, which nobody would trim


def advice(batches: list[Batch], placed: Placed) -> Message:
    """Return a file's number of sheets and its paper, followed by the steps to print and finish it."""
    finishing = dict.fromkeys(step for batch in batches for step in _finishing(batch, placed.edge))
    press = batches[0].press
    printing = _sides_in_pictures(batches, press) if batches[0].as_pictures else _printing(batches, placed.edge, press)
    steps = [*printing]
    if not (press.printer == "one-sided" and press.side == "front"):  # those sheets must stay whole for their backs
        steps += [*finishing, *_binding([batch for batch in batches if batch.booklets])]
    summary = _("{sheets}, {paper}.", sheets=counted(placed.sheets, "sheet"), paper=_paper(placed, batches))
    return Joined(" ", [summary, *steps])


def _paper(placed: Placed, batches: list[Batch]) -> Message:
    sizes = dict.fromkeys(page.size for page in placed.pages)
    papers = dict.fromkeys(batch.press.paper for batch in batches)
    if any(paper.is_piece for paper in papers):
        return Joined(_(" and "), (size.in_mm for size in sizes))
    orientations = dict.fromkeys(_("landscape") if size.width > size.height else _("portrait") for size in sizes)
    return Joined(
        " ", [Joined(_(" and "), (Measure(paper.name) for paper in papers)), Joined(_(" and "), orientations)]
    )


def _printing(batches: list[Batch], edge: str, press: PressOptions) -> Iterator[Message]:
    edge_name = _("the long edge") if edge == "long" else _("the short edge")
    if edge == "none":
        yield _("Print at actual size on one side.")
    elif not press.side and press.printer == "one-sided":
        yield _("Print the fronts at actual size, turn the sheets over on {edge}, and print the backs.", edge=edge_name)
    elif not press.side:
        yield _("Print at actual size on both sides, flipped on {edge}.", edge=edge_name)
    elif press.printer == "one-sided":
        yield from _by_hand(press.side, edge_name)
        yield from _terms_on_sides(batches)
    else:
        yield _one_side_only(press.side)
        yield _("Between the two, turn the sheets over on {edge}.", edge=edge_name)
        yield from _terms_on_sides(batches)


def _by_hand(side: str, edge_name: Message) -> Iterator[Message]:
    """Yield the steps for one of the two passes through a printer that cannot turn the paper."""
    if side == "front":
        yield _("Print these fronts at actual size on one side, and keep the sheets in order for their backs.")
        return
    yield _(
        "Turn the printed fronts over on {edge}, and put them back in the printer "
        "so that it takes the first one first.",
        edge=edge_name,
    )
    yield _("Printers differ, so print page 1 alone, and see that it lands on the back, the right way up.")
    yield _("Then print the rest, at actual size on one side.")


def _sides_in_pictures(batches: list[Batch], press: PressOptions) -> Iterator[Message]:
    """Yield what a set of pictures holds, in place of the steps for a print dialog."""
    if not any(batch.two_sided for batch in batches):
        yield _("Print at actual size on one side.")
    elif not press.side:
        yield _("Each front and each back is a picture of its own: print at actual size.")
    else:
        yield _one_side_only(press.side)
        yield from _terms_on_sides(batches)


def _one_side_only(side: str) -> Message:
    if side == "front":
        return _("These are the fronts only: print at actual size. --side back gives the other side.")
    return _("These are the backs only: print at actual size. --side front gives the other side.")


def _terms_on_sides(batches: list[Batch]) -> Iterator[Message]:
    if any(batch.notice_lines and batch.two_sided for batch in batches):
        yield _("The copyright terms ask for both sides.")


def _finishing(batch: Batch, edge: str) -> Iterator[Message]:
    if batch.booklets and edge == "none":
        yield _("Glue each pair of sheets back to back, so that the pages follow each other.")
    if any(sheet_layout.stock.fold == "gutter" for sheet_layout in batch.pieces):
        if batch.press.no_guides:
            yield _("Fold each sheet in half with the print outside, and glue the halves together.")
        else:
            yield _("Fold along the dash-dot line with the print outside, and glue the halves together.")
    if batch.press.poster:
        yield from _joining(batch)
    yield from _cutting(batch)


def _joining(batch: Batch) -> Iterator[Message]:
    """Yield the steps for joining the sheets of a poster."""
    pieces = [sheet_layout.piece for sheet_layout in batch.pieces if sheet_layout.is_poster]
    if not pieces:
        yield _("No poster is needed, as each piece fits on one sheet at 100%.")
        return
    for piece in pieces:
        poster = poster_for(piece, batch.press)
        yield _(
            "The poster is {size} on {columns}×{rows} sheets, at a scale of {percent:.0f}%.",
            size=Size(piece.width * poster.scale, piece.height * poster.scale).in_mm,
            columns=poster.columns,
            rows=poster.rows,
            percent=poster.scale * 100,
        )
    if batch.press.no_guides:
        yield _("Neighbouring sheets overlap by {overlap}.", overlap=in_mm(OVERLAP))
    else:
        yield _("Cut each sheet's left and top dashed lines, and glue it up to the dotted line on its neighbour.")


def _binding(batches: list[Batch]) -> Iterator[Message]:
    """Yield the steps for all the booklets of a file."""
    booklets = [booklet for batch in batches for booklet in batch.booklets]
    if not booklets:
        return
    sheets = {len(saddle_stitched(booklet.in_order)) for booklet in booklets}
    count, pages = len(booklets), counted(4 * max(sheets), "page")
    if len(sheets) > 1:
        yield _("This makes {count:,} booklets of up to {pages}.", count=count, pages=pages)
    else:
        yield ngettext(
            "This makes {count:,} booklet of {pages}.", "This makes {count:,} booklets of {pages}.", count, pages=pages
        )
    yield from _blank_pages(booklets)
    if max(sheets) == 1:
        yield _("Fold down the middle, with the first page outside.")
        return
    if any(batch.booklet_layout.up > 1 for batch in batches):
        yield _("Stack a booklet's pieces in reading order, each with its front down.")
    else:
        yield _("Keep the sheets in order.")
    yield _("Fold a booklet's sheets together with the first page outside, and staple the fold.")
    if max(sheets) > _MAX_STAPLED_SHEETS:
        yield _("A booklet of over {pages} is hard to fold.", pages=counted(4 * _MAX_STAPLED_SHEETS, "page"))


def _blank_pages(booklets: list[Booklet]) -> Iterator[Message]:
    """Yield how many blank pages fill up a booklet's last sheet, if any do."""
    blanks = {booklet.in_order.count(None) for booklet in booklets}
    if len(blanks) > 1:
        yield _("Blank pages: up to {count} in a booklet. More pages or games would fill them.", count=max(blanks))
    elif count := max(blanks):
        yield ngettext(
            "{count:,} page is blank: one more page or game would fill it.",
            "{count:,} pages are blank: more pages or games would fill them.",
            count,
        )


def _cutting(batch: Batch) -> Iterator[Message]:
    sheet_layouts, press = [sheet_layout for sheet_layout in batch.pieces if not sheet_layout.is_poster], batch.press
    if not press.paper.is_piece:
        if any(sheet_layout.stock.crop_marks for sheet_layout in sheet_layouts):
            yield _("Cut between the crop marks.")
        elif not press.no_guides:
            if any(map(has_cut_guides, sheet_layouts)):
                yield _("Cut along the dashed lines.")
            for sheet_layout in sheet_layouts:
                yield from _unmarked_cuts(sheet_layout)
        else:
            yield from (_grid_description(sheet_layout) for sheet_layout in sheet_layouts if sheet_layout.up > 1)
    if press.stack and any(sheet_layout.up > 1 for sheet_layout in sheet_layouts):
        yield _("Cut the whole stack at once, and put each pile on top of the next, in reading order.")


def _unmarked_cuts(sheet_layout: SheetLayout) -> Iterator[Message]:
    """Yield the cuts that lie in the printer's margin, where no line can show them."""
    block, margin = sheet_layout.block, sheet_layout.stock.margin
    if block.x > _SLIVER and not fits(margin, block.x):
        yield _("Trim {length} from the left and right edges, where no line can be printed.", length=in_mm(block.x))
    if block.y > _SLIVER and not fits(margin, block.y):
        yield _("Trim {length} from the top and bottom edges, where no line can be printed.", length=in_mm(block.y))


def _grid_description(sheet_layout: SheetLayout) -> Message:
    """Return how the pieces lie on the sheet, for a person to check against a sheet of labels."""
    if sheet_layout.turned:
        return _(
            "The pieces lie turned, {columns} across and {rows} down.",
            columns=sheet_layout.columns,
            rows=sheet_layout.rows,
        )
    return _("The pieces lie {columns} across and {rows} down.", columns=sheet_layout.columns, rows=sheet_layout.rows)
