"""Messages that can be translated after they are made. Until then they are plain English text."""

from collections.abc import Iterable, Mapping
from typing import Any, Self


class Message(str):
    """English, which remembers the pattern and the values that it was made from."""

    patterns: tuple[str, ...]  # one, or a singular and a plural for the value `count`
    values: Mapping[str, Any]

    @classmethod
    def of(cls, patterns: tuple[str, ...], values: Mapping[str, Any]) -> Self:
        pattern = patterns[0] if len(patterns) == 1 or values["count"] == 1 else patterns[1]
        message = cls(pattern.format_map(values))
        message.patterns, message.values = patterns, values
        return message


class Joined(str):
    """Several texts with a separator between them, each of which may be a message."""

    separator: str
    parts: tuple[str, ...]

    @classmethod
    def of(cls, separator: str, parts: Iterable[str]) -> Self:
        listed = tuple(parts)
        series = cls(separator.join(listed))
        series.separator, series.parts = separator, listed
        return series


class OptionName(str):
    """The command's name for something that a page has a label for."""

    key: str  # an option as `Problem.option` spells it, a choice as "set slip=back", or "layout board"

    @classmethod
    def of(cls, text: str, key: str) -> Self:
        term = cls(text)
        term.key = key
        return term


class LayoutLabel(str):
    """A layout's own words. They are looked up whole, and never read as a pattern."""


class Measure(str):
    """A length or a size, whose full stops are decimal points."""


def for_command(message: str, text: str) -> str:
    """A message that the command says in other words: with a layout's key before it, or quoted for a shell."""
    if is_plain(message):
        return text
    reworded = Joined(text)
    reworded.separator, reworded.parts = "", (message,)
    return reworded


def is_plain(text: str) -> bool:
    """Whether it is the same in every language."""
    return type(text) is str


# These two have gettext's usual names, by which the catalogues' tools find them.
def _(pattern: str, /, **values: Any) -> str:
    return Message.of((pattern,), values)


def ngettext(singular: str, plural: str, count: int, /, **values: Any) -> str:
    return Message.of((singular, plural), {"count": count, **values})
