"""An earlier plan, which a person may have edited and saved in any form, back to its rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Problem, Report, closest, error, quoted
from printgen.model.spans import normalise_name
from printgen.rosters import strays
from printgen.rosters.header import Header, find_header, rows_below, unread_columns
from printgen.rosters.headings import ROUND, SITS_OUT
from printgen.rosters.row_lists import listed, merged, rows_named
from printgen.rosters.seating import split_into_groups
from printgen.tables.table import Table, is_spill, stored
from printgen.tournament.plan import MAX_AT_A_TABLE, MAX_PLAYERS, MAX_ROUNDS, PlanRow, identity

_MEANINGS = {
    **dict.fromkeys(ROUND, "round"),
    **dict.fromkeys(("table", "bord"), "table"),
    **dict.fromkeys(SITS_OUT, "sits-out"),
}
_SEAT = re.compile(r"(?:player|spiller)([0-9]{1,3})")
_ROUND = re.compile(r"(?:round|runde|r)? *([0-9]{1,9})(?:[.,]0{0,2})? *(?:round|runde)?")
_MAX_COMPARED = 50  # names that are new, or gone, when looking for one that is only spelt anew


@dataclass(frozen=True)
class Earlier:
    source: str
    rows: dict[int, PlanRow]  # by their numbers in the file, in the order of the rounds
    seats: int  # how many columns it has for players

    @property
    def rounds(self) -> int:
        return max(row.round for row in self.rows.values())

    @property
    def group(self) -> int:
        """What it was planned for. Nine players have tables of three, also when four may sit at one."""
        sizes = [len(row.players) for row in self.rows.values() if row.round == self.rounds and len(row.players) > 1]
        if not sizes:
            return max(2, self.seats)
        for group in range(self.seats, 1, -1):
            if len(split_into_groups(range(sum(sizes)), group)) >= len(sizes):
                return group
        return max(sizes)

    def played(self, rounds: int) -> list[PlanRow]:
        return [row for row in self.rows.values() if row.round <= rounds]


def read_earlier(source: str, tables: list[Table], report: Report) -> Earlier:
    header = find_header(tables, lambda cells: sum(bool(_meaning(cell)) for cell in cells), source, report)
    columns = _columns(header, source) if header else {}
    seats = [columns[name] for name in sorted(columns) if name.startswith("player")]
    if header is None or not {"round", _meaning("player1")} <= columns.keys():
        hint = _("give a plan that `printgen seat` wrote, with its headings")
        raise BadValueError(_('it is no plan, as it lacks the heading "round" or "player1"'), hint)
    lines = rows_below(header, MAX_PLAYERS * MAX_ROUNDS, source, report)
    if unread := unread_columns(header, lines, set(columns.values())):
        message = _("these columns do not go into the new plan: {columns}", columns=listed(list(unread.values())))
        report.note(message, Place(source, header.number))
    rows, problems = {}, []
    for number, cells in lines:
        try:
            row = _row(cells, columns, seats)
        except BadValueError as failure:
            problems.append(failure.at(Place(source, number)))
            continue
        if row:
            rows[number] = row
    report.add(*merged(problems))
    report.stop_on_errors()
    if not rows:
        raise BadValueError(_("it seats nobody"), _("give a plan that `printgen seat` wrote"))
    in_order = dict(sorted(rows.items(), key=lambda item: item[1].round))
    return Earlier(source, in_order, min(len(seats), MAX_AT_A_TABLE))


def _meaning(heading: str) -> str:
    match = _SEAT.fullmatch(normalise_name(heading))
    return f"player{int(match[1]):03}" if match else _MEANINGS.get(normalise_name(heading), "")


def _columns(header: Header, source: str) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in enumerate(header.headings):
        if (meaning := _meaning(heading)) and columns.setdefault(meaning, index) != index:
            raise error(
                _("two columns both give {heading}", heading=quoted(heading)),
                Place(source, header.number),
                _("remove one"),
            )
    return columns


def _row(cells: list[str], columns: dict[str, int], seats: list[int]) -> PlanRow | None:
    """None for a row that seats nobody, such as a title between two rounds."""
    texts = ["" if is_spill(cells, index) else " ".join(cell.split()) for index, cell in enumerate(cells)]
    players = tuple(texts[index] for index in seats if texts[index].strip("-–—"))
    sits_out = texts[columns["sits-out"]] if "sits-out" in columns else ""
    if not (players or sits_out) or strays.is_footer(cells):
        return None
    if len(players) > MAX_AT_A_TABLE:
        raise BadValueError(
            _("the table has more players than the limit of {most}", most=MAX_AT_A_TABLE), _("split it in two")
        )
    table = texts[columns["table"]] if "table" in columns else ""
    return PlanRow(_round(cells[columns["round"]]), table, players, sits_out)


def _round(cell: str) -> int:
    match = _ROUND.fullmatch(stored(cell).casefold())
    if not match or not 1 <= int(match[1]) <= MAX_ROUNDS:
        message = _("{cell} is not the number of a round", cell=quoted(cell)) if cell else _("the row has no round")
        raise BadValueError(message, _("give each row its round, from 1 to {most}", most=MAX_ROUNDS))
    return int(match[1])


def check_played(earlier: Earlier, played: int, names: Sequence[str], report: Report) -> None:
    """The rounds that are kept must all be there, and say beyond doubt whom these players have met."""
    present = {row.round for row in earlier.rows.values()}
    if missing := [number for number in range(1, played + 1) if number not in present]:
        hint = _("give the number of rounds that are over; the plan must have the rows of each")
        report.add(
            Problem(
                _("the plan has no round {number}", number=missing[0]), Place(earlier.source), hint, option="played"
            )
        )
    known = {identity(name): name for name in names}
    places: dict[tuple[int, str], list[int]] = {}
    for number, row in earlier.rows.items():
        for person in map(identity, (*row.players, row.sits_out)):
            if row.round <= played and person in known:
                places.setdefault((row.round, person), []).append(number)
    for (round_number, person), rows in places.items():
        if len(rows) > 1:
            name = quoted(known[person])
            message = _(
                "{name} comes more than once in round {number}, in {rows}",
                name=name,
                number=round_number,
                rows=rows_named(rows),
            )
            report.add(Problem(message, Place(earlier.source, rows[1]), _("write the round as it was played")))
    if not places and not missing:
        hint = _("give the plan of this tournament, and spell the names as in the list")
        report.add(Problem(_("none of the list's players is in the plan"), Place(earlier.source), hint, option="keep"))
    report.stop_on_errors()


def changes(earlier: Earlier, played: int, names: Sequence[str], report: Report) -> tuple[list[str], list[str]]:
    """Who has left since the last round that was played, and who has joined."""
    last = [name for row in earlier.played(played) if row.round == played for name in (*row.players, row.sits_out)]
    before = {identity(name): name for name in last if name}
    now = {identity(name): name for name in names}
    left = [name for person, name in before.items() if person not in now]
    joined = [name for person, name in now.items() if person not in before]
    for name in joined[:_MAX_COMPARED]:
        if match := closest(name, left[:_MAX_COMPARED], 0.8):
            message = _(
                "{name} counts as a new player, and {match} as one who has left", name=quoted(name), match=quoted(match)
            )
            report.warn(message, Place(earlier.source), _("if they are one person, spell the name alike in both files"))
    return left, joined
