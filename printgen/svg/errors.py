"""Why an SVG is refused: it is damaged, it is past a limit, or it uses what we do not draw."""

from dataclasses import dataclass

from printgen.messages.message import Measure, Message, _
from printgen.messages.problems import BadValueError, quoted

MAX_MEGABYTES = 5
MAX_DEPTH = 100
MAX_LAYERS = 20  # clipped or faded groups inside one another; PDF readers give up soon after
MAX_ELEMENTS = 20_000
MAX_POINTS = 200_000
MAX_STYLE = 1_000_000  # characters of CSS
MAX_COMPARISONS = 1_000_000  # of an element with a style rule
LARGEST = 1e9

_FLATTEN = _("use plain shapes in flat colours instead, or save it as PNG")
_PLAIN = _("save it as plain SVG from a drawing program, or as PNG")
_UNDRAWN = {
    "gradient": (_("a gradient"), _FLATTEN),
    "pattern": (_("a pattern"), _FLATTEN),
    "mask": (_("a mask"), _FLATTEN),
    "filter": (_("a filter, such as a blur or a shadow"), _FLATTEN),
    "blend": (_("a blend mode"), _FLATTEN),
    "text": (_("text"), _("convert the text to paths in the drawing program, or save it as PNG")),
    "image": (_("an embedded or linked image"), _("use that image itself, or save it all as PNG")),
    "marker": (_("a marker, such as an arrowhead"), _("convert the stroke to a path, or save it as PNG")),
    "clip": (_("a clip path of several shapes"), _("unite those shapes, or save it as PNG")),
    "animation": (_("animation"), _PLAIN),
    "file": (_("a part of another file"), _PLAIN),
}


def undrawn(feature: str) -> BadValueError:
    """`feature` is one of those above, or else the file's own words."""
    name, hint = _UNDRAWN.get(feature, (quoted(feature), _PLAIN))
    return BadValueError(_("it uses {feature}, which printgen cannot draw", feature=name), hint)


def unreadable(value: str) -> BadValueError:
    return BadValueError(_("it has a value that cannot be read: {value}", value=quoted(value)), _PLAIN)


def damaged(line: int) -> BadValueError:
    return BadValueError(_("it is damaged at line {line}", line=line), _PLAIN)


def sizeless() -> BadValueError:
    return BadValueError(_("it has no usable width and height, or viewBox"), _PLAIN)


def out_of_range() -> BadValueError:
    return BadValueError(_("it has a number that is too large or too small to draw"), _PLAIN)


def past(limit: Message) -> BadValueError:
    return BadValueError(
        _("it is over an SVG's limit of {limit}", limit=limit), _("simplify the drawing, or save it as PNG")
    )


def too_large() -> BadValueError:
    return past(Measure(f"{MAX_MEGABYTES} MB"))


def too_deep(most: int = MAX_DEPTH) -> BadValueError:
    return past(_("{most} groups inside one another", most=most))


def too_much_style() -> BadValueError:
    return BadValueError(_("it has too many styles"), _("simplify the drawing, or save it as PNG"))


@dataclass
class Budget:
    """What has been spent on one file. A part counts each time that it is used."""

    elements: int = 0
    points: int = 0

    def spend(self, elements: int = 0, points: int = 0) -> None:
        self.elements += elements
        self.points += points
        if self.elements > MAX_ELEMENTS:
            raise past(_("{most:,} elements", most=MAX_ELEMENTS))
        check_points(self.points)


def check_points(count: int) -> None:
    if count > MAX_POINTS:
        raise past(_("{most:,} points and dashes", most=MAX_POINTS))
