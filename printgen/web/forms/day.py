"""This module turns what is typed on a tournament's day into the plan that follows from it."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, PrintgenError, Report, error, quoted
from printgen.model.numbers import number_in
from printgen.model.players import player_key
from printgen.model.spans import tidy
from printgen.occasions.occasion import Item, Occasion
from printgen.tournament.entrants import MAX_NAME_LENGTH, Entrant, with_changes
from printgen.tournament.files.plan_points import MAX_POINTS
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.options import read_seat_options
from printgen.tournament.results import with_points
from printgen.tournament.seat import Seating, seat_from_files
from printgen.web.forms.day_state import figure
from printgen.web.forms.plan_file import changed_meanwhile

Typed = Mapping[str, str]
SPELLING_OF = "spelling of "  # before a name on the list, as a key in the occasion's `planning`
_USUAL_PLACES = "3"


class OvertakenError(PrintgenError):
    """The points that were to be replaced are no longer those in the plan."""


def first_seating(players: Path, typed: Typed, report: Report) -> Seating:
    """Return a new plan for the list. Without a number of rounds it has one, and the rest go by standing."""
    rounds, apart, fixed = (typed.get(name, "") for name in ("rounds", "apart", "fixed"))
    options = read_seat_options(
        group=typed.get("group"),
        rounds=rounds or None,
        by_standing=not rounds,
        seed=typed.get("seed", "").strip() or None,
        rank_by=typed.get("rank-by"),
        apart=[apart] if apart else [],
        fixed=[f"{fixed}=1"] if fixed else [],
    )
    return seat_from_files(players, options, None, report)


def later_seating(plan: Path, kept: KeptPlan, typed: Typed, report: Report) -> Seating:
    """Return the plan seated anew from a round on: "mixed", by "standing", or as a final for a number of players."""
    first = read_seat_options(rounds=typed.get("first", "")).rounds or 1
    how = typed.get("how", "mixed")
    if how == "mixed":
        options = read_seat_options(rounds=max(first, kept.rounds))
    else:
        options = read_seat_options(by_standing=True, top=None if how == "standing" else how)
    return seat_from_files(None, replace(options, played=first - 1), plan, report)


def with_typed_points(kept: KeptPlan, typed: Typed, language: str) -> KeptPlan:
    """Return the plan with one seat's points, provided that it still has those which the person saw."""
    table, player = (typed.get("round"), typed.get("table")), typed.get("player", "")
    row = next((row for row in kept.rows if (str(row.round), row.table) == table and player in row.players), None)
    if row is None:
        message = _(
            "the seating was changed elsewhere, so {points} for {name} is not saved",
            points=quoted(typed.get("points", "")),
            name=player,
        )
        raise OvertakenError(*error(message, hint=_("look at it as it is now, and try again")).problems)
    seat = row.players.index(player)
    points = list(row.points or [None] * len(row.players))
    new, present = _read_points(typed.get("points", "")), points[seat]
    if present not in (new, _seen_points(typed.get("was", ""))):
        message = _(
            "the points of {name} were changed elsewhere to {present}, so {points} is not saved",
            name=player,
            present=quoted(figure(present, language)),
            points=quoted(typed.get("points", "")),
        )
        raise OvertakenError(*error(message, hint=_("type it again if yours is right")).problems)
    points[seat] = new
    return with_points(kept, row.round, row.table, points)


def _seen_points(text: str) -> Decimal | None:
    try:
        return _read_points(text)
    except BadValueError:  # it was typed just before, and never saved
        return None


def _read_points(text: str) -> Decimal | None:
    if not text.strip():
        return None
    points = Decimal("0.5") if text.strip() == "½" else number_in(text.strip())
    if points is None or abs(points) > MAX_POINTS:
        message = _("{text} is not a number of points", text=quoted(text))
        raise BadValueError(message, _("type a number, such as 12, -3 or 0.5"))
    return points


def with_paper_for_results(occasion: Occasion, layouts: list[str]) -> Occasion:
    """Return the occasion with these layouts among its items, set to print the names and points in the plan."""
    present = {item.layout for item in occasion.items}
    items = (*occasion.items, *(Item(layout) for layout in layouts if layout not in present))
    return replace(occasion, items=tuple(_with_results(item) if item.layout in layouts else item for item in items))


def _with_results(item: Item) -> Item:
    """Return the item without `gather: all`, which keeps certificates blank so that they can be printed beforehand."""
    places = {"places": item.values.get("places") or _USUAL_PLACES} if item.layout == "diploma" else {}
    return replace(item, gather=None, prints_players=True, values={**item.values, **places})


def read_name(text: str) -> str:
    name = " ".join(tidy(text).split())
    if not player_key(name).strip("-–—") or len(name) > MAX_NAME_LENGTH:
        raise error(_("type the player's name, in at most {most} characters", most=MAX_NAME_LENGTH))
    return name


def with_name_corrected(kept: KeptPlan, old: str, new: str) -> KeptPlan:
    """Return the plan with a player's name spelt anew wherever it stands."""
    if player_key(new) in {player_key(entrant.name) for entrant in kept.players} - {player_key(old)}:
        raise error(_("{name} is playing already", name=quoted(new)), hint=_("if they are two people, add an initial"))

    def spelt(name: str) -> str:
        return new if name and player_key(name) == player_key(old) else name

    rows = {
        number: row._replace(players=tuple(map(spelt, row.players)), sits_out=spelt(row.sits_out))
        for number, row in kept.numbered_rows.items()
    }
    players = [entrant._replace(name=spelt(entrant.name)) for entrant in kept.players]
    fixed = tuple(table._replace(name=spelt(table.name)) for table in kept.options.fixed)
    return replace(kept, numbered_rows=rows, players=players, options=kept.options._replace(fixed=fixed))


def with_correction_noted(planning: Mapping[str, str], old: str, new: str) -> dict[str, str]:
    """Return the occasion's notes with this correction, so that the list's spelling is not taken for a newcomer."""
    notes = {key: new if key.startswith(SPELLING_OF) and text == old else text for key, text in planning.items()}
    return notes | {SPELLING_OF + old: new}


def with_typed_player(kept: KeptPlan, typed: Typed, listed: list[Entrant]) -> KeptPlan:
    """Return the plan after one player has left or joined. One who is on the occasion's list brings their club."""
    if leaving := typed.get("leave"):
        if leaving not in kept.playing:
            raise changed_meanwhile()
        return replace(kept, players=with_changes(kept.players, [leaving], []))
    name = read_name(typed.get("join", ""))
    cells = next((dict(entrant.cells) for entrant in listed if player_key(entrant.name) == player_key(name)), {})
    for index, heading in enumerate(kept.options.apart):
        if club := " ".join(tidy(typed.get(f"club-{index}", "")).split()):
            cells[heading] = club[:MAX_NAME_LENGTH]
    players = [
        entrant._replace(cells={**entrant.cells, **cells}) if player_key(entrant.name) == player_key(name) else entrant
        for entrant in with_changes(kept.players, [], [name])
    ]
    return replace(kept, players=players)
