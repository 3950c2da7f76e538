"""A roster's rows to the values of one layout's parameters."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printgen.definition.gathering import GatheredRows
from printgen.definition.spec.parameters import (
    LONGEST_VALUE,
    Parameters,
    ParameterSpec,
    Values,
    list_items,
    stored_name,
)
from printgen.job.options import MAX_COPIES
from printgen.messages.message import Joined, _
from printgen.messages.problems import BadValueError, Place, Problem, Report, flag, parameter_term, quoted
from printgen.model import files, units
from printgen.model.players import player_key
from printgen.rosters.header import joined
from printgen.rosters.headings import COPIES, ROUND, SITS_OUT, column_term
from printgen.rosters.roster import Roster
from printgen.rosters.row_lists import merged
from printgen.rosters.seating import Seat, seated_twice
from printgen.tables.table import Cell, is_spill, stored

_AS_STORED = ("number", "yes-no", "length")


class CopyRequest(NamedTuple):
    values: Values
    copies: int = 1
    row: Place | None = None
    gathered: GatheredRows = ()


class CopyRequests(NamedTuple):
    orders: list[CopyRequest]
    varying: frozenset[str] = frozenset()  # the parameters that may differ between them
    pooled: frozenset[str] = frozenset()  # those of them that come from several gathered rows


def read_rows(parameters: Parameters, roster: Roster, path: Path, report: Report) -> list[CopyRequest]:
    """A file that a cell names must lie beside `path`."""
    own = parameters.names()
    columns = [(parts, own[word], parameters[own[word]]) for word, parts in roster.columns.items() if word in own]
    counts = next((parts[0] for word, parts in roster.columns.items() if word in COPIES), None)
    seats = {seat for _, spec in parameters.lists() for seat in spec.fills}
    texts = {name for _, name, spec in columns if spec.kind == "text"}
    orders, problems = [], []
    for number, cells in roster.rows:
        place, copies = Place(roster.source, number), 1
        values: Values = {}
        try:
            for parts, name, spec in columns:
                cell = cells[parts[0]] if len(parts) == 1 else joined(cells, parts)
                if not isinstance(cell, Cell):
                    if name in texts and 0 < len(cell) <= LONGEST_VALUE and cell.isprintable() and "  " not in cell:
                        values[name] = cell  # nearly every cell, and tidied already
                        continue
                    if cell:
                        values[name] = spec.convert(cell)
                elif name not in seats:
                    values.update(_from_workbook(name, spec, cell))
                elif cell and not is_spill(cells, parts[0]):  # a name merged over two seats takes one
                    values[name] = spec.convert(cell)
                if spec.kind == "file" and name in values:
                    values[name] = str(files.within(values[name], path, path.parent))
            name = COPIES[0]
            if counts is not None and stored(cells[counts]):
                copies = units.parse_whole(stored(cells[counts]), 0, MAX_COPIES)
        except BadValueError as failure:
            problems.append(_with_way_out(failure, name, parameters).at(place, column_term(name)))
        else:
            orders.append(CopyRequest(values, copies, place))
    report.add(*merged(problems))
    return orders


def without_those_who_sit_out(parameters: Parameters, roster: Roster, orders: list[CopyRequest]) -> list[CopyRequest]:
    """A plan's row for a player who sits out is no table. Only a layout with a parameter for it gets the row."""
    column = next((parts[0] for word, parts in roster.columns.items() if word in SITS_OUT), None)
    if column is None or not parameters.names().keys().isdisjoint(SITS_OUT):
        return orders
    marked = {number for number, cells in roster.rows if cells[column]}
    seats = {seat for name, spec in parameters.lists() for seat in (name, *spec.fills)}
    round_name = round_parameter(parameters)

    def is_empty(order: CopyRequest) -> bool:
        if seats:
            return seats.isdisjoint(order.values)
        return order.values.keys() <= {round_name, stored_name(round_name)}

    return [order for order in orders if not (order.row and order.row.line in marked and is_empty(order))]


def _from_workbook(name: str, spec: ParameterSpec, cell: Cell) -> Values:
    if spec.kind in _AS_STORED:
        return {name: spec.convert(cell.stored)} if cell.stored else {}
    if not cell:
        return {}
    if spec.kind == "choice":
        with suppress(BadValueError):
            return {name: spec.convert(cell)}
        return {name: spec.convert(cell.stored)}
    if spec.kind == "text" and cell.stored != cell:
        return {name: spec.convert(cell), stored_name(name): spec.convert(cell.stored)}
    return {name: spec.convert(cell)}


def _with_way_out(failure: BadValueError, name: str, parameters: Parameters) -> BadValueError:
    """A list of names is often headed "Players", which is also their number."""
    for _list, spec in parameters.lists():
        if name == spec.counted_by and str(failure).endswith("not a number"):
            way_out = _("to seat these as names, add --group {seats}", seats=parameters.usual_group(spec))
            return BadValueError(failure.message, Joined("; ", [failure.hint, way_out]))
    return failure


def settle_rows(parameters: Parameters, given: Values, rows: list[CopyRequest], report: Report) -> list[CopyRequest]:
    """With the values from --set, and each list dealt out."""
    lists = parameters.lists()
    required = [name for name, spec in parameters.items() if spec.required]
    orders, problems = [], []
    for row in rows:
        try:
            values = parameters.settle(given, row.values, lists)
        except BadValueError as failure:
            problems.append(failure.at(row.row))
            continue
        orders.append(CopyRequest(values, row.copies, row.row))
        for name in required:
            if row.copies and not values.get(name):
                hint = _(
                    "fill it in, under the heading {name}; or give all such rows one with {option}=VALUE",
                    name=name,
                    option=flag(f"set {name}"),
                )
                problems.append(
                    Problem(_("{name} is required, and the row has none", name=parameter_term(name)), row.row, hint)
                )
    report.add(*merged([*problems, *_displaced(parameters, rows)]))
    return orders


def _displaced(parameters: Parameters, rows: list[CopyRequest]) -> Iterator[Problem]:
    """A row may give both a list and one of its seats, and the seat's own cell wins."""
    for name, spec in parameters.lists():
        for values, _copies, place, _gathered in rows:
            if name in values and not values.keys().isdisjoint(spec.fills):
                seated = {values.get(seat) for seat in spec.fills}
                for seat, item in zip(spec.fills, list_items(values[name]), strict=False):
                    if seat in values and item not in seated:
                        message = _(
                            "{item} in {name} is left out, as the row also gives {seat}",
                            item=quoted(item),
                            name=name,
                            seat=seat,
                        )
                        yield Problem(
                            message, place, _("put all of the row's names in {name}, or none", name=name), "warning"
                        )


def round_parameter(parameters: Parameters) -> str:
    """The name of the one that holds the round, if there is one."""
    names = parameters.names()
    return next((names[word] for word in ROUND if word in names), "")


def tell_of_repeated_names(parameters: Parameters, orders: list[CopyRequest], source: str, report: Report) -> None:
    for name, spec in parameters.lists():
        everyone = [player_key(values[seat]) for values, *_ in orders for seat in spec.fills if seat in values]
        if len(set(everyone)) == len(everyone):
            continue
        per_group = {name, *spec.fills, spec.counted_by, spec.numbered_by, stored_name(spec.numbered_by)}
        round_name = round_parameter(parameters)
        seats = []
        for values, copies, place, _gathered in orders:
            if place and copies:
                occasion = frozenset(item for item in values.items() if item[0] not in per_group)
                for seat in spec.fills:
                    if seat in values:
                        seats.append(Seat(place.line, values[seat], values.get(round_name, ""), occasion))
        report.add(*seated_twice(seats, source))
