"""A message is a value that can be said in any language. `str` gives its English, as the command prints it.

No message is a `str`, so mypy refuses an f-string, `+` or `join` where one is expected: those would lose the
translation. To combine messages, pass one to another as a value, or use `Joined`.
"""

from collections.abc import Iterable, Mapping
from pathlib import PurePath


class Message:
    """The base of all messages. Two are equal when their English is, and an empty one is false."""

    def __init__(self, english: str) -> None:
        self._english = english

    def __str__(self) -> str:
        return self._english

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._english!r})"

    def __bool__(self) -> bool:
        return bool(self._english)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._english == other._english

    def __hash__(self) -> int:
        return hash(self._english)


# A `str` among the values is a person's own text, which is never translated.
Value = Message | str | float | PurePath


class Pattern(Message):
    """This message is a catalogue's entry, with values for its placeholders."""

    def __init__(self, forms: tuple[str, ...], values: Mapping[str, Value]) -> None:
        """Take one form, or a singular and a plural that the value `count` chooses between."""
        is_plural = len(forms) == 2 and values["count"] != 1
        super().__init__(forms[is_plural].format_map(values))
        self.forms = forms
        self.values = values


class Joined(Message):
    """This message is several parts with a separator between them."""

    def __init__(self, separator: Message | str, parts: Iterable[Message | str]) -> None:
        self.separator = separator
        self.parts = tuple(parts)
        super().__init__(str(separator).join(map(str, self.parts)))


class OptionName(Message):
    """This is the command's name for an option, a choice or a layout. The page shows its label instead."""

    def __init__(self, english: str, key: str) -> None:
        super().__init__(english)
        self.key = key  # such as "paper", "set players", "set slip=back" or "layout board"


class LayoutLabel(Message):
    """These are a layout's own words. They are looked up whole, and never read as a pattern."""


class Measure(Message):
    """This is a length or a size, whose full stops are decimal points."""


class Reworded(Message):
    """The command says this message in other words than the page does."""

    def __init__(self, english: str, for_page: Message) -> None:
        super().__init__(english)
        self.for_page = for_page


class English(Message):
    """This message is never translated. It is about a layout or job file, or only the command can cause it."""


NO_MESSAGE = English("")


def for_command(message: Message, english: str) -> Message:
    """Return the message with other words for the command, such as a layout's key before it."""
    return English(english) if isinstance(message, English) else Reworded(english, message)


# These two have gettext's usual names, by which the catalogues' tools find them.
def _(pattern: str, /, **values: Value) -> Message:
    return Pattern((pattern,), values)


def ngettext(singular: str, plural: str, count: int, /, **values: Value) -> Message:
    return Pattern((singular, plural), {"count": count, **values})
