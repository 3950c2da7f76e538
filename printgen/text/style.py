"""The style of text, which wrapped and single lines share."""

from collections.abc import Sequence
from typing import NamedTuple

from printgen.model.colours import BLACK, Colour
from printgen.model.frame import Glyph, Icon, Run
from printgen.text.fonts import Family, first_face
from printgen.text.shaping import Stretch

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
Icons = tuple[tuple[str, Icon], ...]  # with their names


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
        """Return the baseline's distance from the top of a line, such that capitals and digits sit in its middle."""
        return (self.line_height + self.cap_height) / 2

    def runs(self, stretches: Sequence[Stretch], x: float, y: float, size: float) -> list[Run]:
        """Return a line's stretches as runs that start at x, y. Neighbours in one face become one run."""
        runs: list[Run] = []
        if not stretches:
            return runs
        face, text, width = stretches[0].face, "", 0.0
        glyphs: list[Glyph] = []
        for stretch in stretches:
            if stretch.face is not face:
                runs.append(Run(x, y, text, tuple(glyphs), face, size, self.colour, width * size))
                x += width * size
                face, text, glyphs, width = stretch.face, "", [], 0.0
            text += stretch.text
            glyphs += stretch.glyphs
            width += stretch.width
        runs.append(Run(x, y, text, tuple(glyphs), face, size, self.colour, width * size))
        return runs
