"""Breaks spans into ragged lines, at spaces and hyphens. A word is never cut anywhere else."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printgen.messages.message import _
from printgen.messages.problems import TooTightError, quoted
from printgen.model.frame import Frame
from printgen.model.spans import Spans
from printgen.model.units import TOLERANCE, in_mm
from printgen.text import direction
from printgen.text.fonts import Family
from printgen.text.markup import parts_of
from printgen.text.shaping import Part, Stretch, shape, width_of
from printgen.text.style import TextStyle

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_MAX_WORDS = 16384
# A word and what ends it. A hyphen does so only with two letters on each side.
_WORD = re.compile(r"\n|(?=[^\n])(?:[^ \t\n\xad-]++|-(?<![^\W\d]{2}-)|-(?![^\W\d]{2}))*+(?:-|\xad|[ \t]*)")


class _Form(NamedTuple):
    """A word as it is printed in one position."""

    parts: tuple[Part, ...]
    stretches: tuple[Stretch, ...]
    width: float

    def followed_by(self, other: "_Form") -> "_Form":
        return _Form(self.parts + other.parts, self.stretches + other.stretches, self.width + other.width)


class _Word(NamedTuple):
    inner: _Form  # within a line, with any space after it
    last: _Form  # at the end of a line, with any soft hyphen shown
    is_open: bool  # the next span goes on with it


def wrap(spans: Spans, style: TextStyle, width: float) -> list[Frame]:
    """A frame for each line, as wide as its text."""
    frames, size, height, baseline = [], style.size, style.line_height, style.baseline
    texts = [span.text for span in spans]
    is_mixed = any(map(direction.has_right_to_left, texts))
    for words in _paragraphs(parts_of(spans, style), style.family):
        if not words:
            frames.append(Frame(0, height / 2))
        for line in _lines(words, width, size):
            forms = [word.inner for word in line[:-1]] + [line[-1].last]
            if is_mixed:
                parts = [part for form in forms for part in form.parts]
                stretches = shape(parts, style.family, direction.reads_right_to_left(texts))
            else:
                stretches = [stretch for form in forms for stretch in form.stretches]
            runs = style.runs(stretches, 0, baseline, size)
            frames.append(Frame(runs[-1].x + runs[-1].width, height, runs, baseline))
    return frames


def _paragraphs(parts: list[Part], family: Family) -> list[list[_Word]]:
    words: list[_Word] = []
    paragraphs = [words]
    is_open = False
    for part in parts:
        vocabulary = _vocabulary(part._replace(text=""), family)
        for token in _WORD.findall(part.text):
            if token == "\n":
                paragraphs.append(words := [])
                is_open = False
                continue
            word = vocabulary[token]
            if is_open:
                start = words[-1].inner
                words[-1] = _Word(start.followed_by(word.inner), start.followed_by(word.last), word.is_open)
            elif token[0] not in " \t\xad":
                words.append(word)
            is_open = word.is_open
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


class _Vocabulary(dict[str, _Word]):
    """The words that have been set in one look."""

    def __init__(self, look: Part, family: Family) -> None:
        self.look, self.family = look, family

    def __missing__(self, token: str) -> _Word:
        if len(self) >= _MAX_WORDS:
            self.clear()
        word = self[token] = _word(token, self.look, self.family)
        return word


_vocabulary = lru_cache(maxsize=64)(_Vocabulary)


def _word(token: str, look: Part, family: Family) -> _Word:
    def form(text: str) -> _Form:
        parts = (look._replace(text=text),)
        stretches = shape(parts, family)
        return _Form(parts, tuple(stretches), width_of(stretches))

    if token.endswith(_SOFT_HYPHEN):
        return _Word(form(token[:-1]), form(token[:-1] + "-"), False)
    bare = token.rstrip(" \t")
    if bare != token:
        return _Word(form(bare + " "), form(bare), False)
    return _Word(form(token), form(token), not re.search(r"[^\W\d]{2}-$", token))


def _lines(words: list[_Word], width: float, size: float) -> list[list[_Word]]:
    """As few as can be. Within that, no lone capital ends a line, and no lone word ends the paragraph."""
    room = (width + TOLERANCE) / size
    for word in words:
        if word.last.width > room:
            text = "".join(part.text for part in word.last.parts)
            raise TooTightError(
                _(
                    "the word {text} needs {needed}, and the line has {room}",
                    text=quoted(text),
                    needed=in_mm(word.last.width * size),
                    room=in_mm(width),
                ),
                _("give it more width or a smaller size, or put a hyphen in the word"),
            )
    lines = _filled(words, room, keeps_capitals=True)
    if any(_is_lone_capital(line[0]) for line in lines[1:]):
        lines = min(lines, _filled(words, room, keeps_capitals=False), key=len)
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 2:
        *above, moved = lines[-2]
        last_width = moved.inner.width + lines[-1][0].last.width
        above_width = sum(word.inner.width for word in above[:-1]) + above[-1].last.width
        if last_width <= min(room, 1.5 * above_width) and not _is_lone_capital(above[-1]):
            lines[-2:] = [above, [moved, *lines[-1]]]
    return lines


def _filled(words: list[_Word], room: float, keeps_capitals: bool) -> list[list[_Word]]:
    starts, used = [0], 0.0
    for index, (inner, last, _ending) in enumerate(words):
        if used + last.width > room:
            before = words[index - 1]
            if (
                keeps_capitals
                and index - 1 > starts[-1]
                and _is_lone_capital(before)
                and before.inner.width + last.width <= room
            ):
                starts.append(index - 1)
                used = before.inner.width
            else:
                starts.append(index)
                used = 0.0
        used += inner.width
    return [words[start:end] for start, end in pairwise([*starts, len(words)]) if start < end]


def _is_lone_capital(word: _Word) -> bool:
    """Such as the Danish "I", which reads as a stray stroke at the end of a line."""
    text = word.last.parts[0].text
    return len(text) == 1 and text.isupper() and len(word.last.parts) == 1
