"""What is typed in the tournament's form to a seating plan."""

from dataclasses import dataclass, field
from pathlib import Path

from printgen.definition.spec.parameters import Parameters
from printgen.messages.message import LayoutLabel, _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report
from printgen.model.sorting import sort_key
from printgen.tables.spreadsheets import Source
from printgen.tournament.earlier import read_earlier
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_ROUNDS
from printgen.tournament.seat import Seating, read_seat_options, seat
from printgen.web.forms import fields, sheet_preview
from printgen.web.forms.corrections import corrected_rows
from printgen.web.forms.fields import Field
from printgen.web.forms.form import Form
from printgen.web.forms.sheet_preview import APART, TO_SEAT, UNUSED, SheetPreview
from printgen.web.forms.submission import Typed, keep_names, typed_names
from printgen.web.server.uploads import Uploads

MEANINGS = ((UNUSED, _("Not used")), (TO_SEAT, _("Names to seat")), (APART, _("Keep apart")))
NAMES = Field("names", _("Names"), "lines", help=_("One name on each line."))
LATECOMERS = Field("names", _("New players"), "lines", help=_("One name on each line."))
LIST = Field(
    "data",
    _("Spreadsheet"),
    "spreadsheet",
    help=_("Or the answers from a sign-up form. With a column for the club, you can keep clubs apart."),
)
KEEP = Field("keep", _("The plan so far"), "spreadsheet", help=_("The spreadsheet that you got from this page."))
PLAYED = Field("played", _("Rounds played"), "menu", "1", choices=fields.numbers(1, MAX_ROUNDS - 1))
SEED = Field("seed", _("Draw"), "number", "0", _("Another number gives another plan."))
_USUAL_ROUNDS = "3"


def settings(games: list[Form], game: Form, has_plan: bool) -> list[Field]:
    """The game, the size of the tables and the rounds."""
    assert game.seats
    names = tuple((one.material.key, LayoutLabel(one.material.game or one.material.label)) for one in games)
    sizes = fields.numbers(max(2, game.seats.least), min(game.seats.most, MAX_AT_A_TABLE))
    as_before = (("", _("As in the plan")),) if has_plan else ()
    group, rounds = ("", "") if has_plan else (str(game.seats.usual), _USUAL_ROUNDS)
    return [
        Field("game", _("Game"), "menu", games[0].material.key, choices=names),
        Field("group", _("Players at a table"), "menu", group, choices=as_before + sizes),
        Field("rounds", _("Rounds"), "menu", rounds, choices=as_before + fields.numbers(1, MAX_ROUNDS)),
    ]


@dataclass
class Planner:
    """Keeps what it has read, which the page shows even if the plan then fails."""

    typed: Typed
    uploads: Uploads
    language: str  # in whose order the names are shown
    report: Report
    reading: SheetPreview | None = None
    earlier_players: list[str] = field(default_factory=list)
    source: Path | None = None  # the list of players
    keep: Path | None = None
    options: dict[str, object] = field(default_factory=dict)  # of the command `seat`

    def plan(self, group: str, rounds: str) -> Seating | None:
        """None, while there are no names."""
        typed, column, apart = self.typed, dict[str, str](), list[str]()
        names = typed_names(typed.get("names", ""))
        if typed.get("keep"):
            self.keep = self.uploads.path(typed["keep"], "keep")
        if typed.get("data"):
            found = sheet_preview.read(self.uploads.path(typed["data"], "data"), "en", Parameters(), True, False)
            self.reading = found.corrected(typed, [meaning for meaning, _label in MEANINGS])
            self.source, column, apart = corrected_rows(self.reading, Parameters(), self.uploads, names)
        else:
            self.earlier_players = self._last_round(self.keep) if self.keep else []
            # Not in the language's order, or a switch of language would give another plan.
            names = [name for name in sorted(self.earlier_players) if typed.get(f"plays {name}") != "no"] + names
            if not names:
                return None
            self.source = keep_names(names, self.uploads)
        played = typed.get("played", PLAYED.default) if self.keep else None
        numbers = {
            "group": group or None,
            "rounds": rounds or None,
            "played": played,
            "seed": typed.get("seed") or None,
        }
        self.options = {**numbers, "keep": self.keep, "apart": apart, "column": column}
        options = read_seat_options(apart=apart, column=column, **numbers)
        return seat(Source(self.source, "en"), options, Source(self.keep, "en") if self.keep else None, self.report)

    def _last_round(self, plan: Path) -> list[str]:
        try:
            earlier = read_earlier(str(plan), Source(plan, "en").open(Report()), Report())
        except BadValueError as failure:
            raise PrintgenError(failure.at(Place(str(plan)))) from failure
        rows = [row for row in earlier.rows.values() if row.round == earlier.rounds]
        names = {name for row in rows for name in (*row.players, row.sits_out) if name}
        return sorted(names, key=lambda name: sort_key(name, self.language))
