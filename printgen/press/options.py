"""The options that say how pieces go on paper. model/declaration.py explains what a declaration can hold."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, quoted
from printgen.model import units
from printgen.model.declaration import Clash, Control, Option, Requirement, choice, switch, whole_number
from printgen.model.units import MAX_UP, MM, PAPERS, Size

MAX_BLEED = 20 * MM
_USUAL_GRIDS = ("2x1", "2x2", "2x4", "2x5", "2x6", "2x7", "2x8", "3x3", "3x6", "3x7", "3x8", "3x10", "4x10", "10x7")


class Paper(NamedTuple):
    name: str
    size: Size
    is_piece: bool = False  # each page is as large as its piece, and `size` only serves pieces that follow the paper
    as_typed: Size | None = None  # a size without a name, which way round it was typed


class Grid(NamedTuple):
    """An exact number of places across and down a sheet."""

    columns: int
    rows: int

    @property
    def places(self) -> int:
        return self.columns * self.rows


A4 = Paper("A4", PAPERS["A4"])


def _parse_paper(text: str) -> Paper:
    if units.standard_spelling(text) == "piece":
        return Paper("piece", A4.size, is_piece=True)
    typed = units.parse_size(text, "piece")
    size = typed.oriented(landscape=False)
    if size.width < 20 * MM:
        raise BadValueError(_("{size} is narrower than the limit of 20 mm", size=size.in_mm), _("check the unit"))
    name = next((name for name, known in PAPERS.items() if known == size), str(size))
    return Paper(name, size, as_typed=None if text.strip().casefold() == name.casefold() and name in PAPERS else typed)


def _parse_up(text: str) -> int | str | Grid:
    if not re.search(r"[0-9]\s*[x×*]|[x×*]\s*[0-9]", text.casefold()):
        return units.parse_up(text)
    match = re.fullmatch(r"\s*([0-9]+)\s*[x×*]\s*([0-9]+)\s*", text.casefold())
    if not match:
        raise BadValueError(_("{text} is not pieces across and down", text=quoted(text)), _("write it like 3x8"))
    grid = Grid(units.parse_whole(match[1], 1, MAX_UP), units.parse_whole(match[2], 1, MAX_UP))
    if grid.places > MAX_UP:
        raise BadValueError(
            _("{number:,} is over the limit of {most:,}", number=grid.places, most=MAX_UP), _("use a smaller grid")
        )
    return grid


def _parse_size(text: str) -> Size:
    size = units.parse_size(text)
    if not units.fits(5 * MM, min(size)):
        raise BadValueError(_("{size} is narrower than the limit of 5 mm", size=size.in_mm), _("check the unit"))
    return size


def _parse_bleed(text: str) -> float:
    bleed = units.parse_distance(text)
    if not units.fits(bleed, MAX_BLEED):
        raise BadValueError(
            _("{text} is over the limit of {most}", text=quoted(text), most=units.in_mm(MAX_BLEED)), _("3mm is usual")
        )
    return bleed


def _parse_back_offset(text: str) -> tuple[float, float]:
    # The first length ends at its unit, as a comma may also be a decimal one.
    match = re.fullmatch(r"\s*(.*?[A-Za-z]|0(?=, |,[-+−]|,0$))\s*[,; ]\s*(.+)", text)
    if not match:
        raise BadValueError(
            _("{text} is not two lengths", text=quoted(text)), _("give right and down with units, such as 1mm,-0.5mm")
        )
    right, down = units.parse_offset(match[1]), units.parse_offset(match[2])
    if not units.fits(max(abs(right), abs(down)), 10 * MM):
        raise BadValueError(
            _("it is over the limit of 10 mm"), _("check the paper size and the scaling in the print dialog")
        )
    return right, down


def _parse_poster(text: str) -> tuple[int, int] | Literal["actual"]:
    if units.standard_spelling(text) == "actual":
        return "actual"
    sides = re.split("[x×]", text.casefold())
    if len(sides) != 2:
        raise BadValueError(
            _("{text} is not sheets across and down", text=quoted(text)), _('write it like 2x2, or "actual"')
        )
    return units.parse_whole(sides[0], 1, 20), units.parse_whole(sides[1], 1, 20)


# These are ways of printing that rule out other options. Such an option lists them in its `clashes`.
_GUTTER_FOLD = Clash("fold", _("it prints fronts and backs on one side of the sheet"), lambda fold: fold == "gutter")
_BOOKLET = Clash("fold", _("a booklet has its own order of pages"), lambda fold: fold == "booklet")
_POSTER = Clash("poster", _("it spreads one piece over several one-sided sheets"))
_PAPER_PIECE = Clash(
    "paper", _("piece is one piece a page"), lambda paper: paper.is_piece, remedy=_("use --paper {paper}", paper="A4")
)


@dataclass(frozen=True)
class PressOptions:
    """Each annotated field declares an option of `printgen build`, and holds its value."""

    paper: Annotated[
        Paper,
        Option(
            f"{', '.join(PAPERS)}, a size such as 210x297mm, or piece; PRINTGEN_PAPER or A4 if left out.",
            "PAPER",
            _parse_paper,
            control=Control(
                _("Paper"),
                choices=(*((name, name) for name in PAPERS), ("piece", _("The size of the piece"))),
                default="A4",
                is_placed_by_form=True,
            ),
            environment="PRINTGEN_PAPER",
            completions=(*PAPERS, "piece"),
            clashes=(replace(_POSTER, when_this=lambda paper: paper.is_piece, called=_("--paper piece")),),
            takes_room=True,
            is_saved_at_top=True,
        ),
    ] = A4

    size: Annotated[
        Size | None,
        Option(
            "The finished size of pieces that follow the paper, such as A6 or 70x37mm. Bleed and marks lie outside it.",
            "SIZE",
            _parse_size,
            control=Control(_("Finished size"), help=_("The size after cutting, such as A6 or 70x37 mm.")),
            completions=tuple(PAPERS),
            takes_room=True,
        ),
    ] = None

    up: Annotated[
        int | str | Grid | None,
        Option(
            "How many pieces go on a sheet; auto is as many as fit, and 3x8 is exactly 3 across and 8 down, upright.",
            "N|auto|3x8",
            _parse_up,
            python_type=int | str,
            control=Control(
                _("Per sheet"),
                choices=(
                    ("", _("As usual")),
                    *((count, count) for count in ("1", "2", "3", "4", "6", "8", "9")),
                    ("auto", _("As many as fit")),
                    *((grid, grid.replace("x", "×")) for grid in _USUAL_GRIDS),
                ),
                is_placed_by_form=True,
            ),
            clashes=(
                _BOOKLET,
                _POSTER,
                replace(_PAPER_PIECE, when_this=lambda up: up != 1 and not isinstance(up, Grid)),
            ),
            takes_room=True,
        ),
    ] = None

    skip: Annotated[
        int,
        whole_number(
            "Leaves the first N places of the first sheet empty, for a part-used sheet of labels.",
            0,
            MAX_UP,
            control=Control(_("Places to skip"), help=_("The labels that are already gone from the first sheet.")),
            clashes=(_BOOKLET, _GUTTER_FOLD, _POSTER, Clash("stack", _("it needs every sheet filled from the top"))),
        ),
    ] = 0

    stack: Annotated[
        bool,
        switch(
            "Orders the pieces so that the cut piles follow each other.",
            control=Control(_("Order for cutting in a stack"), help=_("The cut piles then follow each other.")),
            clashes=(_BOOKLET, _POSTER, _PAPER_PIECE),
        ),
    ] = False

    margin: Annotated[
        float,
        Option(
            "How much of the paper's edge the printer clips; 6mm if left out.",
            "LENGTH",
            units.parse_distance,
            control=Control(
                _("Printer's margin"), help=_("The edge that the printer cannot reach."), placeholder="6 mm"
            ),
            takes_room=True,
        ),
    ] = 6 * MM

    bleed: Annotated[
        float,
        Option(
            "Lets backgrounds run this far past the cut, such as 3mm.",
            "LENGTH",
            _parse_bleed,
            control=Control(_("Bleed"), help=_("Lets backgrounds run past the cut, such as 3 mm.")),
            clashes=(_POSTER,),
            takes_room=True,
        ),
    ] = 0.0

    crop_marks: Annotated[
        bool,
        switch(
            "Puts marks outside the pieces, in place of dashed lines.",
            control=Control(_("Crop marks"), help=_("Marks outside the pieces, in place of dashed lines.")),
            clashes=(_POSTER,),
            takes_room=True,
        ),
    ] = False

    no_guides: Annotated[
        bool,
        switch(
            "Leaves out the cut lines and the check rule, for label sheets and pre-cut cards.",
            control=Control(_("No cut lines"), help=_("For label sheets and pre-cut cards.")),
        ),
    ] = False

    printer: Annotated[
        str | None,
        choice(
            "Joins the layouts in one PDF for each way of printing; one-sided gives fronts and backs apart.",
            "one-sided",
            "two-sided",
            is_saved_at_top=True,
        ),
    ] = None

    duplex: Annotated[
        str | None,
        choice(
            "The edge on which the printer flips; none gives backs their own sheets.",
            "long",
            "short",
            "none",
            control=Control(
                _("Two-sided"),
                help=_("For pieces with backs."),
                choices=(
                    ("", _("As usual")),
                    ("long", _("Flip on the long edge")),
                    ("short", _("Flip on the short edge")),
                    ("none", _("Backs on sheets of their own")),
                ),
            ),
            clashes=(_GUTTER_FOLD, _POSTER),
            neutral_values=("none",),
            needs_backs=True,
            is_per_file=True,
        ),
    ] = None

    side: Annotated[
        str | None,
        choice(
            "Prints one side only, for paper that you turn by hand.",
            "front",
            "back",
            control=Control(
                _("Sides"),
                help=_("For paper that you turn by hand."),
                choices=(("", _("Both")), ("front", _("Fronts only")), ("back", _("Backs only"))),
            ),
            clashes=(_GUTTER_FOLD, _POSTER),
            needs_backs=True,
            is_per_file=True,
        ),
    ] = None

    back_offset: Annotated[
        tuple[float, float] | None,
        Option(
            "Moves the backs right and down, such as 1mm,-0.5mm.",
            "X,Y",
            _parse_back_offset,
            control=Control(_("Move the backs"), help=_("Right and down, such as 1 mm, -0.5 mm.")),
            clashes=(_GUTTER_FOLD, _POSTER),
            needs_backs=True,
        ),
    ] = None

    fold: Annotated[
        str | None,
        choice(
            "booklet orders the pages to fold and staple; gutter puts backs beside fronts, to fold and glue.",
            "booklet",
            "gutter",
            control=Control(
                _("Folding"),
                help=_("Backs that are folded and glued need no two-sided printing."),
                choices=(("", _("No")), ("booklet", _("As a booklet")), ("gutter", _("Backs beside the fronts"))),
            ),
            clashes=(_POSTER, _PAPER_PIECE),
            takes_room=True,
        ),
    ] = None

    together: Annotated[
        bool,
        switch(
            "With --fold booklet, makes one booklet of all the layouts, in one language and with page numbers.",
            control=Control(
                _("All in one booklet"),
                help=_("What is ticked is folded and stapled together, with page numbers."),
                is_placed_by_form=True,
            ),
            clashes=(_GUTTER_FOLD, _POSTER),
            requires=Requirement(
                "fold", _("it binds the layouts as one booklet, and nothing is folded"), _("add --fold booklet")
            ),
            takes_room=True,
        ),
    ] = False

    poster: Annotated[
        tuple[int, int] | Literal["actual"] | None,
        Option(
            "Magnifies each piece over this many sheets, across and down; actual keeps its size.",
            "2x2|actual",
            _parse_poster,
            control=Control(
                _("Poster"),
                help=_("Enlarges each piece over so many sheets, or spreads a large one over those that it needs."),
                choices=(
                    ("", _("No")),
                    ("actual", _("Actual size")),
                    *((sheets, sheets.replace("x", "×")) for sheets in ("2x1", "2x2", "3x2", "3x3", "4x4")),
                ),
            ),
        ),
    ] = None

    ink: Annotated[
        str,
        choice(
            "grey uses black ink only.",
            "colour",
            "grey",
            control=Control(
                _("Black ink only"), kind="switch", switch_values=("colour", "grey"), is_placed_by_form=True
            ),
            is_per_file=True,
        ),
    ] = "colour"

    # This is no option: it follows from --format png with --paper piece. A card printer then cuts the outline, and
    # needs a picture that is filled to its corners.
    is_die_cut: bool = False
