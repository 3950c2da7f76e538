"""Results are the points in a plan. They say which rounds are played, and this module sees that none is lost."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from printgen.messages.message import Joined, Message, _
from printgen.messages.problems import BadValueError, Place, PrintgenError, Problem, quoted, usage_error
from printgen.model.players import player_key
from printgen.rosters.row_lists import short_list
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.plan import PlanRow


def with_points(kept: KeptPlan, round_number: int, table: str, points: Sequence[Decimal | None]) -> KeptPlan:
    """Return the plan with these points at a table, one for each of its players. None leaves a seat without."""
    numbers = [
        number
        for number, row in kept.numbered_rows.items()
        if row.players and (row.round, row.table) == (round_number, table)
    ]
    if len(numbers) != 1 or len(points) != len(kept.numbered_rows[numbers[0]].players):
        message = _(
            "these points do not fit one table {table} in round {number}", table=quoted(table), number=round_number
        )
        raise BadValueError(message, _("give each table a name of its own, and each player one number"))
    typed = tuple(points) if any(value is not None for value in points) else ()
    row = kept.numbered_rows[numbers[0]]._replace(points=typed)
    return replace(kept, numbered_rows={**kept.numbered_rows, numbers[0]: row})


def count_played_rounds(kept: KeptPlan, given: int | None) -> int:
    """Return how many rounds are over: as many as `given` says, or else up to the last that has points."""
    row_number, last = 0, 0
    for number, row in kept.numbered_rows.items():
        if row.has_points and row.round > last:
            row_number, last = number, row.round
    if given is None and not last and not kept.takes_points:
        raise usage_error(_("it needs to know how many rounds are over"), _("add --played N"), "keep")
    if given is not None and given < last:
        message = _("round {number} has points, which would be lost", number=last)
        hint = _("count {number} rounds as played, or delete those points from the plan", number=last)
        raise PrintgenError(Problem(message, Place(kept.source, row_number), hint, option="played"))
    return last if given is None else given


def tables_without_result(rows: Sequence[PlanRow], played: int) -> list[PlanRow]:
    """Return the tables of the played rounds at which a seat has no points."""
    return [row for row in rows if row.round <= played and len(row.players) > 1 and not row.is_complete]


def results_missing_from(newer: Sequence[PlanRow], rows: Sequence[PlanRow]) -> list[PlanRow]:
    """Return the tables among `rows` at which a player has points that the newer rows lack or contradict."""

    def results(row: PlanRow) -> set[tuple[int, str, Decimal]]:
        seats = zip(row.players, row.points, strict=False)
        return {(row.round, player_key(name), points) for name, points in seats if points is not None}

    known = {result for row in newer for result in results(row)}
    return [row for row in rows if not results(row) <= known]


def tied_pairs(rows: Sequence[PlanRow], round_number: int) -> list[PlanRow]:
    """Return the tables of two in this round whose players have the same points."""
    pairs = (row for row in rows if row.round == round_number and len(row.players) == 2)
    return [row for row in pairs if row.is_complete and row.points[0] == row.points[1]]


def tables_in_words(rows: Sequence[PlanRow]) -> Message:
    """Return the first few of these tables, each with its round. One without a name goes by its players."""
    return short_list(
        [
            _("table {table} in round {number}", table=row.table or Joined(" / ", row.players), number=row.round)
            for row in rows
        ]
    )


def names_in_words(names: Sequence[str]) -> Message:
    """Return the first few of these players."""
    return short_list(names)
