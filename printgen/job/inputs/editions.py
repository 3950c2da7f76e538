"""This module loads the layouts of each output, in the languages that it asks for."""

from dataclasses import replace
from pathlib import Path

from printgen.compose.kinds import KINDS
from printgen.definition import catalogue
from printgen.definition.edition import Edition
from printgen.definition.layout import Layout, find_layout, load_layout
from printgen.definition.top_level import TextsSpec, read_checked
from printgen.job.job import Job, Output
from printgen.job.options import OPTIONS
from printgen.messages.message import _
from printgen.messages.problems import PrintgenError, Report, layout_term, quoted, suggest


def load_editions(job: Job, report: Report) -> dict[Edition, Output]:
    """Return each edition of the job, with the output that it belongs to."""
    editions = {edition: output for output in job.outputs for edition in _editions(output, report)}
    language = _language_of_booklet({edition: output for edition, output in editions.items() if output.press.together})
    return {
        replace(edition, language=language) if output.press.together else edition: output
        for edition, output in editions.items()
    }


def _language_of_booklet(bound: dict[Edition, Output]) -> str:
    """Return the language that is asked for, or else the first that all the layouts have."""
    shared: list[str] = []
    # A layout that states no language follows those that do.
    for edition, output in sorted(bound.items(), key=lambda pair: not _states_language(pair[0].layout)):
        own = [edition.language] if output.lang else edition.layout.languages
        earlier = shared or own
        shared = [language for language in earlier if language in own]
        if not shared:
            message = _(
                "a booklet is in one language, but {layout} is in {own} and the rest is in {earlier}",
                layout=layout_term(edition.layout.name),
                own=", ".join(own),
                earlier=", ".join(earlier),
            )
            raise output.refusal(message, _("choose a language that they all have"), "together")
    return shared[0] if shared else ""


def _states_language(layout: Layout) -> bool:
    return bool(layout.file.default_language or layout.named_languages)


def _editions(output: Output, report: Report) -> list[Edition]:
    layouts, wanted = _load_layouts(output, report), output.lang
    if wanted and OPTIONS["lang"].names_a_file(wanted):
        texts = read_checked(Path(wanted), TextsSpec, report)
        wanted = texts.language
        for layout in layouts:
            layout.translations[wanted] = texts.texts
            layout.languages.append(wanted)
    if wanted:
        pairs = [(layout, _matching_language(layout, wanted, output)) for layout in layouts]
    elif output.layouts or output.press.together:
        pairs = [(layout, layout.languages[0]) for layout in layouts]
    else:
        pairs = [(layout, language) for language in catalogue.languages() for layout in layouts]
    return [Edition(layout, language, KINDS, report) for layout, language in pairs]


def _load_layouts(output: Output, report: Report) -> list[Layout]:
    """Return the output's layouts, or the kit if it names none. The faults of all are reported together."""
    quoting_hint = '; a value with spaces needs quotes, as in --set event="Club night"' if output.values else ""
    paths = [find_layout(name, quoting_hint) for name in output.layouts or catalogue.KIT]
    layouts = []
    for path in paths:
        try:
            layouts.append(load_layout(path, report))
        except PrintgenError as failure:
            report.add(*failure.problems)
    if len(layouts) < len(paths):
        report.stop_on_errors()
    return layouts


def _matching_language(layout: Layout, wanted: str, output: Output) -> str:
    for language in layout.languages:
        if language.casefold() == wanted.casefold():
            return language
    hint = _("{known}, or name a .yaml file of texts", known=suggest(wanted, layout.languages, list_all=True))
    message = _("unknown language {language} for {layout}", language=quoted(wanted), layout=layout_term(layout.name))
    raise output.refusal(message, hint, "lang")
