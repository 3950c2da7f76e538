"""This module has the fields of the tournament's form, and makes a seating plan from what is typed in them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printgen.job.inputs.list_files import LayoutParameters
from printgen.messages.message import LayoutLabel, _
from printgen.messages.problems import Report
from printgen.model.sorting import sort_key
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_ROUNDS
from printgen.tournament.seat import Seating, read_last_players, read_seat_options, seat_from_files
from printgen.web.forms import fields, sheet_preview
from printgen.web.forms.corrections import CorrectedRows, corrected_rows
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
_DEFAULT_ROUNDS = "3"


def settings(games: list[Form], game: Form, has_plan: bool) -> list[Field]:
    """Return the menus for the game, the size of the tables and the number of rounds."""
    assert game.seats
    game_choices = tuple((form.entry.key, LayoutLabel(form.entry.game or form.entry.label)) for form in games)
    sizes = fields.numbers(max(2, game.seats.least), min(game.seats.most, MAX_AT_A_TABLE))
    as_before = (("", _("As in the plan")),) if has_plan else ()
    group, rounds = ("", "") if has_plan else (str(game.seats.usual), _DEFAULT_ROUNDS)
    return [
        Field("game", _("Game"), "menu", games[0].entry.key, choices=game_choices),
        Field("group", _("Players at a table"), "menu", group, choices=as_before + sizes),
        Field("rounds", _("Rounds"), "menu", rounds, choices=as_before + fields.numbers(1, MAX_ROUNDS)),
    ]


@dataclass
class Planner:
    """A planner makes the plan that the form asks for. It keeps what it has read, to be shown even if that fails."""

    typed: Typed
    uploads: Uploads
    language: str  # which decides the order of the names that are shown
    report: Report
    preview: SheetPreview | None = None
    earlier_players: list[str] = field(default_factory=list)  # the players in the last round of the kept plan
    player_list: Path | None = None
    kept_plan: Path | None = None
    options: dict[str, object] = field(default_factory=dict)  # the same request, as options of `printgen seat`

    def plan(self, group: str, rounds: str) -> Seating | None:
        """Return the seating, or None while there are no names."""
        if self.typed.get("keep"):
            self.kept_plan = self.uploads.path(self.typed["keep"], "keep")
        names = typed_names(self.typed.get("names", ""))
        players = self._from_spreadsheet(names) if self.typed.get("data") else self._from_names(names)
        if players is None:
            return None
        self.player_list = players.data
        numbers: dict[str, Any] = {
            "group": group or None,
            "rounds": rounds or None,
            "played": self.typed.get("played", PLAYED.default) if self.kept_plan else None,
            "seed": self.typed.get("seed") or None,
        }
        self.options = {**numbers, "keep": self.kept_plan, "apart": players.apart, "column": players.column}
        options = read_seat_options(apart=players.apart, column=players.column, **numbers)
        return seat_from_files(players.data, options, self.kept_plan, self.report)

    def _from_spreadsheet(self, added_names: list[str]) -> CorrectedRows:
        """Return the uploaded list of players, with the person's corrections and the typed names."""
        path, no_parameters = self.uploads.path(self.typed["data"], "data"), LayoutParameters()
        preview = sheet_preview.read_preview(path, "en", no_parameters, can_seat=True, can_print_names=False)
        self.preview = preview.corrected(self.typed, [meaning for meaning, _label in MEANINGS])
        return corrected_rows(self.preview, no_parameters, self.uploads, added_names)

    def _from_names(self, added_names: list[str]) -> CorrectedRows | None:
        """Return a list of the kept plan's players who are still ticked and the typed names, if there are any."""
        earlier = read_last_players(self.kept_plan) if self.kept_plan else []
        self.earlier_players = sorted(earlier, key=lambda name: sort_key(name, self.language))
        # The list is not in the language's order, or a switch of language would give another plan.
        staying = [name for name in sorted(earlier) if self.typed.get(f"plays {name}") != "no"]
        names = staying + added_names
        return CorrectedRows(keep_names(names, self.uploads), {}, []) if names else None
