"""What `printgen list` prints."""

import click

from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.layout import find_layout, load_layout
from printgen.definition.spec.parameters import ParameterSpec
from printgen.job.files.reading import find_job, read_about, read_entries
from printgen.messages.problems import Report


def built_ins(report: Report) -> str:
    page = click.HelpFormatter()
    described = {name: load_layout(path, report).file.description for name, path in catalogue.layouts().items()}
    for heading, in_kit in (("The kit, which `printgen build` writes", True), ("Built when named", False)):
        with page.section(heading):
            page.write_dl([row for row in described.items() if (row[0] in catalogue.KIT) == in_kit])
    with page.section("Jobs, which print several layouts from one list of players"):
        page.write_dl([(name, read_about(path, report)["description"]) for name, path in catalogue.jobs().items()])
    page.write_paragraph()
    page.write_text("`printgen list LAYOUT` shows what --set can change.")
    return page.getvalue().rstrip()


def parameters(name: str, report: Report) -> str:
    if path := find_job(name):
        layouts = dict.fromkeys(layout for entry in read_entries(path, report) for layout in entry.layouts)
        what = read_about(path, report)["description"] or "a job"
        intro = f"{path.stem}: {what}. --set goes to each layout that has the parameter."
        return "\n\n".join([intro, *(parameters(layout, report) for layout in layouts)])
    layout = load_layout(find_layout(name), report)
    defaults = Edition(layout, layout.languages[0], {}, report).defaults()
    report.stop_on_errors()
    page = click.HelpFormatter()
    page.write_text(f"{layout.name}: {layout.file.description or layout.path}")
    page.write_text(f"Languages: {', '.join(layout.languages)}")
    with page.section("Parameters for --set, with their defaults"):
        rows = [(f"{name}={defaults[name]}", _explained(spec)) for name, spec in layout.parameters.items()]
        page.write_dl(rows or [("(none)", "")])
    return page.getvalue().rstrip()


def _explained(spec: ParameterSpec) -> str:
    limits = " ".join(
        f"{word} {limit}" for word, limit in (("from", spec.min), ("up to", spec.max)) if limit is not None
    )
    takes = {
        "choice": ", ".join(spec.choices),
        "yes-no": "yes, no",
        "number": limits or "a number",
        "list": "a list, with commas between its items",
        "text": "may hold **bold**, *italic* and {icons}" if spec.type == "markup" else "",
    }
    remarks = [
        takes.get(spec.kind, f"a {spec.kind}"),
        f"also called {', '.join(spec.aliases)}" if spec.aliases else "",
    ]
    return f"{spec.help} ({'; '.join(filter(None, remarks))})".removesuffix("()").strip()
