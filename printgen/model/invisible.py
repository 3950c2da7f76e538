"""The characters that print nothing, which Unicode calls default ignorable, and which of them a text needs."""

import re

# Each of these is the inside of a character class.
RIGHT_TO_LEFT = "\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
# The soft hyphen, the joiners and the variation selectors bear on the shape of the letters around them.
SHAPING_MARKS = "\xad\u034f\u180b-\u180d\u180f\u200c\u200d\ufe00-\ufe0d\U000e0100-\U000e01ef"
IDLE_MARKS = (
    "\u115f\u1160\u17b4\u17b5\u180e\u2060-\u2065\u206a-\u206f\u3164\ufe0e\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e00ff\U000e01f0-\U000e0fff"
)
ZERO_WIDTH_SPACE = "\u200b"

_ANY = re.compile(f"[{DIRECTION_MARKS}{SHAPING_MARKS}{IDLE_MARKS}{ZERO_WIDTH_SPACE}]")
_IDLE = re.compile(f"[{IDLE_MARKS}]")
_DIRECTION_MARK = re.compile(f"[{DIRECTION_MARKS}]")
_STRAY_BREAK = re.compile(r'(?<![^\s\d,;"])\u200b|\u200b(?![^\W\d])')
_MIXES_DIRECTIONS = re.compile(f"[{RIGHT_TO_LEFT}\u202e]")
_TURNS_RIGHT_TO_LEFT = re.compile("[\u061c\u200f\u202b\u2067]")
_CELL = re.compile("[^,;\t]+")
_MARKS_BEFORE_QUOTE = re.compile(f'^[{DIRECTION_MARKS}]+(?=")')


def visible(text: str) -> str:
    """Return the text with no invisible character at all, for comparing it with another."""
    return text if text.isascii() else _ANY.sub("", text)


def without_stray_marks(text: str) -> str:
    """Return the text without the invisible characters that only came along when it was pasted.

    A zero-width space stays between words, and direction marks stay in a line that has a use for them.
    """
    if not _ANY.search(text):
        return text
    text = _STRAY_BREAK.sub("", _IDLE.sub("", text))
    if not _DIRECTION_MARK.search(text):
        return text
    return "".join(map(_with_needed_direction_marks, text.splitlines(keepends=True)))


def _with_needed_direction_marks(line: str) -> str:
    directs_placeholders = "$" in line and _TURNS_RIGHT_TO_LEFT.search(line)
    if directs_placeholders or _MIXES_DIRECTIONS.search(line):
        return _CELL.sub(_marked_if_words, line)
    return _DIRECTION_MARK.sub("", line)


def _marked_if_words(cell: re.Match[str]) -> str:
    """Return a stretch that may be a cell of a CSV file. A number or an opening quote must stay readable as such."""
    if any(map(str.isalpha, cell[0])):
        return _MARKS_BEFORE_QUOTE.sub("", cell[0])
    return _DIRECTION_MARK.sub("", cell[0])
