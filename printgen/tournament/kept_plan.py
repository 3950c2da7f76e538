"""A kept plan is an earlier plan whose played rounds stay as they were. This module checks it against the players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, Report, closest, quoted
from printgen.model.players import player_key
from printgen.rosters.row_lists import rows_in_words
from printgen.rosters.seating import split_into_groups
from printgen.tournament.entrants import Entrant, still_playing
from printgen.tournament.options import PlanOptions
from printgen.tournament.plan import PlanRow, names_in_round

_MAX_COMPARED = 50  # names that are new, or gone, when looking for one that is only spelt differently


@dataclass(frozen=True)
class KeptPlan:
    """All that a plan's file holds."""

    source: str  # the file's name, for messages
    numbered_rows: dict[int, PlanRow]  # by their numbers in the file, and in the order of the rounds
    players: list[Entrant]  # also those who have left
    options: PlanOptions
    own_headings: tuple[str, ...] = ()  # of the columns that a person has added
    takes_points: bool = True  # whether the file has columns for points, or remembers its players

    @property
    def rows(self) -> list[PlanRow]:
        return list(self.numbered_rows.values())

    @property
    def rounds(self) -> int:
        return max(row.round for row in self.rows)

    @property
    def finals(self) -> frozenset[int]:
        """Return the numbers of the rounds that only the best play."""
        return frozenset(row.round for row in self.rows if row.is_final)

    @property
    def playing(self) -> list[str]:
        """Return the names of those who have not left."""
        return [entrant.name for entrant in still_playing(self.players)]


def seated_players(rows: Sequence[PlanRow]) -> list[Entrant]:
    """Return everyone in the rows. Those who are missing from the last round that is no final have left."""
    last_for_all = max((row.round for row in rows if not row.is_final), default=0)
    by_key: dict[str, Entrant] = {}
    for row in sorted(rows, key=lambda row: row.round < last_for_all):
        for name in dict.fromkeys(row.names):
            if (key := player_key(name)) not in by_key:
                by_key[key] = Entrant(name, has_left=row.round < last_for_all)
    return list(by_key.values())


def with_typed_in_players(
    remembered: list[Entrant], rows: Sequence[PlanRow], source: str, report: Report
) -> list[Entrant]:
    """Return the remembered players and any who are only in the rows, and warn of names that look alike."""
    seated = seated_players(rows)
    seated_names, known_names = [entrant.name for entrant in seated], [entrant.name for entrant in remembered]
    new_names = not_among(seated_names, known_names)
    for name in new_names[:_MAX_COMPARED]:
        if match := closest(name, known_names, 0.8):
            message = _("{name} counts as another player than {match}", name=quoted(name), match=quoted(match))
            report.warn(message, Place(source), _("if they are one person, spell the name alike on both sheets"))
    return [*remembered, *(entrant for entrant in seated if entrant.name in new_names)]


def likely_group(rows: Sequence[PlanRow], seat_columns: int) -> int:
    """Return the size of table that was asked for. Nine players sit in threes, also when four were asked for."""
    last_round = max(row.round for row in rows)
    sizes = [len(row.players) for row in rows if row.round == last_round and len(row.players) > 1]
    if not sizes:
        return max(2, seat_columns)
    for group in range(seat_columns, 1, -1):
        if len(split_into_groups(range(sum(sizes)), group)) >= len(sizes):
            return group
    return max(sizes)


def check_played_rounds(kept: KeptPlan, played: int, names: Sequence[str], report: Report) -> None:
    """Raise an error unless the played rounds are all there, and say beyond doubt whom these players have met."""
    present = {row.round for row in kept.rows}
    missing = [number for number in range(1, played + 1) if number not in present]
    if missing:
        message = _("the plan has no round {number}", number=missing[0])
        hint = _("give the number of rounds that are over; the plan must have the rows of each")
        report.add(Problem(message, Place(kept.source), hint, option="played"))
    appearances = _appearances(kept, played, names)
    _report_doubles(appearances, kept.source, report)
    if played and not appearances and not missing:
        hint = _("give the plan of this tournament, and spell the names as in the list")
        report.add(Problem(_("none of the list's players is in the plan"), Place(kept.source), hint, option="keep"))
    report.stop_on_errors()


def check_results(kept: KeptPlan, report: Report) -> None:
    """Raise an error if someone comes twice in a round that has points, as they would score twice."""
    scored_rounds = {row.round for row in kept.rows if row.has_points}
    if scored_rounds:
        appearances = _appearances(kept, max(scored_rounds), [entrant.name for entrant in kept.players])
        _report_doubles(
            {key: rows for key, rows in appearances.items() if key[0] in scored_rounds}, kept.source, report
        )
        report.stop_on_errors()


def _report_doubles(appearances: dict[tuple[int, str], list[int]], source: str, report: Report) -> None:
    for (round_number, name), row_numbers in appearances.items():
        if len(row_numbers) > 1:
            message = _(
                "{name} comes more than once in round {number}, in {rows}",
                name=quoted(name),
                number=round_number,
                rows=rows_in_words(row_numbers),
            )
            report.add(Problem(message, Place(source, row_numbers[1]), _("write the round as it was played")))


def _appearances(kept: KeptPlan, played: int, names: Sequence[str]) -> dict[tuple[int, str], list[int]]:
    """Return the numbers of the rows in which these players come, by played round and name."""
    names_by_key = {player_key(name): name for name in names}
    appearances: dict[tuple[int, str], list[int]] = {}
    for row_number, row in kept.numbered_rows.items():
        for key in map(player_key, row.names):
            if row.round <= played and key in names_by_key:
                appearances.setdefault((row.round, names_by_key[key]), []).append(row_number)
    return appearances


def who_left_and_joined(
    kept: KeptPlan, played: int, names: Sequence[str], report: Report
) -> tuple[list[str], list[str]]:
    """Return who has left and who has joined since the last played round, and warn of names that look alike."""
    for_all = [row.round for row in kept.rows if row.round <= played and not row.is_final]
    earlier_names = names_in_round(kept.rows, max(for_all, default=1))
    left = not_among(earlier_names, names)
    joined = not_among(names, earlier_names)
    for name in joined[:_MAX_COMPARED]:
        if match := closest(name, left[:_MAX_COMPARED], 0.8):
            message = _(
                "{name} counts as a new player, and {match} as one who has left", name=quoted(name), match=quoted(match)
            )
            report.warn(message, Place(kept.source), _("if they are one person, spell the name alike in both files"))
    return left, joined


def not_among(names: Iterable[str], others: Iterable[str]) -> list[str]:
    keys = set(map(player_key, others))
    return [name for name in names if player_key(name) not in keys]
