"""This module walks an SVG's elements, and returns the paths that they paint."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from printgen.model.artwork import ArtGroup, ArtPath, Artwork, Paint, Region
from printgen.model.geometry import Outline, Rect
from printgen.model.outlines import rectangle
from printgen.svg import errors, shapes, tree, values
from printgen.svg.animation import Animations
from printgen.svg.census import Census
from printgen.svg.coordinates import drawing_size, element_transform
from printgen.svg.gradients import Gradients, Shape
from printgen.svg.links import URL, Links
from printgen.svg.paints import Paints
from printgen.svg.properties import INITIAL, MARKERS, UNSUPPORTED_PROPERTIES, Style
from printgen.svg.regions import clip_region, fill_region
from printgen.svg.shapes import POINT_LIST_SHAPES, SHAPES, Lengths
from printgen.svg.strokes import stroke_paths, stroke_reach
from printgen.svg.structure import TEXT_TAGS, chosen_children, is_displayed, is_drawn, is_visible
from printgen.svg.styles import Styles, keyword
from printgen.svg.values import Viewport

_Paths = list[ArtPath | ArtGroup]

_LONGER_SIDE = 1000.0  # an artwork's longer side, so that two decimals serve whatever units the file has
_EFFECTS = {"mask": "mask", "filter": "filter", "mix-blend-mode": "blend"}


@lru_cache(maxsize=4)  # a logo is read for each layout and language, and for each preview
def read_svg(data: bytes) -> Artwork:
    """Return the artwork in an SVG file, or raise an error that says why it cannot be drawn."""
    try:
        return _Reader(tree.parse(data)).artwork()
    except ArithmeticError as failure:
        raise errors.out_of_range() from failure
    except RecursionError as failure:  # from deeply nested brackets in a style
        raise errors.too_deep() from failure


class _State(NamedTuple):
    """The state is what an element inherits from its ancestors."""

    style: Style
    matrix: Transform
    viewport: Viewport
    depth: int = 0
    is_clip: bool = False  # only the shapes count, and not their paint

    @property
    def lengths(self) -> Lengths:
        return Lengths(self.style, self.viewport)

    def transformed_by(self, matrix: Transform) -> "_State":
        return self._replace(matrix=self.matrix.transform(matrix))


class _Reader:
    """A reader turns one parsed SVG into an artwork."""

    def __init__(self, root: Element) -> None:
        self.root, self.styles, self.budget = root, Styles(root), errors.Budget()
        self.links = Links(root)
        self.animations = Animations(root, self.links)
        self.paints = Paints(self.links, Gradients(self.styles, self.links, self.animations, self.budget))
        self._outline_cache: dict[str, tuple[list[Outline], int]] = {}  # by path data, with the points they cost
        # These caches must not outlive the file, so they are not decorators.
        self._listed_path_data = cache(shapes.listed_path_data)
        self._has_text = cache(_has_text)

    def artwork(self) -> Artwork:
        style = self.styles.computed(self.root, INITIAL)
        size = drawing_size(style)
        scale = _LONGER_SIDE / max(size)
        width, height = round(size.width * scale, 4), round(size.height * scale, 4)
        if min(width, height) < 0.1:
            raise errors.no_size()
        if style.get("transform", "none") != "none" and values.transform(style["transform"]) != Identity:
            raise errors.unsupported(f"<svg transform={style['transform']}>")  # programs disagree on its origin
        Census(self.styles, self.links).count(self.root)
        paths = self._read_element(self.root, _State(INITIAL, Identity.scale(scale), size))
        if _group_depth(paths) > errors.MAX_GROUP_DEPTH:
            raise errors.too_deep(errors.MAX_GROUP_DEPTH)
        background = style.get("background-color", style.get("background", "none"))
        if background != "none" and (paint := values.colour(background)).opacity:
            paths.insert(0, ArtPath(Region([rectangle(Rect(0, 0, width, height))]), paint))
        return Artwork(width, height, paths)

    def _read_element(self, element: Element, outer: _State, use_style: Style | None = None) -> _Paths:
        """Return the paths that an element paints. `use_style` is the style of any `<use>` that refers to it."""
        self.budget.spend(elements=1)
        if not is_drawn(element, is_used=use_style is not None):
            return []
        if outer.depth >= errors.MAX_DEPTH:
            raise errors.too_deep()
        style = self.styles.computed(element, outer.style)
        self.animations.refuse(element, style)
        opacity = 1.0 if outer.is_clip else values.share(style.get("opacity", "1"))
        if not is_displayed(style):
            return []
        state = outer._replace(style=style, depth=outer.depth + 1)
        state = state.transformed_by(element_transform(style, state.viewport, self.budget))
        if element.tag == "use":
            state = state.transformed_by(Identity.translate(state.lengths.horizontal("x"), state.lengths.vertical("y")))
        xx, xy, yx, yy = state.matrix[:4]
        if opacity == 0 or xx * yy == xy * yx:
            return []
        paths = self._read_content(element, state, use_style or {})
        # A filter can paint where there is nothing.
        if paths or "filter" in style:
            self._refuse_effects(style)
        if not paths:
            return []
        for clip in self._read_clips(state):
            if not clip.outlines:
                return []
            paths = [ArtGroup(paths, clip)]
        return _with_opacity(paths, opacity)

    def _read_content(self, element: Element, state: _State, use_style: Style) -> _Paths:
        """Return an element's paths before its clip and its opacity are applied."""
        if element.tag in SHAPES:
            return self._read_shape(element, state) if is_visible(state.style) else []
        if element.tag in TEXT_TAGS:
            parts = list(element.iter())
            self.budget.spend(elements=len(parts) - 1)
            if self._has_text(element) and any(is_visible(self.styles.computed(part, state.style)) for part in parts):
                raise errors.unsupported("text")
            return []
        match element.tag:
            case "image" if is_visible(state.style) and "href" in state.style:
                raise errors.unsupported("image")
            case "use":
                used = self.links.target(state.style.get("href", "#"))
                return [] if used is None else self._read_element(used, state, state.style)
            case "svg" | "symbol":
                return self._read_viewport(element, state, use_style)
            case "switch":
                self.budget.spend(elements=len(element))
                return [path for child in chosen_children(element) for path in self._read_element(child, state)]
        return self._read_children(element, state)

    def _read_children(self, element: Element, state: _State) -> _Paths:
        return [path for child in element for path in self._read_element(child, state)]

    def _read_viewport(self, element: Element, state: _State, use_style: Style) -> _Paths:
        """Return the paths in an `<svg>` or a `<symbol>`, fitted and clipped to its viewport."""
        style, port = state.style, Rect(0, 0, *state.viewport)
        is_root = state.depth == 1
        if not is_root:
            sizes = {name: use_style[name] for name in ("width", "height") if name in use_style}
            lengths = Lengths({**style, **sizes}, state.viewport)
            port = Rect(
                lengths.horizontal("x"),
                lengths.vertical("y"),
                lengths.horizontal("width", "100%"),
                lengths.vertical("height", "100%"),
            )
            if min(port.width, port.height) <= 0:
                return []
        box = values.view_box(style.get("viewBox", "")) or port._replace(x=0, y=0)
        inner = state.transformed_by(values.view_box_transform(box, port, style.get("preserveAspectRatio", "xMidYMid")))
        paths = self._read_children(element, inner._replace(viewport=Viewport(box.width, box.height)))
        if is_root or not paths or style.get("overflow") in ("visible", "auto"):
            return paths
        return [ArtGroup(paths, Region(shapes.transformed([rectangle(port)], state.matrix)))]

    def _read_shape(self, element: Element, state: _State) -> _Paths:
        style = state.style
        outlines = self._outlines(element, state)
        if not outlines:
            return []
        if state.is_clip:
            return _fill_paths(outlines, Paint(None), state, "clip-rule")
        takes_markers = element.tag not in ("rect", "circle", "ellipse")
        if takes_markers and any(self.links.has_effect(style[name]) for name in MARKERS):
            raise errors.unsupported("marker")
        paths: _Paths = []
        shape = Shape(outlines, state.matrix, state.viewport)
        # The stroke comes first, as its dashes may be over the limit.
        if URL.match(style["stroke"]):
            shape = shape._replace(reach=stroke_reach(state.lengths))
        if stroke := self.paints.resolve(style, "stroke", shape):
            paths += stroke_paths(outlines, stroke, state.lengths, state.matrix, self.budget)
        if fill := self.paints.resolve(style, "fill", shape):
            paths = _fill_paths(outlines, fill, state, "fill-rule") + paths
        paint_order = [*style["paint-order"].split(), "fill", "stroke"]
        return paths if paint_order.index("fill") < paint_order.index("stroke") else paths[::-1]

    def _outlines(self, element: Element, state: _State) -> list[Outline]:
        data = (
            self._listed_path_data(element)
            if element.tag in POINT_LIST_SHAPES
            else shapes.basic_shape_path_data(element.tag, state.lengths)
        )
        if data in self._outline_cache:
            self.budget.spend(points=self._outline_cache[data][1])
        else:
            before = self.budget.points
            self._outline_cache[data] = shapes.parse_path_data(data, self.budget), self.budget.points - before
        return self._outline_cache[data][0]

    def _read_clips(self, state: _State) -> list[Region]:
        """Return an element's clip regions. The element shows where they all overlap."""
        text = state.style.get("clip-path", "none")
        if not self.links.has_effect(text):
            return []
        source = self.links.target(link[1]) if (link := URL.match(text)) else None
        if source is None or source.tag != "clipPath":
            raise errors.unsupported(f"clip-path: {text}")
        style = self.styles.where_defined(source)
        self.animations.refuse(source, style)
        if style.get("clipPathUnits") == "objectBoundingBox":
            raise errors.unsupported("clipPathUnits=objectBoundingBox")
        if state.depth >= errors.MAX_DEPTH:
            raise errors.too_deep()
        inner = state._replace(style=style, depth=state.depth + 1, is_clip=True)
        parts = self._read_children(source, inner.transformed_by(element_transform(style, state.viewport, self.budget)))
        regions = self._read_clips(inner)
        while len(parts) == 1 and isinstance(group := parts[0], ArtGroup) and group.clip:
            regions.append(group.clip)
            parts = list(group.paths)
        return [*regions, clip_region(parts, self.budget)]

    def _refuse_effects(self, style: Style) -> None:
        for name, feature in _EFFECTS.items():
            if self.links.has_effect(style.get(name, "none")):
                raise errors.unsupported(feature)
        for name in UNSUPPORTED_PROPERTIES:
            if self.links.has_effect(style.get(name, "none")):
                raise errors.unsupported(f"{name}: {style[name]}")


def _fill_paths(outlines: Sequence[Outline], paint: Paint, state: _State, rule: str) -> _Paths:
    region = fill_region(outlines, state.matrix, keyword(state.style, rule, "nonzero", "evenodd"))
    return [ArtPath(region, paint)] if region.outlines else []


def _with_opacity(paths: _Paths, opacity: float) -> _Paths:
    if opacity == 1 or not paths:
        return paths
    # One path overlaps no other, so it needs no group, which printers are slow at.
    if len(paths) == 1 and isinstance(path := paths[0], ArtPath):
        return [path._replace(paint=path.paint._replace(opacity=path.paint.opacity * opacity))]
    return [ArtGroup(paths, opacity=opacity)]


def _group_depth(paths: Sequence[ArtPath | ArtGroup]) -> int:
    """Return how deeply the groups are nested."""
    return max((1 + _group_depth(path.paths) for path in paths if isinstance(path, ArtGroup)), default=0)


def _has_text(element: Element) -> bool:
    """Return whether a text element holds anything. Inkscape leaves an empty one wherever its tool was clicked."""
    if element.tag == "foreignObject":
        return len(element) > 0
    return any(text.strip() for text in element.itertext()) or element.find(".//tref") is not None
