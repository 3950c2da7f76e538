"""These are the attributes and the CSS properties that bear on what an SVG shows."""

from collections.abc import Mapping

Style = Mapping[str, str]

INITIAL = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "color": "currentColor",
    "color-interpolation": "sRGB",
    "font-size": "16",
    "visibility": "visible",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
}
MARKERS = ("marker-start", "marker-mid", "marker-end")
_GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_NOT_INHERITED = {
    *("display", "opacity", "overflow", "clip-path", "mask", "filter", "vector-effect", "stop-color", "stop-opacity"),
    *("transform", "transform-origin", "transform-box"),
}
_ONLY_ATTRIBUTES = {
    *("x1", "y1", "x2", "y2", "viewBox", "preserveAspectRatio", "clipPathUnits", "pathLength", "href"),
    *("fx", "fy", "fr", "offset", "gradientUnits", "gradientTransform", "spreadMethod"),
}
ATTRIBUTES = INITIAL.keys() | _GEOMETRY | _NOT_INHERITED | _ONLY_ATTRIBUTES
# These would change the drawing, and are refused on an element that is drawn.
UNSUPPORTED_PROPERTIES = ("d", "rotate", "scale", "translate", "mask-image", "offset-path")
_ONLY_CSS = {
    "marker",
    "mix-blend-mode",
    "background",
    "background-color",
    "animation-name",
    *UNSUPPORTED_PROPERTIES,
}
PROPERTIES = (ATTRIBUTES - _ONLY_ATTRIBUTES) | _ONLY_CSS
UNSET = ("", "null", "undefined")  # as some online editors write
MAX_VALUE_LENGTH = 200
