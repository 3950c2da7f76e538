"""This module writes gradients as PDF shadings."""

from collections.abc import Sequence
from itertools import pairwise

from printgen.model.artwork import Gradient
from printgen.model.colours import Colour
from printgen.render.operators import grey_level, number


def colour_shading(gradient: Gradient, current: Colour, grey: bool) -> str:
    """Return the shading of a gradient's colours. `current` is the colour of the text around the picture."""
    colours = [stop.colour or current for stop in gradient.stops]
    if grey or all(red == green == blue for red, green, blue in colours):
        return _shading(gradient, "Gray", [number(grey_level(colour)) for colour in colours])
    return _shading(gradient, "RGB", [" ".join(map(number, colour)) for colour in colours])


def opacity_shading(gradient: Gradient) -> str:
    """Return a shading that is white where the gradient is opaque, and black where it is clear."""
    return _shading(gradient, "Gray", [number(stop.opacity) for stop in gradient.stops])


def placing(gradient: Gradient) -> str:
    """Return the six numbers of the matrix from a shading's units to the artwork's."""
    return " ".join(f"{value:.7f}" for value in gradient.matrix)


def _shading(gradient: Gradient, space: str, colours: Sequence[str]) -> str:
    kind = 3 if gradient.is_radial else 2
    ends, span = (" ".join(f"{value:.6f}" for value in values) for values in (gradient.ends, gradient.span))
    function = _function([f"{stop.offset + 0.0:.6f}" for stop in gradient.stops], colours)
    return (
        f"<</ShadingType {kind}/ColorSpace/Device{space}/Coords[{ends}]/Domain[{span}]"
        f"/Extend[true true]/Function{function}>>"
    )


def _function(offsets: Sequence[str], colours: Sequence[str]) -> str:
    """Return the function from an offset to a colour. Two stops at one offset make an edge, with no blend between."""
    starts, blends = [], []
    for (start, before), (end, after) in pairwise(zip(offsets, colours, strict=True)):
        if float(start) < float(end):
            starts.append(start)
            blends.append(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{before}]/C1[{after}]>>")
    return (
        f"<</FunctionType 3/Domain[{offsets[0]} {offsets[-1]}]/Bounds[{' '.join(starts[1:])}]"
        f"/Encode[{'0 1 ' * len(blends)}]/Functions[{''.join(blends)}]>>"
    )
