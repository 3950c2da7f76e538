"""This module makes an edition's batch: it defines, plans and composes each copy, and letters its slots."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from printgen.compose.context import Context
from printgen.compose.lines import word
from printgen.compose.rounded_piece import refuse_cut_lettering
from printgen.definition.edition import Definer, Edition
from printgen.definition.filling.draws import Draws
from printgen.definition.gathering import GatheredRows
from printgen.definition.spec.parameters import Values
from printgen.job.batching.masters import Composer, Master, Masters
from printgen.job.batching.row_warnings import RowWarnings
from printgen.job.checks import refuse_unlike_pages
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.copy_request import CopyRequest
from printgen.job.inputs.selection import Selection
from printgen.job.job import Output
from printgen.messages.message import English, _, ngettext
from printgen.messages.problems import (
    MAX_ERRORS,
    BadValueError,
    Place,
    PrintgenError,
    Report,
    UsageError,
    about,
    error,
    flag,
    layout_term,
)
from printgen.model.frame import Frame
from printgen.model.progress import Progress
from printgen.model.sheets import Booklet, Impression, Pending, Piece
from printgen.press.batch import Batch
from printgen.press.folding import booklets
from printgen.press.sheet_layout import SheetLayout

MAX_PIECES = 1_000_000
_MAX_PASSES = 4


@dataclass
class _Pile:
    """The pieces so far, by their sheet layouts. A booklet's pages are also kept in order, copy by copy."""

    is_bound: bool
    pieces: dict[SheetLayout, list[Piece]] = field(default_factory=dict)
    copies: list[Booklet] = field(default_factory=list)

    def add(self, of_one_copy: Iterable[tuple[Master, Piece]]) -> None:
        if self.is_bound:
            self.copies.append(Booklet([], [], []))
        for master, piece in of_one_copy:
            self.pieces.setdefault(master.sheet_layout, []).append(piece)
            if self.is_bound:
                covers, pages, back_covers = self.copies[-1]
                sides = back_covers if master.is_back_cover else covers if master.once else pages
                sides.extend(filter(None, piece))


def make_batch(copies: Copies, report: Report, progress: Progress) -> Batch | None:
    """Return the batch, or None if --only keeps nothing of it or its mistakes are in the report."""
    edition, output = replace(copies.edition, report=report), copies.output
    if not edition.layout.is_as_released:
        edition.survey(copies.defaults | copies.requests.requests[0].values)
    definer = Definer(edition, copies.varying, Draws(output.seed), copies.requests.results)
    composer = Composer(edition, output.press, copies.fallback_fonts)

    def masters_for(values: Values, request: CopyRequest) -> Masters | None:
        errors = report.errors
        try:
            masters = _masters(values, request.gathered, definer, composer)
        except UsageError:
            raise
        except PrintgenError as failure:
            masters = None
            report.add(*failure.problems)
        if request.row and report.errors > errors:
            _name_faulty_row(request.row, report.errors - errors, report)
        return masters

    times = output.copies or 1
    if output.copies is None and output.data is None and len(copies.requests.requests) == 1:
        times = _default_copies(masters_for(*next(copies.each(1))), output.press.skip)
    numbers_pages = "page" in edition.layout.page_numbers
    total, failures = copies.count(times), 0
    is_booklet = output.press.fold == "booklet"  # then each copy may need a cover
    first, pile = None, _Pile(is_booklet)
    selection, warnings = Selection(copies), RowWarnings()

    def has_covers(masters: Masters, index: int) -> bool:
        """Return whether a copy has the `once` pieces. If there are no others, --copies counts those."""
        return index == 0 or is_booklet or (index < times and all(master.once for master in masters.pieces))

    for index, (values, request) in enumerate(progress(copies.each(times), total, "composing")):
        if output.only and not selection.keeps(values):
            continue
        if first and copies.sample is not None and index not in copies.sample:
            pile.add(_stand_ins(first, index, has_covers(first, index)))
            continue
        masters = masters_for(values, request)
        if masters is None:
            failures += 1
            if request.row is None or failures >= MAX_ERRORS:
                break
            continue
        warnings.add(masters.warnings, request)
        if len(masters.pieces) * total > MAX_PIECES:
            message = _("the job is over the limit of {most:,} pieces", most=MAX_PIECES)
            raise error(message, hint=_("print fewer copies at a time"), causes=("copies",))
        try:
            pile.add(_lettered(masters, values, has_covers(masters, index), numbers_pages))
        except BadValueError as failure:
            report.add(failure.at(request.row))
        first = first or masters
    report.add(*warnings.problems())
    if first is None:
        return None
    _report_alike_copies(definer.draws, total, edition.layout.name, report)
    _report_too_few_copies(first.copies_needed, total, edition.layout.name, report)
    if is_booklet and not report.errors:
        refuse_unlike_pages(pile.pieces, edition.layout.name, output)
    name = f"{edition.layout.name}.{edition.language}"
    return Batch(
        name,
        first.title,
        first.language,
        output.press,
        _with_skipped_places(pile.pieces, output),
        [notice.line for notice in first.notices],
        _PressWords(copies.edition, first.context),
        booklets(pile.copies) if is_booklet else (),
        [notice.reminder for notice in first.notices if notice.reminder],
        as_pictures=output.format == "png",
    )


def _masters(values: Values, rows: GatheredRows, definer: Definer, composer: Composer) -> Masters | None:
    """Return one copy's masters. A layout that prints its number of pages is composed until that settles."""
    counts_pages = "pages" in definer.varying and "pages" in definer.edition.layout.page_numbers
    if counts_pages:
        values["pages"] = "1"
    for _pass in range(_MAX_PASSES):
        definition = definer.define(values, rows)
        if definition is None:
            return None
        masters = composer.masters(definition)
        if not counts_pages or values["pages"] == str(masters.pages):
            return masters
        values["pages"] = str(masters.pages)
    hint = English("let $pages decide nothing that changes how many there are")
    raise error(English("the number of pages does not settle"), definer.edition.layout.place, hint)


def _lettered(
    masters: Masters, values: Values, with_covers: bool, numbers_pages: bool
) -> Iterator[tuple[Master, Piece]]:
    """Yield each master with its piece, whose slots hold this copy's values."""
    page = 0
    for master in masters.pieces:
        front, back, once = master.front, master.back, master.once
        if once and not with_covers:
            continue
        sides = []
        for frame in (front, back) if back else (front,):
            page += not once
            if numbers_pages:
                values["page"] = "" if once else str(page)
            sides.append(Impression.of(frame, values))
            if master.sheet_layout.radius:
                refuse_cut_lettering(sides[-1], master.sheet_layout.radius)
        yield master, Piece(*sides)


def _stand_ins(masters: Masters, index: int, with_covers: bool) -> Iterator[tuple[Master, Piece]]:
    """Yield unlettered pieces that hold the place of a copy which a proof does not show."""
    pending = Pending.of(index)
    for master in masters.pieces:
        if with_covers or not master.once:
            back = Impression(master.back, pending) if master.back else None
            yield master, Piece(Impression(master.front, pending), back)


def _name_faulty_row(row: Place, count: int, report: Report) -> None:
    """Name the row that caused the last `count` errors, unless they are about the piece as a whole."""
    errors = [problem for problem in report.problems if problem.level == "error"]
    if any(problem.place and problem.place.column for problem in errors[-count:]):
        report.note(_("that came up while making the copy for"), row)


def _report_alike_copies(draws: Draws, copies: int, layout: str, report: Report) -> None:
    """Say if copies must repeat. One pick, such as a die's throw, gets a note; a bingo card, a warning."""
    if draws.is_drawn and copies > draws.outcomes:
        message = _("the draw can fall in only {ways:,} ways, so some copies are alike", ways=draws.outcomes)
        add_problem = report.warn if draws.picks_several else report.note
        add_problem(about(layout_term(layout), message), hint=_("give more to pick from"))


def _with_skipped_places(pieces: dict[SheetLayout, list[Piece]], output: Output) -> dict[SheetLayout, list[Piece]]:
    """Return the pieces with --skip applied to the first kind of sheet."""
    skip = output.press.skip
    if not (skip and pieces):
        return pieces
    (first, on_first), *others = pieces.items()
    if skip >= first.up:
        message = ngettext(
            "the first sheet has {count:,} place, so none would be left",
            "the first sheet has {count:,} places, so none would be left",
            first.up,
        )
        raise output.refusal(
            message, _("skip fewer, or give the sheet's grid with {option}", option=flag("up")), "skip"
        )
    return dict([(first._replace(skipped=skip), on_first), *others])


def _report_too_few_copies(needed: int, total: int, layout: str, report: Report) -> None:
    if total < needed:
        message = _("it takes {needed} copies to play, and this has only {total}", needed=needed, total=total)
        hint = _("print it for each player, or set {option} to {needed}", option=flag("copies"), needed=needed)
        report.note(about(layout_term(layout), message), hint=hint)


def _default_copies(masters: Masters | None, skip: int) -> int:
    """Return how many copies to print when no number is given. A lone small piece fills its sheet."""
    if masters is None:
        return 1
    repeated = [master for master in masters.pieces if not master.once]
    if len(repeated) != 1 or repeated[0].sheet_layout.stock.fold == "booklet":
        return 1
    sheet_layout = repeated[0].sheet_layout
    covers = sum(master.once and master.sheet_layout == sheet_layout for master in masters.pieces)
    skipped = skip if masters.pieces[0].sheet_layout == sheet_layout else 0
    return max(1, sheet_layout.up - covers - skipped)


@dataclass(frozen=True)
class _PressWords:
    """The edition's texts and type, for what the press prints around the pieces."""

    edition: Edition
    context: Context

    def text(self, name: str, **values: str) -> str:
        return self.edition.text(name, **values)

    def frame(self, text: str, size: float, width: float) -> Frame:
        return word(text, self.context.style._replace(size=size, bold=False), width)
