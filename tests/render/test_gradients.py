import pytest

RED, PURPLE, BLUE, WHITE, YELLOW = (255, 0, 0), (128, 0, 128), (0, 0, 255), (255, 255, 255), (255, 255, 0)
MOSTLY_RED, MOSTLY_BLUE = (191, 0, 64), (64, 0, 191)
STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue"/>'
FADING = '<stop stop-color="blue"/><stop offset="1" stop-color="blue" stop-opacity="0"/>'
WHOLE = '<rect width="40" height="40" fill="url(#a)"/>'
HALF = '<rect x="20" width="20" height="40" fill="url(#a)"/>'
LINE = '<path d="M0 10H40" stroke="url(#a)" stroke-width="8" transform="scale(1 2)"/>'
USER = 'gradientUnits="userSpaceOnUse"'


def linear(attributes="", stops=STOPS):
    return f'<linearGradient id="a" {attributes}>{stops}</linearGradient>'


def radial(attributes="", stops=STOPS):
    return f'<radialGradient id="a" {attributes}>{stops}</radialGradient>'


@pytest.fixture
def printed(build, layout):
    """On a yellow piece of 40 mm, so that a unit of the usual viewBox is a millimetre."""

    def built(front="{image: a.svg}", options=""):
        text = f"piece: {{size: 40x40mm, margin: 0mm, background: yellow}}\nfront: [{front}]"
        return build(f"{layout(text)} --paper piece --strict {options}")

    return built


DRAWINGS = {
    "linear": (linear() + WHOLE, {(10, 5): MOSTLY_RED, (20, 30): PURPLE, (30, 5): MOSTLY_BLUE}),
    "the shape's box": (linear() + HALF, {(10, 5): YELLOW, (30, 5): PURPLE}),
    "a curve's box": (
        linear('x2="0" y2="1"') + '<path d="M0 30C0 -10 40 -10 40 30z" fill="url(#a)"/>',
        {(20, 15): PURPLE},
    ),
    "user space": (linear(USER) + HALF, {(30, 5): MOSTLY_BLUE}),
    "padded": (linear('x1=".25" x2="75%"') + WHOLE, {(5, 5): RED, (20, 5): PURPLE, (35, 5): BLUE}),
    "turned": (linear('gradientTransform="rotate(90)"') + WHOLE, {(5, 30): MOSTLY_BLUE}),
    "mirrored shape": (linear() + f'<g transform="matrix(-1 0 0 1 40 0)">{WHOLE}</g>', {(10, 5): MOSTLY_BLUE}),
    "repeat": (linear('x1=".5" spreadMethod="repeat"') + WHOLE, {(5, 5): MOSTLY_RED, (25, 5): MOSTLY_RED}),
    "reflect": (linear('x1=".5" spreadMethod="reflect"') + WHOLE, {(5, 5): MOSTLY_BLUE, (25, 5): MOSTLY_RED}),
    "stops out of order": (
        linear(stops='<stop offset=".5" stop-color="red"/><stop offset=".2" stop-color="blue"/>') + WHOLE,
        {(19, 5): RED, (21, 5): BLUE},
    ),
    "an edge at the end": (
        linear('x2=".5"', STOPS + '<stop offset="2" stop-color="white"/>') + WHOLE,
        {(30, 5): WHITE},
    ),
    "no length": (linear('x2="0"') + WHOLE, {(5, 5): BLUE}),
    "no stops": (linear(stops="") + WHOLE, {(5, 5): YELLOW}),
    "linked": (
        f'<radialGradient id="c" {USER}>{STOPS}</radialGradient><linearGradient id="b" href="#c" x1="9" x2="60"/>'
        + linear('xlink:href="#b" x1="20"', "")
        + WHOLE,
        {(10, 5): RED, (30, 5): MOSTLY_RED},
    ),
    "radial": (radial() + WHOLE, {(30, 20): PURPLE, (20, 5): MOSTLY_BLUE, (1, 1): BLUE}),
    "oval": (radial() + HALF, {(35, 20): PURPLE, (30, 10): PURPLE}),
    "focus": (radial('fx=".25"') + WHOLE, {(10, 20): RED, (25, 20): PURPLE}),
    "focal radius": (radial('fr=".25"') + WHOLE, {(25, 20): RED, (35, 20): PURPLE}),
    "rings": (radial('r=".4" spreadMethod="reflect"') + WHOLE, {(28, 20): PURPLE, (3.03, 3.03): PURPLE}),
    "no radius": (radial('r="0"') + WHOLE, {(20, 20): BLUE}),
    "stroke": (linear(USER) + LINE, {(10, 14): MOSTLY_RED, (30, 26): MOSTLY_BLUE, (20, 30): YELLOW}),
    "stroke that repeats": (linear(f'{USER} x2="0" y2="10" spreadMethod="reflect"') + LINE, {(9, 25): MOSTLY_BLUE}),
    "stroke with no box": (linear() + LINE, {(20, 20): YELLOW}),
    "fading": (linear(stops=FADING) + WHOLE, {(10, 5): (64, 64, 191), (30, 5): (191, 191, 64)}),
    "fading stroke": (linear(USER, FADING) + LINE, {(10, 20): (64, 64, 191)}),
    "fading and faded": (linear(stops=FADING) + f'<g opacity=".5">{WHOLE}</g>', {(20, 5): (191, 191, 64)}),
    "in a faded group": (linear() + f'<g opacity=".5">{WHOLE}{HALF}</g>', {(30, 5): (191, 128, 64)}),
    "flat after fading": (linear(stops=FADING) + WHOLE + '<circle cx="38" r="9" fill="red"/>', {(38, 2): RED}),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_what_is_drawn(svg, printed, name):
    body, colours = DRAWINGS[name]
    svg(body)
    pdf = printed()
    for point, colour in colours.items():
        assert pdf[0].colour_at(*point) == pytest.approx(colour, abs=10), point
    assert not pdf.objects(Subtype="/Image")


def test_grey_ink(svg, printed):
    svg(linear() + WHOLE)
    pdf = printed(options="--ink grey")
    assert pdf[0].colour_at(20, 20) == pytest.approx((53,) * 3, abs=2)
    assert [pattern["/Shading"]["/ColorSpace"] for pattern in pdf.objects(PatternType=2)] == ["/DeviceGray"]


def test_a_stop_takes_each_texts_colour(svg, printed):
    svg(linear(stops='<stop offset=".5" stop-color="currentColor"/><stop offset="1"/>') + WHOLE)
    pdf = printed(", ".join(f"{{image: a.svg, height: 9mm, style: {{colour: {name}}}}}" for name in ("red", "blue")))
    assert [pdf[0].colour_at(2, y) for y in (4, 16)] == [RED, BLUE]
