"""This module writes what `printgen list` prints."""

from collections.abc import Mapping, Sequence

import click

from printgen.definition import catalogue
from printgen.definition.layout import load_layout
from printgen.definition.spec.parameters import ParameterSpec
from printgen.job.description import Layout, default_values, describe_job, describe_layout, seat_parameters
from printgen.job.files.reading import find_job, read_about
from printgen.messages.problems import Report

_MAIN_HEADING = "Parameters for --set, with their defaults"
_COLUMNS_HEADING = "Meant for the columns of a spreadsheet"


def built_ins(report: Report) -> str:
    page = click.HelpFormatter()
    descriptions = {name: load_layout(path, report).file.description for name, path in catalogue.layouts().items()}
    for heading, in_kit in (("The kit, which `printgen build` writes", True), ("Built when named", False)):
        with page.section(heading):
            page.write_dl([row for row in descriptions.items() if (row[0] in catalogue.KIT) == in_kit])
    with page.section("Jobs, which print several layouts from one list of players"):
        page.write_dl([(name, read_about(path, report)["description"]) for name, path in catalogue.jobs().items()])
    page.write_paragraph()
    page.write_text("`printgen list LAYOUT` shows what --set can change.")
    return page.getvalue().rstrip()


def parameters(name: str, report: Report) -> str:
    """Return the list of a layout's parameters, or those of each layout in a job."""
    if path := find_job(name):
        job = describe_job(path, report)
        description = read_about(path, report)["description"] or "a job"
        parts = [f"{path.stem}: {description}. --set goes to each layout that has the parameter."]
    else:
        job, parts = describe_layout(name, report), []
    parts += [_layout_listing(layout, report) for layout in job.layouts]
    return "\n\n".join(parts)


def _layout_listing(layout: Layout, report: Report) -> str:
    defaults = default_values(layout, layout.languages[0], report)
    report.stop_on_errors()
    page = click.HelpFormatter()
    page.write_text(f"{layout.name}: {layout.file.description or layout.path}")
    page.write_text(f"Languages: {', '.join(layout.languages)}")
    if not layout.parameters:
        page.write_text("It has no parameters for --set.")
    for heading, rows in _grouped_rows(layout, defaults).items():
        with page.section(heading):
            page.write_dl(rows)
    return page.getvalue().rstrip()


def _grouped_rows(layout: Layout, defaults: Mapping[str, str]) -> dict[str, list[tuple[str, str]]]:
    """Return the parameters' rows by heading: first those without a section, and last those meant for columns."""
    groups: dict[str, list[tuple[str, str]]] = {_MAIN_HEADING: []}
    column_rows: list[tuple[str, str]] = []
    seats = seat_parameters(layout.parameters)
    for name, spec in layout.parameters.items():
        if name not in seats:
            rows = column_rows if spec.column_only else groups.setdefault(spec.section or _MAIN_HEADING, [])
            rows.append((f"{name}={defaults[name]}", _explained(spec)))
        if spec.fills:
            aliases = [alias for seat in spec.fills for alias in layout.parameters[seat].aliases]
            other_names = f" (also called {_abridged(aliases)})" if aliases else ""
            column_rows.append((_abridged(spec.fills), f"The items of `{name}`, one by one{other_names}"))
    groups.setdefault(_COLUMNS_HEADING, []).extend(column_rows)
    return {heading: rows for heading, rows in groups.items() if rows}


def _abridged(names: Sequence[str]) -> str:
    """Return names that are numbered from 1 as "player1 ... player6", and any others in full."""
    stem = names[0].removesuffix("1")
    is_numbered = all(name == f"{stem}{number}" for number, name in enumerate(names, 1))
    return f"{names[0]} ... {names[-1]}" if is_numbered and len(names) > 2 else ", ".join(names)


def _explained(spec: ParameterSpec) -> str:
    """Return a parameter's help, followed in brackets by the values that it accepts and its other names."""
    limits = " ".join(
        f"{word} {limit}" for word, limit in (("from", spec.min), ("up to", spec.max)) if limit is not None
    )
    accepted = {
        "choice": ", ".join(spec.choices),
        "yes-no": "yes, no",
        "number": limits or "a number",
        "list": "a list, with commas between its items",
        "text": "may hold **bold**, *italic* and {icons}" if spec.type == "markup" else "",
    }
    details = [
        accepted.get(spec.kind, f"a {spec.kind}"),
        f"also called {', '.join(spec.aliases)}" if spec.aliases else "",
    ]
    return f"{spec.help} ({'; '.join(filter(None, details))})".removesuffix("()").strip()
