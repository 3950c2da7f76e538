"""Messages in the reader's language, from the gettext catalogues in locales/."""

import io
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.support import Translations

from printgen.model.wording import Message, Series

LANGUAGES = {"en": "English", "da": "Dansk"}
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


def translated(text: str, language: str) -> str:
    """Only a message is translated, so a person's own words never are."""
    if isinstance(text, Series):
        return translated(text.separator, language).join(translated(part, language) for part in text.parts)
    if not isinstance(text, Message):
        return text
    catalogue = _catalogue(language)
    if len(text.patterns) == 1:
        pattern = catalogue.gettext(text.patterns[0])
    else:
        pattern = catalogue.ngettext(text.patterns[0], text.patterns[1], text.values["count"])
    return pattern.format_map({name: _value(value, language) for name, value in text.values.items()})


def translated_label(words: str, language: str) -> str:
    """A layout's label, help or refusal, if the catalogue has those very words."""
    return words and _catalogue(language).gettext(words)


def _value(value: Any, language: str) -> Any:
    if isinstance(value, str):
        return translated(value, language)
    return _Whole(value, language) if isinstance(value, int) else value


class _Whole:
    """A number, whose {count:,} has the language's own separator of thousands."""

    def __init__(self, number: int, language: str) -> None:
        self.number, self.language = number, language

    def __format__(self, spec: str) -> str:
        return format_decimal(self.number, locale=self.language) if spec == "," else format(self.number, spec)
