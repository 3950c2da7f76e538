"""Messages in the reader's language, from the gettext catalogues in locales/."""

import io
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, get_decimal_symbol
from babel.support import Translations

from printgen.messages.message import Joined, LayoutLabel, Measure, Message, OptionName

LANGUAGES = {"en": "English", "da": "Dansk"}
_QUOTE_MARKS = {"en": "“{}”", "da": "»{}«"}
_IN_STRAIGHT_QUOTES = re.compile(r'(?<![^\s(])"(.*?)"(?![^\s.,;:?)])')
LOCALES = Path(__file__).parent / "locales"


@cache
def _catalogue(language: str) -> Translations:
    """Compiled as it is loaded, so that there is no build step."""
    merged = Translations()
    for path in sorted(LOCALES.glob(f"{language}/*.po")):
        compiled = io.BytesIO()
        write_mo(compiled, read_po(io.BytesIO(path.read_bytes())))
        merged.merge(Translations(io.BytesIO(compiled.getvalue())))
    return merged


def translated(text: str, language: str, labels: Mapping[str, str] = {}) -> str:
    """Only a message is translated, so a person's own words never are. `labels` has those of its terms, by key."""
    catalogue = _catalogue(language)
    match text:
        case Joined():
            separator = translated(text.separator, language)
            return separator.join(translated(part, language, labels) for part in text.parts)
        case Message():
            if len(text.patterns) == 1:
                pattern = catalogue.gettext(text.patterns[0])
            else:
                pattern = catalogue.ngettext(text.patterns[0], text.patterns[1], text.values["count"])
            return pattern.format_map({name: _value(value, language, labels) for name, value in text.values.items()})
        case OptionName():
            label = labels.get(text.key) or _usual_label(text, language)
            return label if text.key.startswith("layout ") else _QUOTE_MARKS[language].format(label)
        case LayoutLabel():
            return translated_label(text, language)
        case Measure():
            return text.replace(".", get_decimal_symbol(language))
    return text


def with_quote_marks(text: str, language: str) -> str:
    """The language's own, in place of the command's straight ones."""
    return _IN_STRAIGHT_QUOTES.sub(lambda found: _QUOTE_MARKS[language].format(found[1]), text)


def translated_label(words: str, language: str) -> str:
    """A layout's label, help or refusal, if the catalogue has those very words."""
    return words and _catalogue(language).gettext(words)


def _usual_label(term: OptionName, language: str) -> str:
    """The catalogue has those of the options, and of yes and no. Anything else goes by its name."""
    key, is_choice, choice = term.key.partition("=")
    if " " in key and not is_choice:
        return key.partition(" ")[2]
    return str(_catalogue(language).pgettext("option", choice or key))


def _value(value: Any, language: str, labels: Mapping[str, str]) -> Any:
    if isinstance(value, int | float):
        return _Number(value, language)
    return translated(value if isinstance(value, str) else str(value), language, labels)


class _Number:
    """With the language's own decimal sign, and its separator of thousands in {count:,}."""

    def __init__(self, number: float, language: str) -> None:
        self.number, self.language = number, language

    def __format__(self, spec: str) -> str:
        if spec == ",":
            return format_decimal(self.number, locale=self.language)
        return format(self.number, spec).replace(".", get_decimal_symbol(self.language))
