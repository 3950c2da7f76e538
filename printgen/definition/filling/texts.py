"""Finds a named text in one language: the layout's own, then a translation's, then the built-in one."""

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
    def __init__(self, layout: Layout, language: str, report: Report) -> None:
        self.layout, self.language, self.report = layout, language, report

    def find(self, name: str) -> Node | None:
        own = self.layout.sections["texts"].get(name)
        if own is None and name in self.layout.sections["values"]:
            return self.layout.sections["values"][name]
        translated = self.layout.translations.get(self.language)
        if isinstance(own, Map) and self.layout.is_per_language(own) and self.language in own:
            return own[self.language]
        if translated and not _is_blank(translated.get(name)):
            return translated[name]
        if own is not None:
            if translated is not None and not self.layout.is_per_language(own):
                self._warn(name, own, translated)
            return own
        if self.language in catalogue.languages() and name in built_in_texts(self.language):
            if translated is not None and name in translated:
                self._warn(name, translated[name], translated)
            return built_in_texts(self.language)[name]
        fallback = built_in_texts(catalogue.FALLBACK_LANGUAGE).get(name)
        if fallback is not None:
            self._warn(name, fallback, translated)
        return fallback

    def _warn(self, name: str, printed: Node, translated: Map | None) -> None:
        place = printed.place
        if translated is not None:
            place = translated.key_places.get(name, Place(translated.place.file))
        file = translated.place.file if translated is not None else "a file of texts (printgen new texts FILE)"
        message = English(f'missing translation: the text {quoted(name)} is not given in "{self.language}"')
        self.report.warn(message, place, English(f"add it to {file}"))

    def choose(self, per_language: Map) -> Node:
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
        yield from self.layout.sections["texts"]
        yield from self.layout.sections["values"]
        yield from built_in_texts(catalogue.FALLBACK_LANGUAGE) if built_in else ()
