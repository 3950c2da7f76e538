"""One set of pieces: planned by the press, composed to that size, and checked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.compose.piece import compose_piece, house_setting
from printgen.compose.setting import NoRoomError, PrintedNotice, Setting, Shortened, WrittenIn
from printgen.definition.edition import Definition, Edition
from printgen.definition.notices import dropped_notices
from printgen.definition.spec.pieces import PieceSpec
from printgen.job.options import Options
from printgen.model.frame import Frame, Tag
from printgen.model.problems import BadValueError, Place, PrintgenError, Problem, quoted
from printgen.model.sheets import Side
from printgen.model.units import Insets
from printgen.press import plan as planning
from printgen.press.plan import Plan, Stock, Wish
from printgen.press.poster import plan_poster
from printgen.press.preflight import preflight
from printgen.text.fonts import Face


class Master(NamedTuple):
    """A piece before its slots are filled."""

    plan: Plan
    front: Side
    back: Side | None
    once: bool


@dataclass(frozen=True)
class Set:
    title: str
    language: str
    masters: list[Master]
    setting: Setting
    notice_lines: list[str]


def compose_set(edition: Edition, definition: Definition, options: Options, spare: tuple[Face, ...]) -> Set:
    report, file = edition.report, edition.layout.place
    masters: list[Master] = []
    try:
        setting = house_setting(definition, spare)
        for spec, place in definition.pieces:
            masters += _masters(spec, place, options, setting)
    except BadValueError as failure:
        raise PrintgenError(failure.at(file, edition.layout.name)) from failure
    language = edition.language
    for master in masters:
        for side in filter(None, (master.front, master.back)):
            for leaf, _, written_at in side.frame.leaves():
                tag = leaf.value if isinstance(leaf, Tag) else None
                if isinstance(tag, Problem):
                    report.add(replace(tag, place=tag.place or written_at))
                elif isinstance(tag, Shortened):
                    report.note(
                        f"{edition.layout.name}: the table has room for {tag.kept} of its {tag.wanted} rows to fill in",
                        hint="larger paper, or fewer pieces to a sheet, gives more",
                    )
                elif isinstance(tag, WrittenIn):
                    language = tag.language
            if not report.errors or side.frame.has_ink():  # a mistake is reason enough for a blank side
                report.add(*_preflight(side.frame, master.plan, options))
    if not edition.layout.built_in:
        report.add(*dropped_notices(definition, file))
    if not report.errors:  # an element with a mistake in it prints nothing, a notice included
        report.add(*_unmet_notices(definition, masters, file))
    return Set(definition.title, language, masters, setting, [notice.line for notice in definition.notices.values()])


def _masters(spec: PieceSpec, place: Place, options: Options, setting: Setting) -> list[Master]:
    *denser, last = _plans(spec, options)
    for plan in denser:
        try:
            masters = _composed(spec, place, plan, setting)
        except NoRoomError:
            continue
        if len(masters) == 1:
            return masters
    return _composed(spec, place, last, setting)


def _plans(spec: PieceSpec, options: Options) -> list[Plan]:
    landscape, paper = spec.orientation == "landscape", options.paper
    size = spec.size.oriented(landscape) if spec.size and spec.orientation else spec.size
    if options.poster:
        return [planning.one_a_page(size or paper.size.oriented(landscape), Stock(paper.size, 0))]
    up = options.up or spec.up or ("auto" if size else 1)
    is_covered = any((spec.background, spec.backdrop, spec.back_background, spec.back_backdrop))
    blank_edge = 0.0 if is_covered else min(spec.margins)
    wish = Wish(size, landscape, up if isinstance(up, int) else None, spec.smallest, spec.check_rule, blank_edge)
    if paper.is_piece:
        sizes = [size] if size else [plan.piece for plan in planning.plans(wish, Stock(paper.size, options.margin))]
        return [planning.one_a_page(size, Stock(size, 0, options.bleed, options.crop_marks)) for size in sizes]
    # With a bleed there is no edge left to draw a guide on, so marks show where to cut.
    return planning.plans(
        wish, Stock(paper.size, options.margin, options.bleed, options.crop_marks or options.bleed > 0)
    )


def _composed(spec: PieceSpec, place: Place, plan: Plan, setting: Setting) -> list[Master]:
    margins = spec.margins
    if plan.to_edge and not spec.size:
        clear = Insets(*[plan.stock.margin] * 4)
        clear = clear._replace(bottom=clear.bottom + (planning.RULE_STRIP if plan.check_rule else 0))
        margins = Insets(*map(max, margins, clear))
    fronts, back = compose_piece(spec, place, plan.piece, margins, plan.stock.bleed, setting)
    back_side = Side(back) if back else None
    return [Master(plan, Side(front), back_side, spec.once) for front in fronts]


def _preflight(frame: Frame, plan: Plan, options: Options) -> Iterator[Problem]:
    if options.poster:
        try:
            return preflight(
                frame, 0, plan_poster(frame.size, options.paper.size, options.margin, *options.poster).scale
            )
        except BadValueError as failure:
            raise PrintgenError(failure.at(None, "--poster")) from failure
    return preflight(frame, plan.stock.margin - min(plan.block.x, plan.block.y) if plan.to_edge else 0)


def _unmet_notices(definition: Definition, masters: list[Master], file: Place) -> Iterator[Problem]:
    sides = [side for master in masters for side in (master.front, master.back) if side]
    printed = [[tag for tag in side.frame.tags() if isinstance(tag, PrintedNotice)] for side in sides]
    for name, notice in definition.notices.items():
        own = [[tag for tag in tags if tag.line == notice.line] for tags in printed]
        way_out = f'; a game of your own needs no "use: [{name}]"'
        if not all(own):
            message = f"the copyright notice {quoted(notice.line)} must be on every printed side"
            yield Problem(message, file, f'add "- notice: {name}"{way_out}')
        if notice.part and notice.part not in definition.parts:
            message = f"the copyright notice lets this be printed only with its {notice.part}"
            yield Problem(message, file, f'add "- part: {notice.part}"{way_out}')
        elif notice.terms and not any(tag.with_terms for tags in own for tag in tags):
            message = "the copyright notice's terms are not printed"
            yield Problem(message, file, f'add "- {{notice: {name}, terms: yes}}"{way_out}')
