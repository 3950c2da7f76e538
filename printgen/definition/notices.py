"""Finds built-in material that a layout prints without the notice that belongs to it."""

from collections.abc import Iterator
from functools import cache

from printgen.definition import catalogue
from printgen.definition.edition import Definition
from printgen.definition.filling.texts import built_in_texts
from printgen.definition.source.nodes import Map, Scalar
from printgen.definition.spec.values import several
from printgen.definition.top_level import SharedSpec, read_document
from printgen.model.problems import Place, Problem, Report, quoted


def _comparable(text: str) -> str:
    return "".join(text.casefold().replace("*", "").replace("×", "x").split())


@cache
def _covered() -> list[tuple[str, str, str]]:
    """Each text that a built-in notice covers, in every language, with the notice and the file that has it."""
    covered = []
    for file, path in catalogue.shared_files().items():
        for name, notice in (read_document(path, SharedSpec, Report()).notices or {}).items():
            names = several(notice["covers"]) if isinstance(notice, Map) and "covers" in notice else []
            texts = [
                built_in_texts(language).get(text.text)
                for text in names
                for language in catalogue.languages()
                if isinstance(text, Scalar)
            ]
            covered += [(text.text, name, file) for text in texts if isinstance(text, Scalar)]
    return covered


def dropped_notices(definition: Definition, layout: Place) -> Iterator[Problem]:
    """It goes by the words, so a copy that has its texts written out is held to the notice too."""
    wording = _comparable(" ".join(definition.wording))
    reported = set(definition.notices)
    for text, notice, file in _covered():
        if notice not in reported and _comparable(text) in wording:
            reported.add(notice)
            yield Problem(
                f"the layout prints {quoted(text)} without the copyright notice that must go with it",
                layout,
                f'add "use: [{file}]" and "- notice: {notice}", or use a title and rules of your own',
            )
