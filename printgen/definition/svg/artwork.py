"""An SVG's elements to the paths that they paint."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from printgen.definition.svg import refusals, shapes, tree, values
from printgen.definition.svg.shapes import SHAPES, Lengths
from printgen.definition.svg.strokes import keyword, stroked
from printgen.definition.svg.styles import INITIAL, MARKERS, UNDRAWN, Style, Styles
from printgen.definition.svg.values import Viewport
from printgen.model.frame import ArtGroup, ArtPath, Artwork, Outline, Paint, Rect, Region
from printgen.model.outlines import rectangle

_Paths = list[ArtPath | ArtGroup]

_SIDE = 1000.0  # an artwork's longer side, so that two decimals serve whatever units the file has
_TEXTS = ("text", "flowRoot", "foreignObject")
_DRAWN = {*SHAPES, *_TEXTS, "g", "a", "svg", "switch", "use", "image"}
_ANIMATIONS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_EFFECTS = {
    "mask": "mask",
    "filter": "filter",
    "mix-blend-mode": "blend",
    "animation": "animation",
    "animation-name": "animation",
}
_URL = re.compile(r"""url\(\s*+["']?+([^"')]*+)["']?+\s*+\)\s*+(.*)""", re.DOTALL | re.IGNORECASE)


@lru_cache(maxsize=4)  # a logo is read for each layout and language, and for each preview
def read_svg(data: bytes) -> Artwork:
    try:
        return _Reader(tree.parse(data)).artwork()
    except ArithmeticError as failure:
        raise refusals.out_of_range() from failure
    except RecursionError as failure:  # of brackets in a style
        raise refusals.too_deep() from failure


class _State(NamedTuple):
    """What an element has from those around it."""

    style: Style
    matrix: Transform
    viewport: Viewport
    depth: int = 0
    is_clip: bool = False  # only the shapes count, and not their paint

    @property
    def lengths(self) -> Lengths:
        return Lengths(self.style, self.viewport)

    def within(self, matrix: Transform) -> "_State":
        return self._replace(matrix=self.matrix.transform(matrix))


class _Reader:
    def __init__(self, root: Element) -> None:
        self.root, self.styles, self.budget = root, Styles(root), refusals.Budget()
        self.by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
        self._traced: dict[str, tuple[list[Outline], int]] = {}
        # For this file only, so they are made here and not as decorators.
        self._flat_colour = cache(self._colour_of_gradient)
        self._has_words = cache(_has_words)
        self._is_animated = cache(_is_animated)

    def artwork(self) -> Artwork:
        style = self.styles.of(self.root, INITIAL)
        size = _size(style)
        scale = _SIDE / max(size)
        width, height = round(size.width * scale, 4), round(size.height * scale, 4)
        if min(width, height) < 0.1:
            raise refusals.sizeless()
        if style.get("transform", "none") != "none" and values.transform(style["transform"]) != Identity:
            raise refusals.undrawn(f"<svg transform={style['transform']}>")  # programs differ on what it turns about
        paths = self._element(self.root, _State(INITIAL, Identity.scale(scale), size))
        if _layers(paths) > refusals.MOST_LAYERS:
            raise refusals.too_deep(refusals.MOST_LAYERS)
        ground = style.get("background-color", style.get("background", "none"))
        if ground != "none" and (paint := values.colour(ground)).opacity:
            paths.insert(0, ArtPath(Region([rectangle(Rect(0, 0, width, height))]), paint))
        return Artwork(width, height, paths)

    def _element(self, element: Element, outer: _State, user: Style | None = None) -> _Paths:
        """`user` is the style of the `use` that calls for it."""
        self.budget.spend(elements=1)
        is_drawn = element.tag in _DRAWN or (element.tag == "symbol" and user is not None)
        if not is_drawn or not _is_chosen(element):
            return []
        if outer.depth >= refusals.MOST_DEPTH:
            raise refusals.too_deep()
        style = self.styles.of(element, outer.style)
        opacity = 1.0 if outer.is_clip else values.opacity(style.get("opacity", "1"))
        if style.get("display") == "none":
            return []
        if self._is_animated(element):
            raise refusals.undrawn("animation")
        state = outer._replace(style=style, depth=outer.depth + 1)
        state = state.within(_own_transform(state))
        if element.tag == "use":
            state = state.within(Identity.translate(state.lengths.across("x"), state.lengths.down("y")))
        xx, xy, yx, yy = state.matrix[:4]
        if opacity == 0 or xx * yy == xy * yx:
            return []
        paths = self._content(element, state, user or {})
        # A filter can paint where there is nothing.
        if paths or "filter" in style:
            self._refuse_effects(style)
        for clip in self._clips(state) if paths else ():
            paths = [ArtGroup(paths, clip)] if paths and clip.outlines else []
        return _faded(paths, opacity)

    def _content(self, element: Element, state: _State, user: Style) -> _Paths:
        is_visible = state.style["visibility"] == "visible"
        if element.tag in SHAPES:
            return self._shape(element, state) if is_visible else []
        if element.tag in _TEXTS:
            if is_visible and self._has_words(element):
                raise refusals.undrawn("text")
            return []
        match element.tag:
            case "image" if is_visible and "href" in state.style:
                raise refusals.undrawn("image")
            case "use":
                used = self._target(state.style.get("href", "#"))
                return [] if used is None else self._element(used, state, state.style)
            case "svg" | "symbol":
                return self._viewport(element, state, user)
            case "switch":
                self.budget.spend(elements=len(element))
                chosen = [child for child in element if child.tag in _DRAWN and _is_chosen(child)]
                return self._element(chosen[0], state) if chosen else []
        return self._children(element, state)

    def _children(self, element: Element, state: _State) -> _Paths:
        return [path for child in element for path in self._element(child, state)]

    def _viewport(self, element: Element, state: _State, user: Style) -> _Paths:
        style, port = state.style, Rect(0, 0, *state.viewport)
        is_root = state.depth == 1
        if not is_root:
            sizes = {name: user[name] for name in ("width", "height") if name in user}
            own = Lengths({**style, **sizes}, state.viewport)
            port = Rect(own.across("x"), own.down("y"), own.across("width", "100%"), own.down("height", "100%"))
            if min(port.width, port.height) <= 0:
                return []
        box = values.view_box(style.get("viewBox", "")) or port._replace(x=0, y=0)
        inner = state.within(values.fitting(box, port, style.get("preserveAspectRatio", "xMidYMid")))
        paths = self._children(element, inner._replace(viewport=Viewport(box.width, box.height)))
        if is_root or not paths or style.get("overflow") in ("visible", "auto"):
            return paths
        return [ArtGroup(paths, Region(shapes.moved([rectangle(port)], state.matrix)))]

    def _shape(self, element: Element, state: _State) -> _Paths:
        style = state.style
        outlines = self._outlines(shapes.path_data(element, state.lengths))
        if not outlines:
            return []
        if state.is_clip:
            return [ArtPath(_region(outlines, state, "clip-rule"), Paint(None))]
        if element.tag not in ("rect", "circle", "ellipse") and any(self._is_set(style[name]) for name in MARKERS):
            raise refusals.undrawn("marker")
        paths: _Paths = []
        if element.tag != "line" and (fill := self._paint(style, "fill")):
            paths.append(ArtPath(_region(outlines, state, "fill-rule"), fill))
        if stroke := self._paint(style, "stroke"):
            paths += stroked(outlines, stroke, state.lengths, state.matrix, self.budget)
        order = [*style["paint-order"].split(), "fill", "stroke"]
        return paths if order.index("fill") < order.index("stroke") else paths[::-1]

    def _outlines(self, data: str) -> list[Outline]:
        if data in self._traced:
            self.budget.spend(points=self._traced[data][1])
        else:
            before = self.budget.points
            self._traced[data] = shapes.traced(data, self.budget), self.budget.points - before
        return self._traced[data][0]

    def _paint(self, style: Style, name: str) -> Paint | None:
        text, opacity = style[name], values.opacity(style[f"{name}-opacity"])
        if opacity == 0:
            return None
        link = _URL.match(text)
        if link and (source := self._target(link[1])) is not None:
            paint = self._flat_colour(source)
        else:
            text = (link[2] or "none") if link else text
            paint = None if text.lower() == "none" else _colour(text, style)
        return paint._replace(opacity=paint.opacity * opacity) if paint and paint.opacity else None

    def _colour_of_gradient(self, source: Element) -> Paint | None:
        """Inkscape saves a swatch as a gradient of one colour."""
        if source.tag not in ("linearGradient", "radialGradient"):
            raise refusals.undrawn("pattern" if source.tag in ("pattern", "hatch") else "gradient")
        stops = source.findall("stop")
        if not stops and (model := self._target(source.get("href", "#"))) is not None:
            return self._flat_colour(model)
        paints = set()
        for stop in stops:
            style = self.styles.in_place(stop)
            colour, opacity = _colour(style.get("stop-color", "black"), style)
            paints.add(Paint(colour, opacity * values.opacity(style.get("stop-opacity", "1"))))
        if len(paints) > 1:
            raise refusals.undrawn("gradient")
        return paints.pop() if paints else None

    def _clips(self, state: _State) -> list[Region]:
        """The element shows where all of these overlap."""
        text = state.style.get("clip-path", "none")
        if not self._is_set(text):
            return []
        source = self._target(link[1]) if (link := _URL.match(text)) else None
        if source is None or source.tag != "clipPath":
            raise refusals.undrawn(f"clip-path: {text}")
        style = self.styles.in_place(source)
        if style.get("clipPathUnits") == "objectBoundingBox":
            raise refusals.undrawn("clipPathUnits=objectBoundingBox")
        if state.depth >= refusals.MOST_DEPTH:
            raise refusals.too_deep()
        inner = state._replace(style=style, depth=state.depth + 1, is_clip=True)
        parts = self._children(source, inner.within(_own_transform(inner)))
        regions = self._clips(inner)
        while len(parts) == 1 and isinstance(group := parts[0], ArtGroup) and group.clip:
            regions.append(group.clip)
            parts = list(group.paths)
        return [*regions, self._united(parts)]

    def _united(self, parts: _Paths) -> Region:
        """A PDF clips to one path, which can stand for several only if they lie apart."""
        regions = [part.region for part in parts if isinstance(part, ArtPath)]
        rules = {region.even_odd for region in regions}
        self.budget.spend(points=len(parts) ** 2 // 10)
        boxes = [Rect.around([point for one in part.outlines for point in shapes.points_of(one)]) for part in regions]
        if len(regions) < len(parts) or len(rules) > 1 or any(_overlap(*pair) for pair in combinations(boxes, 2)):
            raise refusals.undrawn("clip")
        return Region([outline for region in regions for outline in region.outlines], True in rules)

    def _refuse_effects(self, style: Style) -> None:
        for name, feature in _EFFECTS.items():
            if self._is_set(style.get(name, "none")):
                raise refusals.undrawn(feature)
        for name in UNDRAWN:
            if self._is_set(style.get(name, "none")):
                raise refusals.undrawn(f"{name}: {style[name]}")

    def _is_set(self, text: str) -> bool:
        """A link to something that is gone has no effect."""
        if link := _URL.match(text):
            return self._target(link[1]) is not None
        return text not in ("none", "normal")

    def _target(self, link: str) -> Element | None:
        if not link.startswith("#"):
            raise refusals.undrawn("file")
        return self.by_id.get(link[1:200].strip())


def _size(style: Style) -> Viewport:
    box = values.view_box(style.get("viewBox", ""))
    lengths = Lengths(style, Viewport(0, 0))
    # A percentage is of a window, which there is none of.
    width, height = (
        lengths.of(style[name]) if lengths.has(name) and not style[name].endswith("%") else None
        for name in ("width", "height")
    )
    if box and width and height is None:
        height = width * box.height / box.width
    elif box and height and width is None:
        width = height * box.width / box.height
    elif box and width is None and height is None:
        width, height = box.width, box.height
    if width is None or height is None or min(width, height) <= 0:
        raise refusals.sizeless()
    return Viewport(width, height)


def _own_transform(state: _State) -> Transform:
    style = state.style
    matrix = values.transform(style.get("transform", "none"))
    if matrix == Identity:
        return matrix
    if style.get("transform-box", "view-box") != "view-box":
        raise refusals.undrawn(f"transform-box: {style['transform-box']}")
    origin = style.get("transform-origin", "0 0")
    parts = [*origin.replace("center", "50%").split(), "50%"]
    if not re.fullmatch(r"[-+\d.%px ]+", " ".join(parts)):
        raise refusals.undrawn(f"transform-origin: {origin}")
    x, y = values.length(parts[0], state.viewport.width), values.length(parts[1], state.viewport.height)
    return Identity.translate(x, y).transform(matrix).translate(-x, -y)


def _region(outlines: Sequence[Outline], state: _State, rule: str) -> Region:
    return Region(shapes.moved(outlines, state.matrix), keyword(state.style, rule, "nonzero", "evenodd") == "evenodd")


def _colour(text: str, style: Style) -> Paint:
    paint = values.colour(text)
    return paint if paint.colour else values.colour(style["color"])


def _faded(paths: _Paths, opacity: float) -> _Paths:
    if opacity == 1 or not paths:
        return paths
    # One path overlaps no other, so it needs no group, which printers are slow at.
    if len(paths) == 1 and isinstance(path := paths[0], ArtPath):
        return [path._replace(paint=Paint(path.paint.colour, path.paint.opacity * opacity))]
    return [ArtGroup(paths, opacity=opacity)]


def _layers(paths: Sequence[ArtPath | ArtGroup]) -> int:
    return max((1 + _layers(path.paths) for path in paths if isinstance(path, ArtGroup)), default=0)


def _overlap(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _is_chosen(element: Element) -> bool:
    """Illustrator offers its own data first, to programs that have its extension."""
    if "systemLanguage" in element.attrib:
        raise refusals.undrawn("text" if element.tag in _TEXTS else "systemLanguage")
    return "requiredExtensions" not in element.attrib


def _has_words(element: Element) -> bool:
    """Inkscape leaves an empty text wherever its tool was clicked."""
    if element.tag == "foreignObject":
        return len(element) > 0
    return any(text.strip() for text in element.itertext()) or element.find(".//tref") is not None


def _is_animated(element: Element) -> bool:
    return any(child.tag in _ANIMATIONS for child in element)
