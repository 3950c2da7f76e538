"""One line of text that shrinks to its width. A pad sets one for every slot of every copy."""

import re
from collections.abc import Mapping

from printgen.messages.message import _
from printgen.messages.problems import TooTightError, quoted
from printgen.model.frame import Run
from printgen.model.invisible import visible
from printgen.model.spans import Spans
from printgen.model.units import TOLERANCE, fits, in_mm
from printgen.text import direction
from printgen.text.isolation import isolated
from printgen.text.markup import is_marked, parts_of
from printgen.text.shaping import Part, Stretch, check_length, shape, text_of, width_of
from printgen.text.style import TextStyle

SMALL_PRINT = 7.0
_MAX_KNOWN = 256  # texts of one line whose runs are kept, as a cost or a round's number comes again and again
_FOLD_BELOW = 9.0  # pt; smaller than this, two lines read better than one


class SingleLine:
    """A line's spans and room, from which each copy's runs are made."""

    def __init__(self, spans: Spans, style: TextStyle, width: float, align: float, headroom: float = 0.0) -> None:
        self.spans, self.style, self.width = spans, style, width
        self.align = align  # the share of the unused width that goes to its left
        self.headroom = headroom  # above the baseline; with enough, a long name folds onto two lines
        self._baseline = style.baseline
        is_one_weight = style.bold or len({span.bold for span in spans}) <= 1
        self._has_one_look = is_one_weight and not is_marked(spans, style)
        self._known_runs: dict[tuple[str, ...], list[Run]] = {}

    def letter(self, values: Mapping[str, str]) -> list[Run]:
        """Return the runs for one copy."""
        texts = tuple([span.text_for(values).replace("\n", " ") for span in self.spans])
        runs = self._known_runs.get(texts)
        if runs is None:
            runs = self._set(texts)
            if len(self._known_runs) < _MAX_KNOWN:
                self._known_runs[texts] = runs
        return runs

    def _set(self, texts: tuple[str, ...]) -> list[Run]:
        """Return the runs for these texts, one for each span."""
        style = self.style
        text = "".join(texts)
        if not text:
            return []
        check_length(text)
        is_mixed = direction.has_right_to_left(text)
        if self._has_one_look and not is_mixed:
            parts = [Part(text, style.bold or self.spans[0].bold, style.italic)]
        else:
            spans = [span._replace(text=text) for span, text in zip(self.spans, texts, strict=True)]
            parts = parts_of(isolated(spans) if is_mixed else spans, style)
        right_to_left = is_mixed and direction.reads_right_to_left(text_of(parts))
        stretches = shape(parts, style.family, right_to_left)
        unused_width = self.width - width_of(stretches) * style.size
        if unused_width >= -TOLERANCE:
            return style.runs(stretches, unused_width * self.align, self._baseline, style.size)
        return self._shrunk(text, parts, stretches, right_to_left)

    def _shrunk(self, text: str, parts: list[Part], stretches: list[Stretch], right_to_left: bool) -> list[Run]:
        """Return the runs in smaller type, on two lines if that reads better. Raise if even small print is too wide."""
        lines, size = [stretches], self.width / max(width_of(stretches), TOLERANCE)
        is_one_text = len(self.spans) == len(parts) == 1
        if size < _FOLD_BELOW and is_one_text and (folded := self._folded(parts[0], right_to_left)):
            folded_size = min(
                self.width / max(map(width_of, folded)), self.headroom / 1.8, _FOLD_BELOW, self.style.size
            )
            if folded_size > (1.2 * size if size >= SMALL_PRINT else size):  # one line is tidier
                lines, size = folded, folded_size
        min_size = min(self.style.size, SMALL_PRINT)
        if not fits(min_size, size):
            raise TooTightError(
                _(
                    "{text} needs {needed} even at {size:g} pt, and has {room}",
                    text=quoted(visible(text)),
                    needed=in_mm(width_of(stretches) * min_size),
                    size=min_size,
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
        """Return the text as two lines, broken near its middle, or no lines if it cannot be folded."""
        text = part.text
        breaks = [match.end() for match in re.finditer("[ \u200b-](?=.)", text)]
        if not (breaks and self.headroom):
            return []
        middle = min(breaks, key=lambda index: abs(2 * index - len(text)))
        halves = [part._replace(text=half.strip()) for half in (text[:middle], text[middle:])]
        return [shape([half], self.style.family, right_to_left) for half in halves]
