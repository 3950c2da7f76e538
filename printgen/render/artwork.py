"""Vector art to PDF forms. Inside one, y runs down as it does in the art."""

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
    size: Size
    names: list[str] = field(default_factory=list)  # of the groups in it
    opacities: dict[str, None] = field(default_factory=dict)

    def fading(self, opacity: float) -> str:
        if opacity == 1:
            return ""
        self.opacities[number(opacity)] = None
        return f"/O{number(opacity)} gs "


class ArtWriter:
    def __init__(self, document: Document, grey: bool) -> None:
        self.document, self.grey = document, grey
        self._names: dict[Artwork, str] = {}
        self._count = 0

    def form(self, artwork: Artwork, colour: Colour) -> tuple[str, str]:
        """The name of its form, and the operators that set the ink which the form inherits."""
        if artwork not in self._names:
            self._names[artwork] = self._store(artwork.paths, Size(artwork.width, artwork.height), is_group=False)
        fill = ink(colour, self.grey)
        return self._names[artwork], f"{fill} {fill.upper()} "

    def _store(self, paths: Sequence[ArtPath | ArtGroup], size: Size, is_group: bool) -> str:
        form = _Form(size)
        operators = "".join(self._operators(paths, form))
        self._count += 1
        name = f"A{self._count}"
        self.document.add_art(name, operators, tuple(form.names), form.opacities, size, is_group)
        return name

    def _operators(self, paths: Sequence[ArtPath | ArtGroup], form: _Form) -> Iterator[str]:
        for path in paths:
            yield "q "
            if isinstance(path, ArtPath):
                yield form.fading(path.paint.opacity) + self._painted(path)
            else:
                yield from self._group(path, form)
            yield "Q\n"

    def _group(self, group: ArtGroup, form: _Form) -> Iterator[str]:
        if group.clip:
            yield _traced(group.clip) + ("W* n\n" if group.clip.even_odd else "W n\n")
        if group.opacity == 1:
            yield from self._operators(group.paths, form)
        else:
            name = self._store(group.paths, form.size, is_group=True)
            form.names.append(name)
            yield f"{form.fading(group.opacity)}/{name} Do "

    def _painted(self, path: ArtPath) -> str:
        region, paint, nib = path
        colour = f"{ink(paint.colour, self.grey)} " if paint.colour else ""
        if nib:
            return f"{colour.upper()}{_nib(nib)}{_traced(region)}S "
        return f"{colour}{_traced(region)}{'f*' if region.even_odd else 'f'} "


def _nib(nib: ArtStroke) -> str:
    stretch = f"{' '.join(f'{value:.7f}' for value in nib.stretch)} 0 0 cm " if nib.stretch else ""
    ends = f"{_CAPS.index(nib.cap)} J {_JOINS.index(nib.join)} j {number(nib.miter_limit)} M"
    return f"{stretch}{number(nib.width)} w {ends} [{' '.join(map(number, nib.dash))}] {number(nib.dash_offset)} d "


def _traced(region: Region) -> str:
    operators = []
    for start, steps, closed in region.outlines:
        for index, points in enumerate(((start,), *steps)):
            operators += [f"{x:.2f} {y:.2f} " for x, y in points]
            operators.append("m " if index == 0 else "l " if len(points) == 1 else "c ")
        if closed:
            operators.append("h ")
    return "".join(operators)
