"""The field is those who play the next round. This module fits the options that name players or columns to it."""

from collections.abc import Sequence

from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, Problem, Report, error, quoted, suggest
from printgen.model.players import player_key
from printgen.rosters.header import columns_headed
from printgen.tournament.entrants import Entrant, clubs_under, find_entrant, headings_of, still_playing
from printgen.tournament.options import FixedTable, PlanOptions, SeatOptions
from printgen.tournament.plan import MAX_PLAYERS, Players


def checked_options(given: SeatOptions, remembered: PlanOptions, entrants: Sequence[Entrant]) -> PlanOptions:
    """Return the options for the new plan, with names and headings spelt as the entrants have them."""
    options = given.over(remembered)
    headings = headings_of(entrants)
    apart = dict.fromkeys(_find_heading(heading, headings) for heading in options.apart)
    fixed = [FixedTable(find_entrant(name, entrants, "fixed").name, table) for name, table in options.fixed]
    return options._replace(apart=tuple(apart), fixed=tuple(fixed))


def players_to_seat(entrants: Sequence[Entrant], options: PlanOptions, report: Report) -> Players:
    """Return those who have not left, with their clubs and fixed tables."""
    playing = still_playing(entrants)
    if len(playing) < 2:
        raise error(_("fewer than two players are left, and it takes two to play"))
    if len(playing) > MAX_PLAYERS:
        hint = _("split the list, and seat each part")
        raise error(_("there are more players than the limit of {most:,}", most=MAX_PLAYERS), hint=hint)
    clubs, without_club = [], {}
    for heading in options.apart:
        clubs_here = clubs_under(heading, playing)
        if not clubs_here:
            message = _("no two players have the same {heading}, so it keeps nobody apart", heading=quoted(heading))
            report.add(Problem(message, level="note", option="apart"))
        elif names := [entrant.name for entrant in playing if not entrant.cells.get(heading)]:
            without_club[heading] = names
        clubs += clubs_here
    indexes = {player_key(entrant.name): index for index, entrant in enumerate(playing)}
    fixed = {indexes[player_key(name)]: table for name, table in options.fixed if player_key(name) in indexes}
    return Players([entrant.name for entrant in playing], clubs, fixed, without_club)


def _find_heading(heading: str, headings: Sequence[str]) -> str:
    if matches := columns_headed(heading, headings):
        return headings[matches[0]]
    hint = suggest(heading, headings, list_all=True) if headings else _("give the list of players with that column")
    raise PrintgenError(
        Problem(_("no column is headed {heading}", heading=quoted(heading)), None, hint, option="apart")
    )
