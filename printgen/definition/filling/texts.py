"""This module finds a named text in the layout, in a translation, or among the built-in texts."""

from collections.abc import Iterator

from printgen.definition import catalogue
from printgen.definition.layout import Layout
from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.top_level import built_in_texts
from printgen.messages.message import English
from printgen.messages.problems import Place, Report, quoted


def _is_blank(text: Node | None) -> bool:
    return text is None or (isinstance(text, Scalar) and not text.text.strip())


class Texts:
    """The named texts of a layout in one language."""

    def __init__(self, layout: Layout, language: str, report: Report) -> None:
        self.layout, self.language, self.report = layout, language, report

    def find(self, name: str) -> Node | None:
        """Return the text or value of this name, and warn if it is not in the right language."""
        in_layout = self.layout.sections["texts"].get(name)
        if in_layout is None and name in self.layout.sections["values"]:
            return self.layout.sections["values"][name]
        translated = self.layout.translations.get(self.language)
        if isinstance(in_layout, Map) and self.layout.is_per_language(in_layout) and self.language in in_layout:
            return in_layout[self.language]
        if translated and not _is_blank(translated.get(name)):
            return translated[name]
        if in_layout is not None:
            if translated is not None and not self.layout.is_per_language(in_layout):
                self._warn_untranslated(name, in_layout, translated)
            return in_layout
        if self.language in catalogue.languages() and name in built_in_texts(self.language):
            if translated is not None and name in translated:
                self._warn_untranslated(name, translated[name], translated)
            return built_in_texts(self.language)[name]
        fallback = built_in_texts(catalogue.FALLBACK_LANGUAGE).get(name)
        if fallback is not None:
            self._warn_untranslated(name, fallback, translated)
        return fallback

    def _warn_untranslated(self, name: str, printed: Node, translated: Map | None) -> None:
        place = printed.place
        if translated is not None:
            place = translated.key_places.get(name, Place(translated.place.file))
        file = translated.place.file if translated is not None else "a file of texts (printgen new texts FILE)"
        message = English(f'missing translation: the text {quoted(name)} is not given in "{self.language}"')
        self.report.warn(message, place, English(f"add it to {file}"))

    def choose(self, per_language: Map) -> Node:
        """Return this language's value, or else the first language's with a warning."""
        if self.language in per_language:
            return per_language[self.language]
        first = next(iter(per_language))
        self.report.warn(
            English(f'missing translation: this text is not given in "{self.language}", so "{first}" is printed'),
            per_language.place,
            English(f'add "{self.language}: ..."'),
        )
        return per_language[first]

    def names(self, built_in: bool) -> Iterator[str]:
        """Yield the names to suggest in place of an unknown one."""
        yield from self.layout.sections["texts"]
        yield from self.layout.sections["values"]
        yield from built_in_texts(catalogue.FALLBACK_LANGUAGE) if built_in else ()
