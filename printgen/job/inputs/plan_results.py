"""This module ranks the players of a seating plan, for the layouts that print its results."""

from decimal import Decimal
from typing import NamedTuple

from printgen.definition.results import ROUND_KEY, Results
from printgen.job.inputs.copy_request import CopyRequests
from printgen.messages.message import _
from printgen.messages.problems import Place, Report
from printgen.model.numbers import plain_digits
from printgen.model.players import player_key
from printgen.model.spans import normalise_name
from printgen.rosters.headings import ROUND, points_columns
from printgen.rosters.roster import Roster
from printgen.tables.table import Table, filled_cells
from printgen.tables.workbooks.conventions import conventions
from printgen.tournament.files.plan_memory import is_memory
from printgen.tournament.files.plan_reading import read_plan
from printgen.tournament.plan_standings import standings_of
from printgen.tournament.standings import CRITERIA, Standing, Standings


class RankedPlan(NamedTuple):
    results: Results
    rounds: dict[int, int]  # the round of each row, by its number in the file


def without_memory(tables: list[Table]) -> list[Table]:
    """Return the sheets that may hold rows to print, which the one with a plan's options and players does not."""
    return [table for table in tables if not is_memory(table)] or tables


def ranked_plan(roster: Roster, tables: list[Table], language: str, report: Report) -> RankedPlan | None:
    """Return the results, or None unless the roster is a plan in which some table has all its points."""
    columns = points_columns(roster.header.headings)
    if not any(cells[column] for _number, cells in roster.rows for column in columns):
        return None
    if named := _rows_with_named_rounds(roster):
        message = _("the points are not printed, as a round has a name and no number")
        report.warn(message, Place(roster.source, named[0]), _("number the rounds from 1"))
        return None
    plan = read_plan(roster.source, tables, report)
    standings = standings_of(plan, report)
    if not standings.rounds:
        return None
    rounds = {number: row.round for number, row in plan.numbered_rows.items()}
    return RankedPlan(_as_printed(standings, conventions(language).decimal), rounds)


def _rows_with_named_rounds(roster: Roster) -> list[int]:
    """Return the rows of a round such as "Final". They can be printed, but not ranked."""
    column = next(index for index, heading in enumerate(roster.header.headings) if normalise_name(heading) in ROUND)
    seated = [(number, cells[column]) for number, cells in roster.rows if len(filled_cells(cells)) > 2]
    return [number for number, name in seated if name and not any(map(str.isdigit, name))]


def with_results(requests: CopyRequests, plan: RankedPlan) -> CopyRequests:
    """Return the requests with the results, and with each row marked with its round."""
    marked = []
    for request in requests.requests:
        round_number = plan.rounds.get(request.row.line, "") if request.row else ""
        marked.append(request._replace(values=request.values | {ROUND_KEY: str(round_number)}))
    return requests._replace(requests=marked, varying=requests.varying | {ROUND_KEY}, results=plan.results)


def _as_printed(standings: Standings, decimal_sign: str) -> Results:
    rounds = [str(number) for number in standings.rounds]
    players, round_points = {}, {}
    for player in standings.players:
        key = player_key(player.name)
        players[key] = _values_of(player, decimal_sign)
        figures = [_figure(points, decimal_sign) for points in player.round_points]
        round_points[key] = dict(zip(rounds, figures, strict=True))
    return Results(
        {
            "results-after": rounds[-1],
            "results-ranked-by": standings.rank_by,
            "results-deciding-round": str(standings.deciding_round or ""),
            "results-are-final": "yes" if standings.rounds[-1] == standings.deciding_round else "no",
        },
        {
            "results-rounds": rounds,
            "results-finals": [str(number) for number in standings.finals],
            "results-tie-breaks": _tie_breaks_tried(standings),
            "results-byes": [str(number) for number in standings.byes],
        },
        players,
        round_points,
    )


def _values_of(player: Standing, decimal_sign: str) -> dict[str, str]:
    return {
        "standing-name": player.name,
        "standing-place": str(player.place),
        "standing-points": _figure(player.points, decimal_sign),
        "standing-place-points": _figure(player.place_points, decimal_sign),
        "standing-opponents": _figure(player.opponents, decimal_sign),
        "standing-played": str(player.played),
        "standing-tie-break": player.decided_by,
        "standing-left": "yes" if player.has_left else "no",
        "standing-final": str(player.final or ""),
    }


def _tie_breaks_tried(standings: Standings) -> list[str]:
    """Return the tie-breaks up to the last that decided a place, as it only counts where those before it are equal."""
    criteria = CRITERIA[standings.rank_by]
    last = max(map(criteria.index, standings.tie_breaks), default=0)
    return list(criteria[1 : last + 1])


def _figure(number: Decimal | None, decimal_sign: str) -> str:
    return "" if number is None else plain_digits(number).replace(".", decimal_sign).replace("-", "−")
