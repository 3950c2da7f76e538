"""This module writes artworks as PDF forms. Inside such a form, y runs down as it does in the artwork."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from printgen.model.artwork import ArtGroup, ArtPath, ArtStroke, Artwork, Gradient, Region
from printgen.model.colours import Colour
from printgen.model.units import Size
from printgen.render import gradients
from printgen.render.document import ArtResources, Document
from printgen.render.operators import ink, number

_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


@dataclass
class _Form:
    """This is the form that is being written."""

    size: Size
    colour: Colour  # of the text around the picture
    resources: ArtResources = field(default_factory=ArtResources)

    def opacity_operator(self, opacity: float) -> str:
        """Record an opacity as a resource, and return the operator that sets it."""
        if opacity == 1:
            return ""
        self.resources.states[f"O{number(opacity)}"] = f"<</ca {number(opacity)}/CA {number(opacity)}>>"
        return f"/O{number(opacity)} gs "


class ArtWriter:
    """An art writer stores each artwork in the document once."""

    def __init__(self, document: Document, grey: bool) -> None:
        self.document, self.grey = document, grey
        self._names: dict[tuple[Artwork, Colour | None], str] = {}
        self._blends_text_colour = cache(lambda artwork: _blends_text_colour(artwork.paths))
        self._count = 0

    def form(self, artwork: Artwork, colour: Colour) -> tuple[str, str]:
        """Return the name of the artwork's form, and the operators that set the colour which it inherits."""
        # A shading cannot inherit a colour, so an artwork that blends the text's needs a form for each.
        key = (artwork, colour if self._blends_text_colour(artwork) else None)
        if key not in self._names:
            form = _Form(Size(artwork.width, artwork.height), colour)
            self._names[key] = self._store(artwork.paths, form, is_group=False)
        fill = ink(colour, self.grey)
        return self._names[key], f"{fill} {fill.upper()} "

    def _store(self, paths: Sequence[ArtPath | ArtGroup], form: _Form, is_group: bool) -> str:
        """Add a form with these paths to the document, and return its name."""
        operators = "".join(self._operators(paths, form))
        self._count += 1
        name = f"A{self._count}"
        self.document.add_art(name, operators, form.resources, form.size, is_group)
        return name

    def _operators(self, paths: Sequence[ArtPath | ArtGroup], form: _Form) -> Iterator[str]:
        for path in paths:
            yield "q "
            if isinstance(path, ArtPath):
                yield form.opacity_operator(path.paint.opacity) + self._path_operators(path, form)
            else:
                yield from self._group_operators(path, form)
            yield "Q\n"

    def _group_operators(self, group: ArtGroup, form: _Form) -> Iterator[str]:
        if group.clip:
            yield _outline_operators(group.clip) + ("W* n\n" if group.clip.even_odd else "W n\n")
        if group.opacity == 1:
            yield from self._operators(group.paths, form)
        else:
            name = self._store(group.paths, _Form(form.size, form.colour), is_group=True)
            form.resources.forms.append(name)
            yield f"{form.opacity_operator(group.opacity)}/{name} Do "

    def _path_operators(self, path: ArtPath, form: _Form) -> str:
        region, paint, stroke = path
        if paint.gradient:
            colour = self._gradient_operators(paint.gradient, form, is_stroke=stroke is not None)
        else:
            colour = f"{ink(paint.colour, self.grey)} " if paint.colour else ""
            colour = colour.upper() if stroke else colour
        if stroke:
            return f"{colour}{_stroke_operators(stroke)}{_outline_operators(region)}S "
        return f"{colour}{_outline_operators(region)}{'f*' if region.even_odd else 'f'} "

    def _gradient_operators(self, gradient: Gradient, form: _Form, is_stroke: bool) -> str:
        """Record a gradient as a resource, and return the operators that paint with it."""
        resources, matrix = form.resources, gradients.placing(gradient)
        name = f"G{len(resources.patterns)}"
        shading = gradients.colour_shading(gradient, form.colour, self.grey)
        resources.patterns[name] = self.document.add_pattern(shading, matrix)
        operators = f"/Pattern CS/{name} SCN " if is_stroke else f"/Pattern cs/{name} scn "
        if all(stop.opacity == 1 for stop in gradient.stops):
            return operators
        resources.states[name] = self.document.add_soft_mask(gradients.opacity_shading(gradient), matrix, form.size)
        return f"/{name} gs {operators}"


def _blends_text_colour(paths: Sequence[ArtPath | ArtGroup]) -> bool:
    """Return whether any gradient has a stop in the colour of the text."""
    for path in paths:
        if isinstance(path, ArtGroup):
            if _blends_text_colour(path.paths):
                return True
        elif path.paint.gradient and any(stop.colour is None for stop in path.paint.gradient.stops):
            return True
    return False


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
