"""This module puts rows in groups, for `gather` and for a `repeat` over rows."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from printgen.definition.results import PLAYER_KEY
from printgen.definition.source.nodes import Map, Node
from printgen.definition.spec.checking import Checker, Spec, option, required
from printgen.definition.spec.parameters import Parameters, Values, stored_name
from printgen.definition.spec.values import Word, Words
from printgen.messages.message import English, _
from printgen.messages.problems import BadValueError, Place, Report, parameter_term, quoted, suggest
from printgen.model.numbers import hint_for_either, plain_digits, readings, value_key
from printgen.model.players import player_key
from printgen.model.sorting import sort_key

# Among a copy's values, this tells its rows from those of any other copy.
ROWS_KEY = "=rows"
COUNT, OTHERS = "rows", "others"
# A name may hold a comma, so a row also has its others with a separator that no name holds.
_OTHERS_SEPARATED, _SEPARATOR = "=others", "\0"
GatheredRows = Sequence[Values]  # all have the same names


class EachSpec(Spec):
    """How rows are put in groups. A lone value is its `each`."""

    each: Words = required("`all`, `row`, or parameters: the rows that hold one value of these go together.")
    sort: Words = option((), "The parameters to sort by; else the rows' order. `-points` puts the highest first.")

    @classmethod
    def noun(cls) -> str:
        return "a repeat over rows"

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        return node if isinstance(node, Map) else Map.of("each", node)

    @property
    def is_by_row(self) -> bool:
        return self.each == ("row",)

    @property
    def keys_of_groups(self) -> tuple[str, ...]:
        """Return the parameters to group by. `all` and `row` name none."""
        return () if self.each in (("all",), ("row",)) else self.each

    def columns(self, parameters: Parameters) -> list[str]:
        """Return the columns to group by. A list stands for the parameters that it fills."""
        return [column for name in self.keys_of_groups for column in parameters[name].fills or (name,)]

    def refuse_unknown(self, parameters: Parameters, alias: str) -> None:
        """Raise BadValueError if a name to group or sort by is not a parameter."""
        sorted_by = [name.removeprefix("-") for name in self.sort if name.removeprefix("-") != alias]
        for name in (*self.keys_of_groups, *sorted_by):
            if name not in parameters:
                raise BadValueError(English(f"{quoted(name)} is not a parameter"), suggest(name, parameters))


class GatherSpec(EachSpec):
    """Makes one copy of several rows. A lone value is its `each`."""

    alias: Word = option("", "A parameter that is set to the value that the rows hold.", alias="as")

    place: Place | None = None

    @classmethod
    def noun(cls) -> str:
        return "gather"

    @classmethod
    def check(cls, node: Node, checker: Checker) -> Self | None:
        spec = super().check(node, checker)
        return spec and spec.with_fields({"place": node.place})


class Group(NamedTuple):
    """Rows that go together, such as those of one round."""

    indexes: list[int]  # of its rows, among all
    rows: GatheredRows
    values: Values  # the rows' values, merged


def in_groups(
    rows: GatheredRows, spec: EachSpec, alias: str, parameters: Parameters, language: str, report: Report
) -> list[Group]:
    """Return the sorted groups. Each has its common value under `alias`, and its rows' other names in `others`."""
    columns = spec.columns(parameters)
    _report_doubtful_numbers(rows, spec, alias, parameters, report)
    groups = []
    for key, indexes in _members(rows, spec, columns):
        group_rows = [rows[index] for index in indexes]
        if len(columns) > 1 and OTHERS not in parameters:
            group_rows = [row | _others(row, columns, key) for row in group_rows]
        values = _merged_values(group_rows, parameters)
        if len(columns) == 1:
            values[columns[0]] = key
        elif columns:
            values[PLAYER_KEY] = player_key(key)
        if alias and columns:
            values[alias] = key
        groups.append(Group(indexes, group_rows, values))
    for name in reversed(spec.sort):
        # What is stored behind the alias is found under its column's name.
        is_column = alias and len(columns) == 1 and name.removeprefix("-") == alias
        groups = _sorted(groups, name.replace(alias, columns[0]) if is_column else name, language)
    return groups


def _report_doubtful_numbers(
    rows: GatheredRows, spec: EachSpec, alias: str, parameters: Parameters, report: Report
) -> None:
    """Name a value whose place in the order, or whose group, depends on how it is read."""
    columns = spec.columns(parameters)
    sorted_by = {name.removeprefix("-") for name in spec.sort}
    for name in sorted(sorted_by.union(columns)):
        is_sorted_by = name in sorted_by or (name in columns and alias in sorted_by)
        keys = {row[name]: _key(row, name) for row in rows if row.get(name)}
        numbers = set(keys.values())
        for text, key in keys.items():
            either = readings(text) if isinstance(key, str) else ()
            if either and (is_sorted_by or not numbers.isdisjoint(either)):
                message = _("{text} in {name} can be read in two ways", text=quoted(text), name=parameter_term(name))
                report.warn(message, hint=hint_for_either(text))
                break
        if name in columns and len(columns) == 1:
            _report_merged_decimals(keys, report)


def _report_merged_decimals(keys: dict[str, Decimal | str], report: Report) -> None:
    """Name two such as "1.1" and "1.10", which make one group, though they may be meant as the names of two."""
    spellings: dict[Decimal, str] = {}
    for text, key in keys.items():
        if isinstance(key, Decimal) and key != int(key):
            first = spellings.setdefault(key, text)
            if first != text and first.rstrip("0") == text.rstrip("0"):
                message = _("{one} and {other} are one number, and go together", one=quoted(first), other=quoted(text))
                report.warn(message, hint=_("write them alike; or to keep them apart, put a letter in each"))
                return


def _key(row: Values, name: str) -> Decimal | str:
    return value_key(row[name], row.get(stored_name(name), ""))


def others_in(rows: GatheredRows) -> list[str]:
    """Return the names in the rows' `others`, each once."""
    names = (name for row in rows for name in row.get(_OTHERS_SEPARATED, "").split(_SEPARATOR))
    return list(dict.fromkeys(filter(None, names)))


def _others(row: Values, columns: list[str], key: str) -> Values:
    """Return a row's `others`, which are the names in these columns apart from `key`."""
    names = [value for value in map(row.get, columns) if value and player_key(value) != player_key(key)]
    return {OTHERS: ", ".join(names), _OTHERS_SEPARATED: _SEPARATOR.join(names)}


def _members(rows: GatheredRows, spec: EachSpec, columns: list[str]) -> list[tuple[str, list[int]]]:
    """Return each group's common value and the indexes of its rows."""
    if spec.is_by_row:
        return [("", [index]) for index in range(len(rows))]
    if not columns:
        return [("", list(range(len(rows))))] if rows else []
    members: dict[Decimal | str, tuple[str, list[int]]] = {}
    for index, row in enumerate(rows):
        for column in filter(row.get, columns):
            # Several columns hold players, and "007" is another player than "7".
            key = _key(row, column) if len(columns) == 1 else player_key(row[column])
            _value, indexes = members.setdefault(key, (row[column], []))
            if indexes[-1:] != [index]:
                indexes.append(index)
    return list(members.values())


def _merged_values(rows: GatheredRows, parameters: Parameters) -> Values:
    """Return a group's values. Texts that differ are joined, and other values come from the first row."""
    if len(rows) == 1:
        return dict(rows[0])
    values = {}
    for name in rows[0]:
        distinct = list(dict.fromkeys(row[name] for row in rows if row[name]))
        if len(distinct) > 1 and _is_one_number(rows, name):
            del distinct[1:]
        is_text = name not in parameters or parameters[name].kind == "text"
        values[name] = ", ".join(distinct if is_text else distinct[:1])
    return values


def _is_one_number(rows: GatheredRows, name: str) -> bool:
    """Return whether the rows all spell the same number under this name."""
    keys = (_key(row, name) for row in rows if row[name])
    first = next(keys)
    return isinstance(first, Decimal) and all(key == first for key in keys)


def _sorted(groups: list[Group], written: str, language: str) -> list[Group]:
    """Return the groups sorted by a parameter, or downwards by `-name`. Those without a value come last."""
    name = written.removeprefix("-")

    def value(group: Group) -> str:
        stored = group.values.get(stored_name(name), "")
        numbers = readings(stored, ".")
        return plain_digits(numbers[0]) if numbers else stored or group.values.get(name, "")

    given = [group for group in groups if value(group)]
    given.sort(key=lambda group: sort_key(value(group), language), reverse=written != name)
    return given + [group for group in groups if not value(group)]
