"""Line breaking: spans become ragged lines, broken at spaces, zero-width spaces and hyphens, and nowhere else."""

import re
from functools import lru_cache
from itertools import pairwise

from printgen.messages.message import _
from printgen.messages.problems import TooTightError, quoted
from printgen.model.frame import Icon
from printgen.model.invisible import ZERO_WIDTH_SPACE, visible
from printgen.model.spans import Spans, plain
from printgen.model.units import TOLERANCE, in_mm
from printgen.text import direction
from printgen.text.fonts import Family
from printgen.text.isolation import isolated
from printgen.text.markup import parts_of
from printgen.text.shaping import Part, Stretch, check_length, shape, shape_at_levels, text_of, width_of
from printgen.text.style import TextStyle

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_MAX_WORDS = 16384
_PARTS_BETWEEN_CHECKS = 64  # of a word's length, which takes a while to add up
_BLANKS = " \t" + _SOFT_HYPHEN + ZERO_WIDTH_SPACE
# A word and what ends it. A hyphen does so only with two letters on each side.
_WORD = re.compile(
    r"[^ \t\xad\u200b-]++[ \t]++"  # the usual case, which is quicker to match
    r"|(?=.)(?:[^ \t\xad\u200b-]++|-(?<![^\W\d]{2}-)|-(?![^\W\d]{2}))*+(?:-|[ \t\xad\u200b]*+)"
)
_ENDS_IN_HYPHEN = re.compile(r"[^\W\d]{2}-$")


class _Shaped:
    """A word as it is printed at one position in a line. Its width is for a size of 1."""

    __slots__ = ("parts", "stretches", "width")

    def __init__(self, parts: list[Part], stretches: list[Stretch], width: float) -> None:
        self.parts, self.stretches, self.width = parts, stretches, width

    def followed_by(self, other: "_Shaped") -> "_Shaped":
        return _Shaped(self.parts + other.parts, self.stretches + other.stretches, self.width + other.width)


class _Word:
    """The text between two places where a line may break."""

    __slots__ = ("inner", "is_open", "last")

    def __init__(self, inner: _Shaped, last: _Shaped, is_open: bool) -> None:
        self.inner = inner  # within a line, with any space after it
        self.last = last  # at the end of a line, with any soft hyphen shown
        self.is_open = is_open  # whether the next part of the text continues this word


def wrap(spans: Spans, style: TextStyle, width: float) -> list[list[Stretch]]:
    """Return the stretches of each line, from left to right. A blank line has none."""
    is_mixed = direction.has_right_to_left(plain(spans))
    lines: list[list[Stretch]] = []
    for words in _paragraphs(parts_of(isolated(spans) if is_mixed else spans, style), style.family):
        if not words:
            lines.append([])
        elif is_mixed:
            lines += _reordered(_lines(words, width, style.size), style.family)
        else:
            for *inner_words, last_word in _lines(words, width, style.size):
                stretches = []
                for word in inner_words:
                    stretches += word.inner.stretches
                lines.append(stretches + last_word.last.stretches)
    return lines


def _reordered(lines: list[list[_Word]], family: Family) -> list[list[Stretch]]:
    """Shape a paragraph's lines anew, as the order of the words on each depends on the whole paragraph."""
    texts = [text_of([part for word in line for part in word.inner.parts]) for line in lines]
    paragraph = "".join(texts)
    levels = direction.levels(paragraph, direction.reads_right_to_left(paragraph))
    shaped, start = [], 0
    for (*inner_words, last_word), text in zip(lines, texts, strict=True):
        parts = [part for word in inner_words for part in word.inner.parts] + last_word.last.parts
        line_levels = levels[start : start + len(text)]
        shaped.append(shape_at_levels(parts, family, line_levels + line_levels[-1:]))  # one more for a soft hyphen
        start += len(text)
    return shaped


def _paragraphs(parts: list[Part], family: Family) -> list[list[_Word]]:
    """Return the words of each paragraph. A word may span several parts, as when half of it is bold."""
    words: list[_Word] = []
    paragraphs = [words]
    is_open = False
    for part in parts:
        known_words = _word_cache(family, part.bold, part.italic, part.icon)
        for index, text in enumerate(part.text.split("\n")):
            if index:
                words, is_open = [], False
                paragraphs.append(words)
            tokens = _WORD.findall(text)
            if not tokens:
                continue
            last_token = tokens[-1]
            if is_open or (words and tokens[0][0] in " \t" and not _ends_in_space(words[-1])):
                words[-1] = _joined(words[-1], known_words[tokens.pop(0)])
            words += [known_words[token] for token in tokens if token[0] not in _BLANKS]
            is_open = known_words[last_token].is_open
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def _ends_in_space(word: _Word) -> bool:
    return word.inner.parts[-1].text.endswith(" ")


def _joined(start: _Word, end: _Word) -> _Word:
    """Return one word made of two, whose looks differ."""
    word = _Word(start.inner.followed_by(end.inner), start.inner.followed_by(end.last), end.is_open)
    if len(word.last.parts) % _PARTS_BETWEEN_CHECKS == 0:
        check_length(text_of(word.last.parts))
    return word


class _WordCache(dict[str, _Word]):
    """The words of one family, weight and slant. Each is shaped when it is first looked up."""

    def __init__(self, family: Family, bold: bool, italic: bool, icon: Icon | None) -> None:
        self.family, self.bold, self.italic, self.icon = family, bold, italic, icon

    def __missing__(self, token: str) -> _Word:
        if len(self) >= _MAX_WORDS:
            self.clear()
        word = self[token] = self._word(token)
        return word

    def _word(self, token: str) -> _Word:
        bare = token.rstrip(_BLANKS)
        check_length(bare)
        shaped, ending = self._shaped(bare), token[len(bare) :]
        if " " in ending or "\t" in ending:
            return _Word(self._shaped(bare + " "), shaped, is_open=False)
        if _SOFT_HYPHEN in ending:
            return _Word(shaped, self._shaped(bare + "-"), is_open=False)
        return _Word(shaped, shaped, is_open=not (ending or _ENDS_IN_HYPHEN.search(bare[-3:])))

    def _shaped(self, text: str) -> _Shaped:
        parts = [Part(text, self.bold, self.italic, self.icon)]
        stretches = shape(parts, self.family)
        return _Shaped(parts, stretches, width_of(stretches))


_word_cache = lru_cache(maxsize=64)(_WordCache)


def _lines(words: list[_Word], width: float, size: float) -> list[list[_Word]]:
    """Break words into the fewest lines. If possible, no lone capital ends a line, and no lone word is last."""
    room = (width + TOLERANCE) / size
    for word in words:
        if word.last.width > room:
            raise _too_long(word, width, size)
    lines = _filled(words, room, keeps_capitals=True)
    for line in lines[1:]:
        if _is_lone_capital(line[0]):  # moving it down may have cost a line
            lines = min(lines, _filled(words, room, keeps_capitals=False), key=len)
            break
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 2:
        *above, moved = lines[-2]
        last_width = moved.inner.width + lines[-1][0].last.width
        above_width = sum(word.inner.width for word in above[:-1]) + above[-1].last.width
        if last_width <= min(room, 1.5 * above_width) and not _is_lone_capital(above[-1]):
            lines[-2:] = [above, [moved, *lines[-1]]]
    return lines


def _too_long(word: _Word, width: float, size: float) -> TooTightError:
    message = _(
        "the word {text} needs {needed}, and the line has {room}",
        text=quoted(visible(text_of(word.last.parts))),
        needed=in_mm(word.last.width * size),
        room=in_mm(width),
    )
    return TooTightError(message, _("give it more width or a smaller size, or put a hyphen in the word"))


def _filled(words: list[_Word], room: float, keeps_capitals: bool) -> list[list[_Word]]:
    """Fill each line in turn. With `keeps_capitals`, a lone capital moves down to the word after it."""
    starts, used = [0], 0.0
    for index, word in enumerate(words):
        if used + word.last.width > room:
            before = words[index - 1]
            if (
                keeps_capitals
                and index - 1 > starts[-1]
                and _is_lone_capital(before)
                and before.inner.width + word.last.width <= room
            ):
                starts.append(index - 1)
                used = before.inner.width
            else:
                starts.append(index)
                used = 0.0
        used += word.inner.width
    return [words[start:end] for start, end in pairwise([*starts, len(words)]) if start < end]


def _is_lone_capital(word: _Word) -> bool:
    """Return whether the word is one capital, such as the Danish "I", which looks stray at a line's end."""
    text = word.last.parts[0].text
    return len(text) == 1 and text.isupper() and len(word.last.parts) == 1
