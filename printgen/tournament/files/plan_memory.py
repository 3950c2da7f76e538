"""A plan's further sheet remembers its options, and below them its players. This module reads and writes its cells."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import BadValueError, Place, Problem, Report, error, quoted, suggest
from printgen.model.players import player_key
from printgen.model.spans import normalise_name
from printgen.rosters.row_lists import rows_in_words
from printgen.tables.table import Row, Table, padded
from printgen.tournament.entrants import Entrant, cells_by_heading, headings_of
from printgen.tournament.options import FixedTable, PlanOptions, parse_number, parse_ranking

SHEET_NAME = "tournament"
YES = ("yes", "ja", "x", "1", "true", "sand")
_NO = ("", "no", "nej", "0", "false", "falsk")
_OPTION_HEADINGS = ["option", "value", "table"]
_PLAYER_HEADINGS = ["name", "has-left"]
_OPTION_NAMES = ("group", "rank-by", "seed", "apart", "fixed")


class Memory(NamedTuple):
    options: PlanOptions
    entrants: list[Entrant]


def memory_blocks(options: PlanOptions, entrants: Sequence[Entrant]) -> list[list[list[str]]]:
    """Return the rows of the options and those of the players, each with their headings first."""
    option_rows = [["group", str(options.group)], ["rank-by", options.rank_by], ["seed", str(options.seed)]]
    option_rows += [["apart", heading] for heading in options.apart]
    option_rows += [["fixed", name, str(table)] for name, table in options.fixed]
    headings = headings_of(entrants)
    player_rows = [
        [name, YES[0] if has_left else "", *(cells.get(heading, "") for heading in headings)]
        for name, cells, has_left in entrants
    ]
    return [[_OPTION_HEADINGS, *option_rows], [_PLAYER_HEADINGS + headings, *player_rows]]


def is_memory(table: Table) -> bool:
    """Return whether this is a plan's further sheet. It is known by its headings, as a person may rename it."""
    return bool(table.sheet) and any(
        _begins_with(cells, _OPTION_HEADINGS) for _number, cells in islice(table.rows(), 5)
    )


def read_memory(table: Table, source: str, report: Report) -> Memory:
    """Return what the further sheet remembers, or raise an error that names the row at fault."""
    source = f"{source} ({table.sheet})"
    refuse_hidden_rows(table, source)
    rows = [(number, padded(cells, len(_OPTION_HEADINGS))) for number, cells in table.rows()]
    options_start = next(index for index, row in enumerate(rows) if _begins_with(row[1], _OPTION_HEADINGS))
    players_start = next((index for index, row in enumerate(rows) if _begins_with(row[1], _PLAYER_HEADINGS)), 0)
    if players_start <= options_start:
        message = _('the players\' headings "name" and "has-left" are not below the options')
        raise error(message, Place(source), _("put them back, or delete the sheet"))
    options = PlanOptions()
    for number, cells in rows[options_start + 1 : players_start]:
        try:
            options = _with_option(options, *cells[:3])
        except BadValueError as failure:
            report.add(failure.at(Place(source, number)))
    entrants = _read_entrants(rows[players_start][1], rows[players_start + 1 :], source, report)
    report.stop_on_errors()
    return Memory(options, entrants)


def refuse_hidden_rows(table: Table, source: str) -> None:
    """Raise an error if the sheet has hidden rows, as they are not read."""
    if table.hidden_rows:
        message = _("what is in the hidden rows would be lost: {rows}", rows=rows_in_words(table.hidden_rows))
        raise error(message, Place(source), _("unhide them and clear any filter, or delete them"))


def _begins_with(cells: list[str], headings: list[str]) -> bool:
    return [cell.casefold() for cell in cells[: len(headings)]] == headings


def _with_option(options: PlanOptions, name: str, value: str, table: str) -> PlanOptions:
    if name.casefold() not in _OPTION_NAMES:
        raise BadValueError(_("a plan remembers no option {name}", name=quoted(name)), suggest(name, _OPTION_NAMES))
    if not value or (normalise_name(value) == "none" and not table):
        return options
    match name.casefold():
        case "group":
            return options._replace(group=parse_number("group", value))
        case "seed":
            return options._replace(seed=parse_number("seed", value))
        case "rank-by":
            return options._replace(rank_by=parse_ranking(value))
        case "apart":
            return options._replace(apart=(*options.apart, value))
        case _:
            return options._replace(fixed=(*options.fixed, FixedTable(value, parse_number("fixed", table))))


def _read_entrants(headings: list[str], rows: list[Row], source: str, report: Report) -> list[Entrant]:
    by_key: dict[str, Entrant] = {}
    first_other = len(_PLAYER_HEADINGS)
    for number, cells in rows:
        name, has_left = " ".join(cells[0].split()), cells[1].casefold()
        place = Place(source, number)
        if not name:
            report.warn(_("the row has no name, and is left out"), place, _("fill it in, or delete it"))
            continue
        if player_key(name) in by_key:
            hint = _("if they are two people, add an initial; if not, remove one")
            report.add(Problem(_("{name} is among the players twice", name=quoted(name)), place, hint))
        if has_left not in (*YES, *_NO):
            message = _("{text} does not say whether the player has left", text=quoted(cells[1]))
            report.add(Problem(message, place, _('write "yes", or leave the cell empty')))
        others = cells_by_heading(headings[first_other:], cells[first_other:])
        by_key[player_key(name)] = Entrant(name, others, has_left in YES)
    return list(by_key.values())
