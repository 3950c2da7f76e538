"""This module ranks the players of a kept plan, and reports what in the file keeps a result from counting."""

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, Report, quoted
from printgen.model.players import player_key
from printgen.rosters.row_lists import rows_in_words
from printgen.tournament.kept_plan import KeptPlan
from printgen.tournament.results import tables_in_words
from printgen.tournament.standings import Standings, rank


def standings_of(kept: KeptPlan, report: Report, rank_by: str | None = None) -> Standings:
    """Return the standings, ranked as the plan remembers unless `rank_by` is given."""
    present = [player.name for player in kept.players if not player.has_left]
    standings = rank(kept.rows, rank_by=rank_by or kept.options.rank_by, finals=kept.finals, players=present)
    _refuse_double_results(kept, report)
    for row_number, row in kept.numbered_rows.items():
        if row.has_points and not row.is_complete:
            lacking = [quoted(name) for name, points in zip(row.players, row.points, strict=True) if points is None]
            message = _(
                "{table} counts for nothing, as it has no points for {names}",
                table=tables_in_words([row]),
                names=", ".join(lacking),
            )
            report.warn(message, Place(kept.source, row_number), _("type the points of every seat, also a 0"))
    return standings


def _refuse_double_results(kept: KeptPlan, report: Report) -> None:
    """Raise an error if someone comes twice in a round that has a result, as both would count."""
    begun = {row.round for row in kept.rows if row.is_complete}
    appearances: dict[tuple[int, str], list[tuple[int, str]]] = {}
    for row_number, row in kept.numbered_rows.items():
        for name in row.names if row.round in begun else ():
            appearances.setdefault((row.round, player_key(name)), []).append((row_number, name))
    for (round_number, _key), found in appearances.items():
        if len(found) > 1:
            row_numbers, names = zip(*found, strict=True)
            message = _(
                "{name} comes more than once in round {number}, in {rows}",
                name=quoted(names[0]),
                number=round_number,
                rows=rows_in_words(row_numbers),
            )
            report.add(Problem(message, Place(kept.source, row_numbers[1]), _("write the round as it was played")))
    report.stop_on_errors()
