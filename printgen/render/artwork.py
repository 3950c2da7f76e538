"""This module writes artworks as PDF forms. Inside such a form, y runs down as it does in the artwork."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from printgen.model.artwork import ArtGroup, ArtPath, ArtStroke, Artwork, Region
from printgen.model.colours import Colour
from printgen.model.units import Size
from printgen.render.document import Document
from printgen.render.operators import ink, number

_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


@dataclass
class _Form:
    """This collects the resources of the form that is being written."""

    size: Size
    group_names: list[str] = field(default_factory=list)  # of the forms that draw its faded groups
    opacities: dict[str, None] = field(default_factory=dict)

    def opacity_operator(self, opacity: float) -> str:
        """Record an opacity as a resource, and return the operator that sets it."""
        if opacity == 1:
            return ""
        self.opacities[number(opacity)] = None
        return f"/O{number(opacity)} gs "


class ArtWriter:
    """An art writer stores each artwork in the document once."""

    def __init__(self, document: Document, grey: bool) -> None:
        self.document, self.grey = document, grey
        self._names: dict[Artwork, str] = {}
        self._count = 0

    def form(self, artwork: Artwork, colour: Colour) -> tuple[str, str]:
        """Return the name of the artwork's form, and the operators that set the colour which it inherits."""
        if artwork not in self._names:
            self._names[artwork] = self._store(artwork.paths, Size(artwork.width, artwork.height), is_group=False)
        fill = ink(colour, self.grey)
        return self._names[artwork], f"{fill} {fill.upper()} "

    def _store(self, paths: Sequence[ArtPath | ArtGroup], size: Size, is_group: bool) -> str:
        """Add a form with these paths to the document, and return its name."""
        form = _Form(size)
        operators = "".join(self._operators(paths, form))
        self._count += 1
        name = f"A{self._count}"
        self.document.add_art(name, operators, tuple(form.group_names), form.opacities, size, is_group)
        return name

    def _operators(self, paths: Sequence[ArtPath | ArtGroup], form: _Form) -> Iterator[str]:
        for path in paths:
            yield "q "
            if isinstance(path, ArtPath):
                yield form.opacity_operator(path.paint.opacity) + self._path_operators(path)
            else:
                yield from self._group_operators(path, form)
            yield "Q\n"

    def _group_operators(self, group: ArtGroup, form: _Form) -> Iterator[str]:
        if group.clip:
            yield _outline_operators(group.clip) + ("W* n\n" if group.clip.even_odd else "W n\n")
        if group.opacity == 1:
            yield from self._operators(group.paths, form)
        else:
            name = self._store(group.paths, form.size, is_group=True)
            form.group_names.append(name)
            yield f"{form.opacity_operator(group.opacity)}/{name} Do "

    def _path_operators(self, path: ArtPath) -> str:
        region, paint, stroke = path
        colour = f"{ink(paint.colour, self.grey)} " if paint.colour else ""
        if stroke:
            return f"{colour.upper()}{_stroke_operators(stroke)}{_outline_operators(region)}S "
        return f"{colour}{_outline_operators(region)}{'f*' if region.even_odd else 'f'} "


def _stroke_operators(stroke: ArtStroke) -> str:
    matrix = " ".join(f"{value:.7f}" for value in stroke.stretch)
    stretch = f"{matrix} 0 0 cm " if stroke.stretch else ""
    ends = f"{_CAPS.index(stroke.cap)} J {_JOINS.index(stroke.join)} j {number(stroke.miter_limit)} M"
    dash = f"[{' '.join(map(number, stroke.dash))}] {number(stroke.dash_offset)} d"
    return f"{stretch}{number(stroke.width)} w {ends} {dash} "


def _outline_operators(region: Region) -> str:
    operators = []
    for start, steps, closed in region.outlines:
        for index, points in enumerate(((start,), *steps)):
            operators += [f"{x:.2f} {y:.2f} " for x, y in points]
            operators.append("m " if index == 0 else "l " if len(points) == 1 else "c ")
        if closed:
            operators.append("h ")
    return "".join(operators)
