"""This module notes the options and values that a job is given, but that change nothing in it."""

from collections.abc import Iterator

from printgen.definition.layout import Layout
from printgen.definition.source.records import record_keys
from printgen.job.inputs.copies import Copies
from printgen.job.inputs.selection import Selection
from printgen.job.inputs.set_values import has_parameter, read_set_values
from printgen.job.job import Output
from printgen.messages.message import English, Joined, Message, _
from printgen.messages.problems import Problem, Report, flag, layout_term
from printgen.model.spans import normalise_name


def report_unused_options(all_copies: list[Copies], report: Report) -> None:
    report.add(*_values_out_of_reach(all_copies), *_values_replaced_by_rows(all_copies))
    for output in dict.fromkeys(copies.output for copies in all_copies):
        report.add(*_values_given_twice(output, all_copies))
        for option, message in _options_without_effect(output, all_copies):
            report.add(output.located(Problem(message, level="note", option=option)))


def _options_without_effect(output: Output, all_copies: list[Copies]) -> Iterator[tuple[str, Message]]:
    """Yield each idle option with the reason. One that is given to several outputs need only serve one."""

    def sharing(option: str) -> list[Copies]:
        if option not in output.given:
            return []
        return [copies for copies in all_copies if copies.output.given.get(option) == output.given[option]]

    if output.seed and not any(copies.edition.layout.picks for copies in sharing("seed")):
        yield "seed", _("nothing here is picked by chance, so it changes nothing")
    if output.start is not None and not any(map(_uses_numbers, sharing("start"))):
        yield "start", _("nothing here prints its number, so it changes nothing")
    if output.dpi and all(copies.output.format != "png" for copies in sharing("dpi")):
        yield "dpi", English("a PDF has no dpi, so it changes nothing")


def _uses_numbers(copies: Copies) -> bool:
    layout = copies.edition.layout
    return layout.picks or bool(copies.output.only) or not _names_used(layout).isdisjoint(copies.counters)


def _names_used(layout: Layout) -> frozenset[str]:
    file = layout.file
    printed = [file.title, file.piece, file.front, file.back, file.pieces]
    roots = [*printed, *layout.sections.values(), *layout.translations.values()]
    return record_keys([root for root in roots if root is not None], ())


def _values_out_of_reach(all_copies: list[Copies]) -> Iterator[Problem]:
    """Yield a note for each value from --set that some of the printed layouts have no parameter for."""
    missed: dict[str, dict[str, None]] = {}
    for copies in all_copies:
        layout = copies.edition.layout
        lacking = [typed for typed in copies.output.values if not has_parameter(layout, typed)]
        if lacking and _prints_any(copies):
            for typed in lacking:
                missed.setdefault(typed, {})[layout.name] = None
    for typed, names in missed.items():
        layouts = Joined(", ", map(layout_term, names))
        yield Problem(
            _("{option} does not apply to {layouts}", option=flag(f"set {typed}"), layouts=layouts), level="note"
        )


def _prints_any(copies: Copies) -> bool:
    """Return whether --only leaves any of these copies."""
    selection = Selection(copies)
    return any(selection.keeps(values) for values, _request in copies.each(copies.output.copies or 1))


def _values_replaced_by_rows(all_copies: list[Copies]) -> Iterator[Problem]:
    """Yield a note for each value from --set that no copy keeps, as every row has its own."""
    is_kept: dict[str, bool] = {}
    for copies in all_copies:
        requests, varying, pooled, _results = copies.requests
        if copies.output.data is not None:
            for name, value in read_set_values(copies.edition.layout.parameters, copies.output).items():
                may_differ = bool(value) and name in varying and name not in pooled
                is_in_a_copy = not may_differ or any(request.values.get(name, value) == value for request in requests)
                is_kept[name] = is_kept.get(name, False) or is_in_a_copy
    for name in is_kept:
        if not is_kept[name]:
            message = _("{option} changes nothing, as every row has a value of its own", option=flag(f"set {name}"))
            yield Problem(message, level="note")


def _values_given_twice(output: Output, all_copies: list[Copies]) -> Iterator[Problem]:
    """Yield a note where --set gives a parameter different values under two of its names."""
    typed_values = {typed: text for typed, text in output.values.items() if f"set {typed}" not in output.places}
    if len(typed_values) < 2:
        return
    for copies in all_copies:
        if copies.output is output:
            names, seen = copies.edition.layout.parameters.names(), dict[str, str]()
            for typed, text in typed_values.items():
                name = names.get(normalise_name(typed))
                if name and seen.setdefault(name, text) != text:
                    yield Problem(English(f"--set gives {name} more than once, and only the last counts"), level="note")
