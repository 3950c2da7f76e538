"""An SVG is refused if it is damaged, is over a limit, or uses a feature that printgen does not draw."""

from dataclasses import dataclass

from printgen.messages.message import Measure, Message, _
from printgen.messages.problems import BadValueError, quoted

MAX_MEGABYTES = 5
MAX_DEPTH = 100
MAX_GROUP_DEPTH = 20  # clipped or faded groups inside one another; PDF readers give up soon after
MAX_ELEMENTS = 20_000
MAX_POINTS = 200_000
MAX_STOPS = 50_000  # of gradients, for each shape that they paint and each time that they repeat
MAX_STYLE_LENGTH = 1_000_000  # characters of CSS
MAX_COMPARISONS = 1_000_000  # of an element with a style rule
MAX_NUMBER = 1e9

_FLATTEN_HINT = _("use plain shapes in flat colours instead, or save it as PNG")
_PLAIN_SVG_HINT = _("save it as plain SVG from a drawing program, or as PNG")
_UNSUPPORTED_FEATURES = {
    "gradient": (_("a repeating gradient with its focus outside its circle"), _PLAIN_SVG_HINT),
    "pattern": (_("a pattern"), _FLATTEN_HINT),
    "mask": (_("a mask"), _FLATTEN_HINT),
    "filter": (_("a filter, such as a blur or a shadow"), _FLATTEN_HINT),
    "blend": (_("a blend mode"), _FLATTEN_HINT),
    "text": (_("text"), _("convert the text to paths in the drawing program, or save it as PNG")),
    "image": (_("an embedded or linked image"), _("use that image itself, or save it all as PNG")),
    "marker": (_("a marker, such as an arrowhead"), _("convert the stroke to a path, or save it as PNG")),
    "clip": (_("a clip path of several shapes"), _("unite those shapes, or save it as PNG")),
    "animation": (_("animation"), _PLAIN_SVG_HINT),
    "file": (_("a part of another file"), _PLAIN_SVG_HINT),
}


def unsupported(feature: str) -> BadValueError:
    """Return the error for a feature that is not drawn: a key of the table above, or text from the file."""
    name, hint = _UNSUPPORTED_FEATURES.get(feature, (quoted(feature), _PLAIN_SVG_HINT))
    return BadValueError(_("it uses {feature}, which printgen cannot draw", feature=name), hint)


def unreadable(value: str) -> BadValueError:
    return BadValueError(_("it has a value that cannot be read: {value}", value=quoted(value)), _PLAIN_SVG_HINT)


def damaged(line: int) -> BadValueError:
    return BadValueError(_("it is damaged at line {line}", line=line), _PLAIN_SVG_HINT)


def no_size() -> BadValueError:
    return BadValueError(_("it has no usable width and height, or viewBox"), _PLAIN_SVG_HINT)


def out_of_range() -> BadValueError:
    return BadValueError(_("it has a number that is too large or too small to draw"), _PLAIN_SVG_HINT)


def over_limit(limit: Message) -> BadValueError:
    return BadValueError(
        _("it is over an SVG's limit of {limit}", limit=limit), _("simplify the drawing, or save it as PNG")
    )


def too_large() -> BadValueError:
    return over_limit(Measure(f"{MAX_MEGABYTES} MB"))


def too_deep(limit: int = MAX_DEPTH) -> BadValueError:
    return over_limit(_("{most} groups inside one another", most=limit))


def too_much_style() -> BadValueError:
    return BadValueError(_("it has too many styles"), _("simplify the drawing, or save it as PNG"))


@dataclass
class Budget:
    """A budget counts one file's elements and points against the limits. A part counts each time it is used."""

    elements: int = 0
    points: int = 0
    stops: int = 0

    def spend(self, elements: int = 0, points: int = 0) -> None:
        self.elements += elements
        self.points += points
        if self.elements > MAX_ELEMENTS:
            raise over_limit(_("{most:,} elements", most=MAX_ELEMENTS))
        check_points(self.points)

    def spend_stops(self, count: int) -> None:
        self.stops += count
        if self.stops > MAX_STOPS:
            raise over_limit(_("{most:,} colours in gradients", most=MAX_STOPS))


def check_points(count: int) -> None:
    if count > MAX_POINTS:
        raise over_limit(_("{most:,} points and dashes", most=MAX_POINTS))
