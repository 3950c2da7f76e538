"""This module makes a definition's masters: the press sizes each piece, and it is composed and checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printgen.compose.composed import CellWidth, Composed, Shortened, WrittenIn
from printgen.compose.context import Context, NoRoomError, Work
from printgen.compose.piece import Bleed, compose_piece, outermost_context
from printgen.definition import notices
from printgen.definition.edition import Definition, Edition
from printgen.definition.notices import NoticeSpec
from printgen.definition.spec.pieces import PieceSpec
from printgen.job.batching.idle_options import missing_check_rule
from printgen.job.batching.sizing import sheet_layouts_for
from printgen.messages.message import Joined, Message, _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, about, flag, layout_term
from printgen.model.frame import Frame
from printgen.model.memo import LARGE_LIMIT, Recent
from printgen.model.units import Insets, fits, in_mm
from printgen.press.binding import room_for_number
from printgen.press.options import PressOptions
from printgen.press.poster import poster_for
from printgen.press.preflight import preflight
from printgen.press.sheet_layout import RULE_STRIP, SheetLayout
from printgen.text.faces import Face


class Master(NamedTuple):
    """A piece before its slots are lettered."""

    sheet_layout: SheetLayout
    front: Frame
    back: Frame | None
    once: bool
    is_back_cover: bool = False  # of a booklet. It then also counts as `once`


class Masters(NamedTuple):
    """The masters of one copy, with what its batch needs to know about them."""

    pieces: list[Master]
    title: str
    language: str
    notices: list[NoticeSpec]
    context: Context
    warnings: list[Problem]  # not yet in the report, as they may need to name a row
    copies_needed: int

    @property
    def pages(self) -> int:
        """Return the number of fronts and backs, apart from covers."""
        return max(1, sum(2 if master.back else 1 for master in self.pieces if not master.once))


class _Sides(NamedTuple):
    """The composed sides of one piece. It has several fronts if it runs on."""

    sheet_layout: SheetLayout
    fronts: list[Composed]
    back: Composed | None


@dataclass
class Composer:
    """The maker of an edition's masters. It composes each definition once."""

    edition: Edition
    press: PressOptions
    fallback_fonts: tuple[Face, ...]
    _work: Work = field(init=False)
    _by_definition: Recent[Masters] = field(default_factory=Recent)
    _preflighted: Recent[list[Problem]] = field(default_factory=lambda: Recent(limit=64))

    def __post_init__(self) -> None:
        # A list's cells come again in later copies. A deck's do not, and would only take up memory.
        self._work = Work(Recent(LARGE_LIMIT) if self.edition.layout.file.gather else Recent())

    def masters(self, definition: Definition) -> Masters:
        return self._by_definition.find(definition) or self._by_definition.keep(definition, self._compose(definition))

    def _preflight_once(self, frame: Frame, sheet_layout: SheetLayout) -> list[Problem]:
        """Return the warnings about a side. One that the copies share, such as a back, is inspected only once."""
        warnings = self._preflighted.find((frame, sheet_layout))
        if warnings is None:
            warnings = self._preflighted.keep((frame, sheet_layout), list(_preflight(frame, sheet_layout, self.press)))
        return warnings

    def _compose(self, definition: Definition) -> Masters:
        layout, report = self.edition.layout, self.edition.report
        self._work.effort = 0
        masters, sides = [], []
        try:
            context = outermost_context(definition, self.fallback_fonts, self._work)
            context = context._replace(is_bound=self.press.fold == "booklet")
            for spec, place in zip(definition.pieces, definition.places, strict=True):
                sheet_layout, fronts, back = _densest(spec, place, self.press, context)
                if spec.check_rule and not sheet_layout.check_rule:
                    report.add(*missing_check_rule(sheet_layout, self.press, layout.name))
                is_back_cover = spec.back_cover and self.press.fold == "booklet"
                once = spec.once or is_back_cover
                masters += [
                    Master(sheet_layout, front.frame, back.frame if back else None, once, is_back_cover)
                    for front in fronts
                ]
                sides += [(sheet_layout, side) for side in (*fronts, back) if side]
        except BadValueError as failure:
            raise PrintgenError(failure.at(layout.place, layout_term(layout.name))) from failure
        language, warnings = self.edition.language, list(definition.trace.notes)
        for sheet_layout, (frame, _rest, findings) in sides:
            for finding in findings:
                if isinstance(finding, Problem) and finding.level == "warning":
                    warnings.append(finding)
                elif isinstance(finding, Problem):
                    report.add(finding)
                elif isinstance(finding, Shortened):
                    message = _(
                        "the table has room for {kept} of its {wanted} rows to fill in",
                        kept=finding.kept,
                        wanted=finding.wanted,
                    )
                    hint = _more_rows_hint(self.press)
                    report.note(about(layout_term(layout.name), message), hint=hint)
                elif isinstance(finding, WrittenIn):
                    language = finding.language
            if not report.errors or frame.has_ink():  # a mistake is reason enough for a blank side
                warnings += self._preflight_once(frame, sheet_layout)
        if not report.errors:
            report.add(*_small_cells(sides, self.press, layout.name))
        in_force = definition.named["notice"]
        if in_force and not report.errors:  # an element with a mistake in it prints nothing, a notice included
            found = [side.findings for _, side in sides]
            report.add(*notices.unmet(in_force, definition.trace.parts, found, layout.place))
        needed = max(spec.copies_needed for spec in definition.pieces)
        return Masters(
            masters, definition.title, language, list(in_force.values()), context, list(dict.fromkeys(warnings)), needed
        )


def _more_rows_hint(press: PressOptions) -> Message:
    if press.size:
        return _("a larger {option} gives more", option=flag("size"))
    return _("larger paper, or fewer pieces to a sheet, gives more")


def _densest(spec: PieceSpec, place: Place, press: PressOptions, context: Context) -> _Sides:
    """Compose a piece with the most to a sheet at which it fits without running on."""
    if press.fold == "gutter" and not spec.has_back:
        press = replace(press, fold=None)
    *denser, last = sheet_layouts_for(spec, press)
    for sheet_layout in denser:
        if press.fold == "booklet" and spec.margin and not fits(max(sheet_layout.clipped_edges), min(spec.margin)):
            continue  # a margin that the layout sets is never widened
        try:
            sides = _composed(spec, place, sheet_layout, press, context)
        except NoRoomError:
            continue
        if len(sides.fronts) == 1 or press.fold == "booklet":
            return sides
    return _composed(spec, place, last, press, context)


def _composed(
    spec: PieceSpec, place: Place, sheet_layout: SheetLayout, press: PressOptions, context: Context
) -> _Sides:
    margins = spec.margins_on(sheet_layout.piece)
    if spec.radius:
        sheet_layout = sheet_layout._replace(radius=spec.radius)
    if not (spec.size and spec.margin):  # a piece that sets both is kept as it was designed
        clear = sheet_layout.clipped_edges
        if sheet_layout.to_edge and not (spec.size or press.size):
            clear = Insets(*[sheet_layout.stock.margin] * 4)
        if sheet_layout.to_edge and sheet_layout.check_rule:
            clear = clear._replace(bottom=clear.bottom + RULE_STRIP)
        margins = Insets(*map(max, margins, clear))
    if press.together and not (spec.once or spec.back_cover):
        margins = margins._replace(bottom=max(margins.bottom, room_for_number(sheet_layout)))
    bleed = Bleed(sheet_layout.stock.bleed, is_square=press.is_die_cut and press.bleed > 0)
    return _Sides(sheet_layout, *compose_piece(spec, place, sheet_layout.piece, margins, bleed, context))


def _small_cells(sides: list[tuple[SheetLayout, Composed]], press: PressOptions, layout: str) -> Iterator[Problem]:
    """Yield one note about the smallest grid cells, if any are smaller than their layout wants."""
    small = []
    for sheet_layout, side in sides:
        for found in side.findings:
            if isinstance(found, CellWidth):
                width = found.width * _poster_scale(sheet_layout, press)
                if not fits(found.wanted, width):
                    small.append((width, found, sheet_layout.up))
    if small:
        width, found, up = min(small, key=lambda cell: cell[0])
        remedies = [found.hint, _("use --up 1") if up > 1 else _("use larger paper")]
        message = _(
            "the cells are {width} wide, which is under {wanted}", width=in_mm(width), wanted=in_mm(found.wanted)
        )
        hint = _("for larger cells, {ways}", ways=Joined(_(", or "), filter(None, remedies)))
        yield Problem(about(layout_term(layout), message), None, hint, "note")


def _poster_scale(sheet_layout: SheetLayout, press: PressOptions) -> float:
    """Return how many times a poster enlarges its piece, or 1 for any other piece."""
    if not sheet_layout.is_poster:
        return 1.0
    try:
        return poster_for(sheet_layout.piece, press).scale
    except BadValueError as failure:
        raise PrintgenError(failure.of_option("poster")) from failure


def _preflight(frame: Frame, sheet_layout: SheetLayout, press: PressOptions) -> Iterator[Problem]:
    return preflight(frame, sheet_layout.clipped_edges, sheet_layout.stock.margin, _poster_scale(sheet_layout, press))
