"""This module decides which copies --only keeps."""

from collections.abc import Iterator

from printgen.definition.spec.parameters import Values, stored_name
from printgen.job.inputs.copies import Copies
from printgen.messages.message import Joined, _
from printgen.messages.problems import Report, about, flag, quoted, suggest, usage_error
from printgen.model.spans import normalise_name, tidy

_Filter = tuple[str, str]  # a name and a value, as they were typed


class Selection:
    """The filters of --only, for the copies of one edition."""

    def __init__(self, copies: Copies) -> None:
        layout, requests = copies.edition.layout, copies.requests
        self.parameters = layout.parameters
        self.names = {
            normalise_name(name): name for name in (*requests.varying, *copies.counters)
        } | layout.parameters.names()
        self.pooled = requests.pooled
        self.filters: dict[str, list[_Filter]] = {}
        for typed, values in copies.output.only.items():
            name = self.names.get(normalise_name(typed), typed)
            self.filters.setdefault(name, []).extend((typed, value) for value in values)

    def keeps(self, values: Values) -> bool:
        """Return whether a copy has one of the wanted values for every name."""
        return all(
            any(self._has(values, name, value) for _, value in filters) for name, filters in self.filters.items()
        )

    def met(self, values: Values) -> Iterator[_Filter]:
        """Yield the filters that a copy matches."""
        for name, filters in self.filters.items():
            yield from (pair for pair in filters if self._has(values, name, pair[1]))

    def _has(self, values: Values, name: str, wanted: str) -> bool:
        """Return whether a copy has this value. A piece that gathers several tables belongs to none of them."""
        spec = self.parameters.get(name)
        keys = spec.fills if spec and spec.fills else (name, stored_name(name))
        if name in self.pooled or keys[0] in self.pooled:
            return False
        return any(key in values and _comparable(values[key]) == _comparable(wanted) for key in keys)


def _comparable(value: str) -> str:
    """Return a value as it is compared, whatever its letter case, spacing or leading zeros."""
    words = " ".join(tidy(value).casefold().split())
    return (words.lstrip("0") or "0") if words.isdigit() else words


def refuse_unmatched(job: list[Copies], report: Report) -> None:
    """Raise an error if no output has what --only asks for, and warn of each value that none has."""
    selections = [(copies, Selection(copies)) for copies in job if copies.output.only]
    if not selections:
        return
    filters = dict.fromkeys(
        pair for _, selection in selections for listed in selection.filters.values() for pair in listed
    )
    known = {
        word: name for _, selection in selections for word, name in selection.names.items() if not name.endswith("=")
    }
    for name, _value in filters:
        if normalise_name(name) not in known:
            hint = suggest(name, sorted(set(known.values())))
            if normalise_name(name) == "number":
                hint = _("give {option} as for the whole, so that they are numbered", option=flag("copies"))
            raise usage_error(_("no piece has a value {name}", name=quoted(name)), hint, "only")
    met: set[_Filter] = set()
    for copies, selection in selections:
        for values, _request in copies.each(copies.output.copies or 1):
            if selection.keeps(values):
                met.update(selection.met(values))
    unmet = [f"{name}={value}" for name, value in filters if (name, value) not in met]
    if unmet and not met:
        report.stop_on_errors()
        hint = _("check the values; different names must all match the same piece")
        raise usage_error(_("no piece has {values}", values=Joined(_(" and "), unmet)), hint, "only")
    if unmet:
        message = _("no piece has {values}", values=Joined(_(" or "), unmet))
        report.warn(about(flag("only"), message), hint=_("check the value"), causes=("only",))
