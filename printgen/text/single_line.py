"""One line of text that shrinks to its width. A pad sets one for every slot of every copy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from printgen.model.frame import Run
from printgen.model.problems import TooTightError, quoted
from printgen.model.spans import Spans
from printgen.model.units import fits, in_mm
from printgen.text.style import Stretch, TextStyle, width_of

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

    def letter(self, values: Mapping[str, str]) -> list[Run]:
        """The runs for one copy. Where `values` has none, a span keeps its own text."""
        style = self.style
        stretches: list[Stretch] = []
        for text, bold, variable in self.spans:
            if variable:
                text = values.get(variable, text)
            stretches += style.measure(text.replace("\n", " "), bold) if text else ()
        unit_width = width_of(stretches)
        if fits(unit_width * style.size, self.width):
            return style.runs(
                stretches, (self.width - unit_width * style.size) * self.align, self._baseline, style.size
            )
        return self._shrunk(stretches)

    def _shrunk(self, stretches: list[Stretch]) -> list[Run]:
        whole = "".join(stretch[0] for stretch in stretches)
        lines, size = [stretches], self.width / width_of(stretches)
        if size < _FOLD_BELOW and len(self.spans) == 1 and (folded := self._folded(whole)):
            folded_size = min(
                self.width / max(map(width_of, folded)), self.headroom / 1.8, _FOLD_BELOW, self.style.size
            )
            if folded_size > (1.2 * size if size >= SMALL_PRINT else size):  # one line is tidier
                lines, size = folded, folded_size
        floor = min(self.style.size, SMALL_PRINT)
        if not fits(floor, size):
            raise TooTightError(
                f"{quoted(whole)} needs {in_mm(width_of(stretches) * floor)} even at {floor:g} pt, "
                f"and has {in_mm(self.width)}",
                "shorten it, or give it more room",
            )
        runs = []
        for above, line in zip(range(len(lines) - 1, -1, -1), lines, strict=True):
            x = (self.width - width_of(line) * size) * self.align
            runs += self.style.runs(line, x, self._baseline - above * size, size)
        return runs

    def _folded(self, text: str) -> list[list[Stretch]]:
        breaks = [match.end() for match in re.finditer("[ -](?=.)", text)]
        if not (breaks and self.headroom):
            return []
        middle = min(breaks, key=lambda index: abs(2 * index - len(text)))
        return [self.style.measure(half.strip(), self.spans[0].bold) for half in (text[:middle], text[middle:])]
