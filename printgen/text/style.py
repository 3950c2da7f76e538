"""How text is set, and the measuring that wrapped and single lines share."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.model.frame import BLACK, Colour, Run
from printgen.text.fonts import Face, Family

ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
Stretch = tuple[str, Face, float]  # text, its face and its width at size 1


class TextStyle(NamedTuple):
    family: Family
    size: float = 10.0
    leading: float = 1.25  # times the size
    bold: bool = False
    italic: bool = False
    colour: Colour = BLACK

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    @property
    def cap_height(self) -> float:
        return self.size * self.family.face(self.bold, self.italic).cap_height

    @property
    def baseline(self) -> float:
        """Below the top of a line, such that capitals and digits sit in its middle."""
        return (self.line_height + self.cap_height) / 2

    def measure(self, text: str, bold: bool = False) -> list[Stretch]:
        return self.family.split(text, bold or self.bold, self.italic)

    def runs(self, stretches: Iterable[Stretch], x: float, y: float, size: float) -> list[Run]:
        runs: list[Run] = []
        for text, face, width in stretches:
            width *= size
            if runs and runs[-1].face is face:
                runs[-1] = runs[-1]._replace(text=runs[-1].text + text, width=runs[-1].width + width)
            elif text:
                runs.append(Run(x, y, text, face, size, self.colour, width))
            x += width
        return runs


def width_of(stretches: Iterable[Stretch]) -> float:
    return sum([stretch[2] for stretch in stretches])
