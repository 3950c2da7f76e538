"""An SVG's elements to the paths that they paint."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from printgen.model.artwork import ArtGroup, ArtPath, Artwork, Paint, Region
from printgen.model.geometry import Outline, Rect
from printgen.model.outlines import rectangle
from printgen.svg import errors, shapes, tree, values
from printgen.svg.coordinates import drawing_size, own_transform
from printgen.svg.links import URL, Links
from printgen.svg.paints import Paints
from printgen.svg.regions import enclosed, united
from printgen.svg.shapes import SHAPES, WRITTEN, Lengths
from printgen.svg.strokes import stroked
from printgen.svg.styles import INITIAL, MARKERS, UNDRAWN, Style, Styles, keyword
from printgen.svg.values import Viewport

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


@lru_cache(maxsize=4)  # a logo is read for each layout and language, and for each preview
def read_svg(data: bytes) -> Artwork:
    try:
        return _Reader(tree.parse(data)).artwork()
    except ArithmeticError as failure:
        raise errors.out_of_range() from failure
    except RecursionError as failure:  # of brackets in a style
        raise errors.too_deep() from failure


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
        self.root, self.styles, self.budget = root, Styles(root), errors.Budget()
        self.links = Links(root)
        self.paints = Paints(self.styles, self.links)
        self._traced: dict[str, tuple[list[Outline], int]] = {}
        # For this file only, so they are made here and not as decorators.
        self._written = cache(shapes.written)
        self._has_words = cache(_has_words)
        self._is_animated = cache(_is_animated)

    def artwork(self) -> Artwork:
        style = self.styles.of(self.root, INITIAL)
        size = drawing_size(style)
        scale = _SIDE / max(size)
        width, height = round(size.width * scale, 4), round(size.height * scale, 4)
        if min(width, height) < 0.1:
            raise errors.sizeless()
        if style.get("transform", "none") != "none" and values.transform(style["transform"]) != Identity:
            raise errors.undrawn(f"<svg transform={style['transform']}>")  # programs differ on what it turns about
        paths = self._element(self.root, _State(INITIAL, Identity.scale(scale), size))
        if _layers(paths) > errors.MAX_LAYERS:
            raise errors.too_deep(errors.MAX_LAYERS)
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
        if outer.depth >= errors.MAX_DEPTH:
            raise errors.too_deep()
        style = self.styles.of(element, outer.style)
        opacity = 1.0 if outer.is_clip else values.opacity(style.get("opacity", "1"))
        if style.get("display", "").lower() == "none":
            return []
        if self._is_animated(element):
            raise errors.undrawn("animation")
        state = outer._replace(style=style, depth=outer.depth + 1)
        state = state.within(own_transform(style, state.viewport, self.budget))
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
        is_visible = _is_visible(state.style)
        if element.tag in SHAPES:
            return self._shape(element, state) if is_visible else []
        if element.tag in _TEXTS:
            parts = list(element.iter())
            self.budget.spend(elements=len(parts) - 1)
            if self._has_words(element) and any(_is_visible(self.styles.of(part, state.style)) for part in parts):
                raise errors.undrawn("text")
            return []
        match element.tag:
            case "image" if is_visible and "href" in state.style:
                raise errors.undrawn("image")
            case "use":
                used = self.links.target(state.style.get("href", "#"))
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
        outlines = self._outlines(element, state)
        if not outlines:
            return []
        if state.is_clip:
            return _filled(outlines, Paint(None), state, "clip-rule")
        if element.tag not in ("rect", "circle", "ellipse") and any(
            self.links.has_effect(style[name]) for name in MARKERS
        ):
            raise errors.undrawn("marker")
        paths: _Paths = []
        if fill := self.paints.of(style, "fill"):
            paths += _filled(outlines, fill, state, "fill-rule")
        if stroke := self.paints.of(style, "stroke"):
            paths += stroked(outlines, stroke, state.lengths, state.matrix, self.budget)
        order = [*style["paint-order"].split(), "fill", "stroke"]
        return paths if order.index("fill") < order.index("stroke") else paths[::-1]

    def _outlines(self, element: Element, state: _State) -> list[Outline]:
        data = self._written(element) if element.tag in WRITTEN else shapes.measured(element.tag, state.lengths)
        if data in self._traced:
            self.budget.spend(points=self._traced[data][1])
        else:
            before = self.budget.points
            self._traced[data] = shapes.traced(data, self.budget), self.budget.points - before
        return self._traced[data][0]

    def _clips(self, state: _State) -> list[Region]:
        """The element shows where all of these overlap."""
        text = state.style.get("clip-path", "none")
        if not self.links.has_effect(text):
            return []
        source = self.links.target(link[1]) if (link := URL.match(text)) else None
        if source is None or source.tag != "clipPath":
            raise errors.undrawn(f"clip-path: {text}")
        style = self.styles.in_place(source)
        if style.get("clipPathUnits") == "objectBoundingBox":
            raise errors.undrawn("clipPathUnits=objectBoundingBox")
        if state.depth >= errors.MAX_DEPTH:
            raise errors.too_deep()
        inner = state._replace(style=style, depth=state.depth + 1, is_clip=True)
        parts = self._children(source, inner.within(own_transform(style, state.viewport, self.budget)))
        regions = self._clips(inner)
        while len(parts) == 1 and isinstance(group := parts[0], ArtGroup) and group.clip:
            regions.append(group.clip)
            parts = list(group.paths)
        return [*regions, united(parts, self.budget)]

    def _refuse_effects(self, style: Style) -> None:
        for name, feature in _EFFECTS.items():
            if self.links.has_effect(style.get(name, "none")):
                raise errors.undrawn(feature)
        for name in UNDRAWN:
            if self.links.has_effect(style.get(name, "none")):
                raise errors.undrawn(f"{name}: {style[name]}")


def _filled(outlines: Sequence[Outline], paint: Paint, state: _State, rule: str) -> _Paths:
    region = enclosed(outlines, state.matrix, keyword(state.style, rule, "nonzero", "evenodd"))
    return [ArtPath(region, paint)] if region.outlines else []


def _is_visible(style: Style) -> bool:
    return keyword(style, "visibility", "visible", "hidden", "collapse") == "visible"


def _faded(paths: _Paths, opacity: float) -> _Paths:
    if opacity == 1 or not paths:
        return paths
    # One path overlaps no other, so it needs no group, which printers are slow at.
    if len(paths) == 1 and isinstance(path := paths[0], ArtPath):
        return [path._replace(paint=Paint(path.paint.colour, path.paint.opacity * opacity))]
    return [ArtGroup(paths, opacity=opacity)]


def _layers(paths: Sequence[ArtPath | ArtGroup]) -> int:
    return max((1 + _layers(path.paths) for path in paths if isinstance(path, ArtGroup)), default=0)


def _is_chosen(element: Element) -> bool:
    """Illustrator offers its own data first, to programs that have its extension."""
    if "systemLanguage" in element.attrib:
        raise errors.undrawn("text" if element.tag in _TEXTS else "systemLanguage")
    return "requiredExtensions" not in element.attrib


def _has_words(element: Element) -> bool:
    """Inkscape leaves an empty text wherever its tool was clicked."""
    if element.tag == "foreignObject":
        return len(element) > 0
    return any(text.strip() for text in element.itertext()) or element.find(".//tref") is not None


def _is_animated(element: Element) -> bool:
    return any(child.tag in _ANIMATIONS for child in element)
