"""This module says messages in the reader's language, from the gettext catalogues."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, get_decimal_symbol
from babel.support import Translations

from printgen.messages.message import Joined, LayoutLabel, Measure, Message, OptionName, Pattern, Reworded, Value, _
from printgen.model.folders import TEMPLATES

LANGUAGES = {"en": "English", "da": "Dansk"}
LOCALES = Path(__file__).parent / "locales"
_EXAMPLES = "examples.po"
_QUOTE_MARKS = {"en": "“{}”", "da": "»{}«"}
_YES_AND_NO = {"yes": _("yes"), "no": _("no")}
_IN_STRAIGHT_QUOTES = re.compile(r'(?<![^\s(])"(.*?)"(?![^\s.,;:?)])')


@cache
def _catalogue(language: str) -> Translations:
    return _compiled(path for path in LOCALES.glob(f"{language}/*.po") if path.name != _EXAMPLES)


@cache
def _labels(language: str) -> Translations:
    """Return the words of the built-in layouts and examples. They are kept apart from the program's own."""
    return _compiled([*LOCALES.glob(f"{language}/{_EXAMPLES}"), *TEMPLATES.glob(f"*/labels/{language}.po")])


def _compiled(paths: Iterable[Path]) -> Translations:
    """Compile catalogues as they are loaded, so that there is no build step."""
    merged = Translations()
    for path in sorted(paths):
        compiled = io.BytesIO()
        write_mo(compiled, read_po(io.BytesIO(path.read_bytes())))
        merged.merge(Translations(io.BytesIO(compiled.getvalue())))
    return merged


def translated(text: Message | str, language: str, labels: Mapping[str, str] = {}) -> str:
    """Return a message in the language, or a person's own text as it is.

    `labels` gives the page's label for each `OptionName`, by its key.
    """
    match text:
        case Joined():
            separator = translated(text.separator, language)
            return separator.join(translated(part, language, labels) for part in text.parts)
        case Pattern():
            values = {name: _translated_value(value, language, labels) for name, value in text.values.items()}
            return _translated_pattern(text, language).format_map(values)
        case Reworded():
            return translated(text.for_page, language, labels)
        case OptionName():
            label = labels.get(text.key) or _fallback_label(text, language)
            return label if text.key.startswith("layout ") else _QUOTE_MARKS[language].format(label)
        case LayoutLabel():
            return translated_label(str(text), language)
        case Measure():
            return str(text).replace(".", get_decimal_symbol(language))
    return str(text)


def with_quote_marks(text: str, language: str) -> str:
    """Replace the command's straight quotes with the language's own."""
    return _IN_STRAIGHT_QUOTES.sub(lambda found: _QUOTE_MARKS[language].format(found[1]), text)


def translated_label(words: str, language: str) -> str:
    """Translate a layout's label, help or refusal, if the catalogue has those very words."""
    return words and _labels(language).gettext(words)


def are_built_in_labels(texts: Iterable[str]) -> bool:
    """Return whether every text is one that a built-in layout or an example has."""
    known = _known_labels()
    return all(text in known for text in texts if text)


@cache
def _known_labels() -> frozenset[object]:
    paths = [*LOCALES.glob(f"*/{_EXAMPLES}"), *TEMPLATES.glob("*/labels/*.po")]
    return frozenset(entry.id for path in paths for entry in read_po(io.BytesIO(path.read_bytes())))


def _translated_pattern(message: Pattern, language: str) -> str:
    if len(message.forms) == 1:
        return _catalogue(language).gettext(message.forms[0])
    singular, plural = message.forms
    return _catalogue(language).ngettext(singular, plural, int(str(message.values["count"])))


def _fallback_label(name: OptionName, language: str) -> str:
    """Return what to call a parameter, choice or option that has no label."""
    key, is_choice, choice = name.key.partition("=")
    if " " in key and not is_choice:
        return key.partition(" ")[2]
    return translated(_YES_AND_NO.get(choice, choice or key), language)


def _translated_value(value: Value, language: str, labels: Mapping[str, str]) -> "str | _Number":
    if isinstance(value, int | float):
        return _Number(value, language)
    return translated(value, language, labels) if isinstance(value, Message) else str(value)


class _Number:
    """A number is formatted with the language's decimal sign, and in {count:,} with its separator of thousands."""

    def __init__(self, number: float, language: str) -> None:
        self.number, self.language = number, language

    def __format__(self, spec: str) -> str:
        if spec == ",":
            return format_decimal(self.number, locale=self.language)
        return format(self.number, spec).replace(".", get_decimal_symbol(self.language))
