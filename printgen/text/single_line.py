"""One line of text that shrinks to its width. A pad sets one for every slot of every copy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from printgen.messages.message import _
from printgen.messages.problems import TooTightError, quoted
from printgen.model.frame import Run
from printgen.model.spans import Spans
from printgen.model.units import TOLERANCE, fits, in_mm
from printgen.text import direction
from printgen.text.markup import is_marked, parts_of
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
    def _has_one_look(self) -> bool:
        is_one_weight = self.style.bold or len({span.bold for span in self.spans}) <= 1
        return is_one_weight and not is_marked(self.spans, self.style)

    def letter(self, values: Mapping[str, str]) -> list[Run]:
        """The runs for one copy."""
        style = self.style
        texts = [span.text_for(values).replace("\n", " ") for span in self.spans]
        whole = "".join(texts)
        if not whole:
            return []
        if self._has_one_look:
            parts = [Part(whole, style.bold or self.spans[0].bold, style.italic)]
        else:
            parts = parts_of([span._replace(text=text) for span, text in zip(self.spans, texts, strict=True)], style)
        right_to_left = direction.has_right_to_left(whole) and direction.reads_right_to_left(texts)
        stretches = shape(parts, style.family, right_to_left)
        spare = self.width - width_of(stretches) * style.size
        if spare >= -TOLERANCE:
            return style.runs(stretches, spare * self.align, self._baseline, style.size)
        return self._shrunk(whole, parts, stretches, right_to_left)

    def _shrunk(self, whole: str, parts: list[Part], stretches: list[Stretch], right_to_left: bool) -> list[Run]:
        lines, size = [stretches], self.width / max(width_of(stretches), TOLERANCE)
        is_one_text = len(self.spans) == len(parts) == 1
        if size < _FOLD_BELOW and is_one_text and (folded := self._folded(parts[0], right_to_left)):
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

    def _folded(self, part: Part, right_to_left: bool) -> list[list[Stretch]]:
        text = part.text
        breaks = [match.end() for match in re.finditer("[ -](?=.)", text)]
        if not (breaks and self.headroom):
            return []
        middle = min(breaks, key=lambda index: abs(2 * index - len(text)))
        halves = [part._replace(text=half.strip()) for half in (text[:middle], text[middle:])]
        return [shape([half], self.style.family, right_to_left) for half in halves]
