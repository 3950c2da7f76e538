"""This module decides which copies --only keeps."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from printgen.definition.spec.parameters import Values, stored_name
from printgen.job.inputs.copies import Copies
from printgen.messages.message import Joined, Message, _
from printgen.messages.problems import Report, about, flag, parameter_term, quoted, suggest, usage_error
from printgen.model.numbers import hint_for_either, readings, value_key
from printgen.model.players import player_key
from printgen.model.spans import normalise_name, tidy

_RANGE = re.compile(r"(.{1,40}?)[-–—−](.{1,40})")
_Key = Decimal | str  # a value as it is compared


class _Filter(NamedTuple):
    """One NAME=VALUE, with what it matches."""

    typed: str
    keys: frozenset[_Key]
    ends: tuple[Decimal, Decimal] | None  # if it is a range, such as 3-5

    def matches(self, keys: set[_Key]) -> bool:
        if self.ends is None:
            return not self.keys.isdisjoint(keys)
        return any(isinstance(key, Decimal) and self.ends[0] <= key <= self.ends[1] for key in keys)


class Selection:
    """The filters of --only, for the copies of one edition."""

    def __init__(self, copies: Copies) -> None:
        self._copies = copies
        layout, requests = copies.edition.layout, copies.requests
        self.parameters = layout.parameters
        self.names = {
            normalise_name(name): name for name in (*requests.varying, *copies.counters)
        } | layout.parameters.names()
        self.filters: dict[str, list[_Filter]] = {}
        for typed, values in copies.output.only.items():
            if not values:
                hint = _("give at least one, or leave it out to print the whole")
                raise usage_error(_("{name} has no value to match", name=quoted(typed)), hint, "only")
            name = self.names.get(normalise_name(typed), typed)
            self.filters.setdefault(name, []).extend(self._filter(name, typed, value) for value in values)

    def keeps(self, values: Values) -> bool:
        """Return whether a copy has one of the wanted values for every name."""
        return all(self._met(values, name) for name in self.filters)

    def met(self, values: Values) -> list[str]:
        """Return the filters that a copy matches, as they were typed."""
        return [typed for name in self.filters for typed in self._met(values, name)]

    def doubtful_values(self) -> Iterator[tuple[str, str]]:
        """Yield each name and value that is not matched, though it would be if it were read one of its two ways."""
        for name, filters in self.filters.items():
            for text, stored in self._all_cells(name):
                either = readings(text) if isinstance(value_key(text, stored), str) else ()
                if any(wanted.matches(set(either)) and not wanted.matches({player_key(text)}) for wanted in filters):
                    yield name, text

    def _met(self, values: Values, name: str) -> list[str]:
        keys = {key for text, stored in self._cells(values, name) for key in _keys(text, stored)}
        return [wanted.typed for wanted in self.filters[name] if wanted.matches(keys)]

    def _filter(self, name: str, typed_name: str, typed_value: str) -> _Filter:
        value = tidy(typed_value).strip()
        keys, ends = _keys(value), _ends_of_range(value)
        if ends or len(readings(value)) > 1:
            # A piece that has this very value tells what is meant.
            for text, stored in self._all_cells(name):
                if player_key(value) in (player_key(text), stored):
                    keys, ends = keys | _keys(text, stored), None
        return _Filter(f"{typed_name}={typed_value}", frozenset(keys), ends)

    def _cells(self, values: Values, name: str) -> list[tuple[str, str]]:
        """Return a copy's values for a name, each with what is stored. A piece for several tables has none of them."""
        spec, pooled = self.parameters.get(name), self._copies.requests.pooled
        columns = spec.fills if spec and spec.fills else (name,)
        if name in pooled or columns[0] in pooled:
            return []
        return [(values[column], values.get(stored_name(column), "")) for column in columns if column in values]

    def _all_cells(self, name: str) -> list[tuple[str, str]]:
        """Return the values that the rows and the defaults give a name, each once."""
        rows = (self._copies.defaults | request.values for request in self._copies.requests.requests)
        return list(dict.fromkeys(cell for values in rows for cell in self._cells(values, name)))


def _keys(text: str, stored: str = "") -> set[_Key]:
    """Return all that a value can be matched by: what it shows, and what is stored behind it."""
    if not stored:
        return {value_key(text)}
    return {value_key(text, stored), player_key(text), value_key(stored, stored), player_key(stored)}


def _ends_of_range(value: str) -> tuple[Decimal, Decimal] | None:
    """Return the lower and the upper end of a range such as "3-5", or None if the value is no range."""
    match = _RANGE.fullmatch(value)
    first, last = map(readings, match.groups() if match else ("", ""))
    if len(first) == len(last) == 1 and first <= last:
        return first[0], last[0]
    return None


def refuse_unmatched(job: list[Copies], report: Report) -> None:
    """Raise an error if no output has what --only asks for, and warn of each value that none has."""
    selections = [(copies, Selection(copies)) for copies in job if copies.output.only]
    if not selections:
        return
    known = {
        word: name for _, selection in selections for word, name in selection.names.items() if not name.endswith("=")
    }
    asked = [(name, value) for copies in job for name, values in copies.output.only.items() for value in values]
    for name, _value in asked:
        if normalise_name(name) not in known:
            hint = suggest(name, sorted(set(known.values())))
            if normalise_name(name) == "number":
                hint = _("give {option} as for the whole, so that they are numbered", option=flag("copies"))
            raise usage_error(_("no piece has a value {name}", name=quoted(name)), hint, "only")
    met: set[str] = set()
    for copies, selection in selections:
        for name, text in selection.doubtful_values():
            message = _("{text} in {name} can be read in two ways", text=quoted(text), name=parameter_term(name))
            report.warn(about(flag("only"), message), hint=hint_for_either(text), causes=("only",))
            break
        for values, _request in copies.each(copies.output.copies or 1):
            if selection.keeps(values):
                met.update(selection.met(values))
    unmet = {f"{name}={value}": value for name, value in asked if f"{name}={value}" not in met}
    spelling_hint = next(filter(None, map(_hint_for_spelling, unmet.values())), None)
    if unmet and not met:
        report.stop_on_errors()
        hint = spelling_hint or _("check the values; different names must all match the same piece")
        raise usage_error(_("no piece has {values}", values=Joined(_(" and "), unmet)), hint, "only")
    if unmet:
        message = _("no piece has {values}", values=Joined(_(" or "), unmet))
        report.warn(about(flag("only"), message), hint=spelling_hint or _("check the value"), causes=("only",))


def _hint_for_spelling(value: str) -> Message | None:
    """Return a hint if the way in which a value is written may be why nothing matches it."""
    match = _RANGE.fullmatch(value)
    parts = match.groups() if match else (value,)
    for part in parts:
        if len(readings(part)) > 1:
            return hint_for_either(part)
    if match and all(map(readings, parts)) and not _ends_of_range(value):
        return _("for a range, put the lower number first")
    if re.fullmatch(r"[0-9-]+([,;] ?[0-9-]+)+", value):
        return _("for several values, give each by itself, or give a range such as 3-5")
    return None
