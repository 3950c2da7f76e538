"""One line of text that shrinks to its width. A pad sets one for every slot of every copy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from printgen.model.frame import Run
from printgen.model.problems import TooTightError, quoted
from printgen.model.spans import Spans
from printgen.model.units import TOLERANCE, fits, in_mm
from printgen.model.wording import _
from printgen.text import direction
from printgen.text.shaping import Part, Stretch, shape, width_of
from printgen.text.style import TextStyle

SMALL_PRINT = 7.0
_FOLD_BELOW = 9.0  # pt; smaller than this, two lines read better than one


@dataclass(frozen=True)
class SingleLine:
    spans: Spans
    style: TextStyle
    width: float
    align: float  # the share of spare width that goes to its left
    headroom: float = 0.0  # above the baseline; with enough, a long name folds onto two lines

    @cached_property
    def _baseline(self) -> float:
        return self.style.baseline

    @cached_property
    def _is_one_weight(self) -> bool:
        return self.style.bold or len({span.bold for span in self.spans}) == 1

    def letter(self, values: Mapping[str, str]) -> list[Run]:
        """The runs for one copy."""
        style = self.style
        texts = [span.text_for(values) for span in self.spans]
        whole = "".join(texts).replace("\n", " ")
        if not whole:
            return []
        parts: list[Part] = [(whole, style.bold or self.spans[0].bold)]
        if not self._is_one_weight:
            parts = [(text.replace("\n", " "), span.bold) for text, span in zip(texts, self.spans, strict=True)]
        right_to_left = direction.has_right_to_left(whole) and direction.reads_right_to_left(texts)
        stretches = shape(parts, style.family, style.italic, right_to_left)
        spare = self.width - width_of(stretches) * style.size
        if spare >= -TOLERANCE:
            return style.runs(stretches, spare * self.align, self._baseline, style.size)
        return self._shrunk(whole, stretches, right_to_left)

    def _shrunk(self, whole: str, stretches: list[Stretch], right_to_left: bool) -> list[Run]:
        lines, size = [stretches], self.width / max(width_of(stretches), TOLERANCE)
        if size < _FOLD_BELOW and len(self.spans) == 1 and (folded := self._folded(whole, right_to_left)):
            folded_size = min(
                self.width / max(map(width_of, folded)), self.headroom / 1.8, _FOLD_BELOW, self.style.size
            )
            if folded_size > (1.2 * size if size >= SMALL_PRINT else size):  # one line is tidier
                lines, size = folded, folded_size
        floor = min(self.style.size, SMALL_PRINT)
        if not fits(floor, size):
            raise TooTightError(
                _(
                    "{text} needs {needed} even at {size:g} pt, and has {room}",
                    text=quoted(whole),
                    needed=in_mm(width_of(stretches) * floor),
                    size=floor,
                    room=in_mm(self.width),
                ),
                _("shorten it, or give it more room"),
            )
        runs = []
        for above, line in zip(range(len(lines) - 1, -1, -1), lines, strict=True):
            x = (self.width - width_of(line) * size) * self.align
            runs += self.style.runs(line, x, self._baseline - above * size, size)
        return runs

    def _folded(self, text: str, right_to_left: bool) -> list[list[Stretch]]:
        breaks = [match.end() for match in re.finditer("[ -](?=.)", text)]
        if not (breaks and self.headroom):
            return []
        middle = min(breaks, key=lambda index: abs(2 * index - len(text)))
        style = self.style
        halves = [(half.strip(), style.bold or self.spans[0].bold) for half in (text[:middle], text[middle:])]
        return [shape([half], style.family, style.italic, right_to_left) for half in halves]
