"""How text is set, and what wrapped and single lines share."""

from collections.abc import Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from printgen.model.colours import BLACK, Colour
from printgen.model.frame import Icon, Run
from printgen.text.fonts import Family, first_face
from printgen.text.shaping import Stretch

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
Icons = tuple[tuple[str, Icon], ...]  # with their names
_FACE = attrgetter("face")


class TextStyle(NamedTuple):
    family: Family
    size: float = 10.0
    leading: float = 1.25  # times the size
    bold: bool = False
    italic: bool = False
    colour: Colour = BLACK
    markup: bool = False
    icons: Icons = ()

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def cap_height(self) -> float:
        return self.size * first_face(self.family, self.bold, self.italic).cap_height

    @property
    def baseline(self) -> float:
        """Below the top of a line, such that capitals and digits sit in its middle."""
        return (self.line_height + self.cap_height) / 2

    def runs(self, stretches: Sequence[Stretch], x: float, y: float, size: float) -> list[Run]:
        """One for each change of face."""
        if len(stretches) == 1:
            text, face, glyphs, width = stretches[0]
            return [Run(x, y, text, glyphs, face, size, self.colour, width * size)]
        runs = []
        for face, same in groupby(stretches, _FACE):
            texts, _, each, widths = zip(*same, strict=True)
            width = sum(widths) * size
            runs.append(Run(x, y, "".join(texts), tuple(chain.from_iterable(each)), face, size, self.colour, width))
            x += width
        return runs
