"""Breaks spans into ragged lines, at spaces and hyphens. A word is never cut anywhere else."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from printgen.model.frame import Frame
from printgen.model.problems import TooTightError, quoted
from printgen.model.spans import Spans
from printgen.model.units import fits, in_mm
from printgen.text.style import Stretch, TextStyle, width_of

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_BREAKS = re.compile(rf"(\n|[ \t]+|{_SOFT_HYPHEN}|(?<=[^\W\d]{{2}}-)(?=[^\W\d]{{2}}))")


@dataclass
class _Word:
    stretches: list[Stretch] = field(default_factory=list)
    width: float = 0.0
    joiner: list[Stretch] = field(default_factory=list)  # follows it within a line
    ending: list[Stretch] = field(default_factory=list)  # follows it at the end of a line


def wrap(spans: Spans, style: TextStyle, width: float) -> list[Frame]:
    """A frame for each line, as wide as its text."""
    lines = []
    for words in _paragraphs(spans, style):
        if not words:
            lines.append(Frame(0, style.line_height / 2))
        for line in _fill_lines(words, width, style.size):
            stretches = [stretch for word in line[:-1] for stretch in (*word.stretches, *word.joiner)]
            stretches += [*line[-1].stretches, *line[-1].ending]
            runs = style.runs(stretches, 0, style.baseline, style.size)
            lines.append(Frame(width_of(stretches) * style.size, style.line_height, runs, style.baseline))
    return lines


@lru_cache(maxsize=256)
def _paragraphs(spans: Spans, style: TextStyle) -> list[list[_Word]]:
    paragraphs = [[_Word()]]
    for span in spans:
        for index, part in enumerate(_BREAKS.split(span.text)):
            word = paragraphs[-1][-1]
            if index % 2 == 0:
                word.stretches += style.measure(part, span.bold) if part else []
                word.width = width_of(word.stretches)
            elif part == "\n":
                paragraphs.append([_Word()])
            elif word.stretches:
                if part == _SOFT_HYPHEN:
                    word.ending = style.measure("-", span.bold)
                elif part:
                    word.joiner = style.measure(" ", span.bold)
                paragraphs[-1].append(_Word())
    filled = [[word for word in words if word.stretches] for words in paragraphs]
    while filled and not filled[-1]:
        filled.pop()
    return filled


def _fill_lines(words: list[_Word], width: float, size: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = []
    used = 0.0
    for word in words:
        needed = (word.width + width_of(word.ending)) * size
        if not fits(needed, width):
            text = "".join(stretch[0] for stretch in word.stretches)
            raise TooTightError(
                f"the word {quoted(text)} needs {in_mm(needed)}, and the line has {in_mm(width)}",
                "give it more width or a smaller size, or put a hyphen in the word",
            )
        if not lines or not fits(used + needed, width):
            lines.append([])
            used = 0.0
        lines[-1].append(word)
        used += (word.width + width_of(word.joiner)) * size
    return lines
