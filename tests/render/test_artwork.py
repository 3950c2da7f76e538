import subprocess
import sys
from pathlib import Path

import pytest

RED, BLUE, YELLOW, INK = (255, 0, 0), (0, 0, 255), (255, 255, 0), (17, 17, 17)
HALVES = '<rect width="20" height="40" fill="red"/><rect x="20" width="20" height="40" fill="currentColor"/>'


@pytest.fixture
def printed(build, layout):
    """On a yellow piece of 40 mm, so that a unit of the usual viewBox is a millimetre."""

    def built(front="{image: a.svg}", options="", keys=""):
        text = f"piece: {{size: 40x40mm, margin: 0mm, background: yellow}}\nfront: [{front}]\n{keys}"
        return build(f"{layout(text)} --paper piece {options}")

    return built


def test_an_svg_is_drawn_as_paths(svg, printed):
    svg(HALVES)
    pdf = printed()
    assert [pdf[0].colour_at(x, 20) for x in (1, 19, 21, 39)] == [RED, RED, INK, INK]
    assert not pdf.objects(Subtype="/Image")


BOX = 'width="10" height="10"'
RING = 'd="M0 0H30V30H0zM10 10H20V20H10z"'
LINE = 'd="M10 20H30" stroke="red" stroke-width="8"'
CORNER = 'd="M10 10H30V30" fill="none" stroke="red" stroke-width="12"'
WHOLE = 'width="40" height="40" fill="red"'
# Each has a drawing, points that are red, and points that are not painted.
DRAWINGS = {
    "rounded": ('<rect width="100%" height="50%" ry="10" fill="red"/>', [(20, 1), (38, 10)], [(1, 1), (20, 22)]),
    "circle": ('<circle cx="20" cy="20" r="7.5pt" fill="#f00"/>', [(28, 20)], [(31, 20), (28, 28)]),
    "ellipse": ('<ellipse cx="20" cy="20" rx="15" ry="5" fill="rgb(100%,0%,0%)"/>', [(33, 20)], [(20, 27)]),
    "polygon": ('<polygon points="0,0 40,0 0,40" fill="hsl(0 100% 50%)"/>', [(15, 15)], [(25, 25)]),
    "polyline": (
        '<polyline points="5 5 35 5 35 35" fill="none" stroke="red" stroke-width="4"/>',
        [(35, 20)],
        [(20, 20)],
    ),
    "line": ('<line y1="9" x2="20" y2="9" stroke="red" stroke-width="4"/>', [(18, 9)], [(22, 9)]),
    "curves": ('<path d="M0 20Q10 0 20 20T40 20" fill="red"/>', [(10, 12), (30, 28)], [(10, 8), (30, 12)]),
    "packed arc flags": ('<path d="M10 20a10 10 0 0120 0z" fill="red"/>', [(20, 12)], [(20, 22)]),
    "flat arc": ('<path d="M0 0A0 0 0 0 0 40 0V40z" fill="red"/>', [(30, 5)], [(5, 30)]),
    "odd numbers": ('<path d="M00 0H020.V2.e1H0z" fill="red"/>', [(18, 18)], [(22, 18), (18, 22)]),
    "nonzero": (f'<path {RING} fill="red"/>', [(15, 15)], [(35, 35)]),
    "evenodd": (f'<path {RING} fill="red" fill-rule="evenodd"/>', [(5, 5)], [(15, 15)]),
    "mirror": (f'<rect {BOX} fill="red" transform="translate(40) scale(-1 1)"/>', [(35, 5)], [(5, 5)]),
    "turn": (f'<rect {BOX} fill="red" transform="rotate(90,20,20)"/>', [(35, 5)], [(5, 35)]),
    "origin": (f'<rect {BOX} style="fill:red;transform:rotate(90deg);transform-origin:center"/>', [(35, 5)], [(5, 5)]),
    "stretched stroke": (f'<path {LINE} transform="matrix(1 0 0 3 5 -40)"/>', [(33, 10)], [(37, 20), (20, 6)]),
    "skewed stroke": (f'<path {LINE} transform="translate(-20) skewX(45)"/>', [(31, 23)], [(28, 16)]),
    "butt": (f"<path {LINE}/>", [(11, 20)], [(8, 20)]),
    "round cap": (f'<path {LINE} stroke-linecap="round"/>', [(7, 20)], [(6.4, 16.4)]),
    "square cap": (f'<path {LINE} stroke-linecap="square"/>', [(7, 17)], [(5, 20)]),
    "dot": ('<path d="M20 20z" stroke="red" stroke-width="8" stroke-linecap="square"/>', [(17, 17)], [(25, 20)]),
    "miter": (f"<path {CORNER}/>", [(35, 5)], [(20, 20)]),
    "bevel": (f'<path {CORNER} stroke-linejoin="bevel"/>', [(31, 9)], [(34, 6)]),
    "miter limit": (f'<path {CORNER} stroke-miterlimit="1"/>', [(31, 9)], [(34, 6)]),
    "dashes": (f'<path {LINE} stroke-dasharray="5" stroke-dashoffset="-5"/>', [(17, 20)], [(12, 20), (22, 20)]),
    "empty dashes": (f'<path {LINE} stroke-dasharray="0 4 4 0 2 4"/>', [(15, 20), (19, 20)], [(10, 20), (22, 20)]),
    "no area": (f'<path d="M0 20H40M20 0V40"/><rect {BOX} fill="red"/>', [(5, 5)], [(30, 20), (20, 30)]),
    "stroke first": (f'<rect {BOX} fill="red" stroke="blue" stroke-width="8" paint-order="stroke"/>', [(8, 8)], []),
    "rules": (
        f"<style><![CDATA[/* */ g .a, #b {{fill: red}} .a, rect {{fill: none}} .a:hover {{fill: blue}}]]></style>"
        f'<g><rect class="z a" {BOX} fill="blue"/></g><rect class="a" x="10" {BOX}/><rect id="b" x="20" {BOX}/>',
        [(5, 5), (25, 5)],
        [(15, 5)],
    ),
    "important": (f'<style>*{{fill:red!important}}</style><rect {BOX} style="fill:blue"/>', [(5, 5)], []),
    "escaped links": (
        f'<clipPath id="læg"><rect id="a b" {BOX}/></clipPath><rect {WHOLE} clip-path="url(#l%C3%A6g)"/>'
        f'<rect {WHOLE} clip-path="url(#l\\e6 g)" transform="translate(20)"/><use href="#a%20b" y="20" fill="red"/>',
        [(5, 5), (25, 5), (5, 25)],
        [(15, 5), (35, 5)],
    ),
    "media": (
        '<style media="print, Screen">@media (prefers-color-scheme: light) {rect {fill: red}}</style>'
        f'<style media="screen and (prefers-color-scheme: dark)">rect {{fill: blue}}</style><rect {BOX}/>',
        [(5, 5)],
        [],
    ),
    "at rest": (
        f"<style>:root rect:not(:hover) {{fill: red}} :root rect, g > a:focus {{fill: blue}}</style><rect {BOX}/>",
        [(5, 5)],
        [],
    ),
    "empty values": (
        f'<style>rect {{fill: ; fill: null}}</style><rect {BOX} fill="red" style="fill:"/>'
        f'<rect x="20" {BOX} style="fill: red; fill: !important"/>',
        [(5, 5), (25, 5)],
        [],
    ),
    "font": (
        '<g font-size="30" style="font: italic 700 10px/2 serif; font: 20px"><circle r="1em" fill="red"/></g>',
        [(8, 2)],
        [(12, 2)],
    ),
    "capitals": (f'<g fill="red"><rect {BOX} style="FILL: INHERIT; filter: NONE"/></g>', [(5, 5)], []),
    "prefix": (f'<rect {BOX} fill="red" style="-webkit-transform: translate(20px)"/>', [(25, 5)], [(5, 5)]),
    "wide gamut": (f'<rect {BOX} style="fill:#F00;fill:color(display-p3 1 0 0)"/>', [(5, 5)], []),
    "own colour": (f'<g color="red"><rect {BOX} fill="currentColor"/></g>', [(5, 5)], []),
    "use": (f'<defs><rect id="a" {BOX}/></defs><use xlink:href="#a" x="20" fill="red"/>', [(25, 5)], [(5, 5)]),
    "symbol": (
        f'<symbol id="a" viewBox="0 0 1 1"><circle r="9" fill="red"/></symbol><use href="#a" x="20" y="20" {BOX}/>',
        [(21, 21), (29, 29)],
        [(18, 25), (32, 25)],
    ),
    "hidden": (
        f'<g style="display:none"><text>A</text></g><g visibility="hidden"><rect {WHOLE}/><text>B</text>'
        f'<rect {BOX} fill="red" visibility="visible"/></g><text> </text>',
        [(5, 5)],
        [(20, 20)],
    ),
    "clip": (
        f'<clipPath id="a" transform="translate(5)"><path {RING} clip-rule="evenodd"/></clipPath>'
        f'<rect {WHOLE} clip-path="url(#a)" transform="translate(0 5)"/>',
        [(33, 33)],
        [(3, 20), (20, 20), (20, 3)],
    ),
    "clip of two": (
        f'<clipPath id="a"><rect {BOX}/><rect x="20" {BOX}/></clipPath><rect {WHOLE} clip-path="url(#a)"/>',
        [(5, 5), (25, 5)],
        [(15, 5)],
    ),
    "clipped clip": (
        f'<clipPath id="b"><rect x="5" {BOX}/></clipPath><clipPath id="a" clip-path="url(#b)"><rect {BOX}/></clipPath>'
        f'<rect {WHOLE} clip-path="url(#a)"/>',
        [(7, 5)],
        [(3, 5), (12, 5)],
    ),
    "swatch": (
        '<linearGradient id="a"><stop style="stop-color:red"/></linearGradient><linearGradient id="b" href="#a"/>'
        f'<rect {BOX} fill="url(#b)"/><rect x="20" {BOX} fill="url(#gone) red"/><rect y="20" {BOX} fill="url(#gone)"/>',
        [(5, 5), (25, 5)],
        [(5, 25)],
    ),
    "unused": (
        '<title>A</title><metadata><x:y xmlns:x="x"><text>A</text></x:y></metadata><defs><filter id="f"/>'
        f'<pattern id="p"><image href="a.png"/></pattern></defs><rect {BOX} fill="red"/>',
        [(5, 5)],
        [(20, 20)],
    ),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_what_is_drawn(svg, printed, name):
    body, painted, clear = DRAWINGS[name]
    svg(body)
    (page,) = printed()
    assert [page.colour_at(*point) for point in painted + clear] == [RED] * len(painted) + [YELLOW] * len(clear)


@pytest.mark.parametrize(
    ("root", "painted", "clear"),
    [
        ('width="20" height="20"', (18, 18), (22, 22)),
        ('width="100%" height="100%" viewBox="-10 -10 20 20"', (22, 22), (18, 18)),
        ('width="1em" viewBox="0,0,20,20"', (18, 18), (22, 22)),
        ('width="1in" height="25.4mm" viewBox="0 0 10 20"', (28, 18), (8, 18)),
        ('width="9" height="9" viewBox="0 0 10 20" preserveAspectRatio="xMaxYMin"', (38, 18), (18, 18)),
        ('width="9" height="9" viewBox="0 0 10 20" preserveAspectRatio="none"', (38, 18), (38, 22)),
        ('width="9" height="9" viewBox="0 0 20 40" preserveAspectRatio="xMinYMin slice"', (18, 18), (22, 18)),
    ],
)
def test_the_view_box_is_fitted_to_the_size(svg, printed, root, painted, clear):
    svg(f'<rect {BOX} fill="red"/>', root)
    (page,) = printed()
    assert (page.colour_at(*painted), page.colour_at(*clear)) == (RED, YELLOW)


def test_as_illustrator_saves_it(write, printed):
    text = f"""<?xml version="1.0" encoding="utf-16"?><!-- Ø -->
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#FF0000;">]>
        <svg xmlns="&ns_svg;" viewBox="0 0 40 40" style="enable-background:new 0 0 40 40;" xml:space="preserve">
        <switch><foreignObject requiredExtensions="x"><a/></foreignObject>
        <g><rect {BOX} style="&st0;"/></g></switch></svg>"""
    write("a.svg", text, "utf-16")
    assert printed()[0].colour_at(5, 5) == RED


def test_a_group_fades_as_one(svg, printed):
    pair = f'<rect {BOX}/><rect x="5" {BOX}/>'
    svg(f'<g opacity=".5">{pair}</g><g fill-opacity="50%" transform="translate(0 20)">{pair}</g>')
    (page,) = printed()
    reds = [page.colour_at(*point)[0] for point in ((2, 5), (7, 5), (2, 25), (7, 25))]
    assert reds == pytest.approx([128, 128, 128, 64], abs=2)


def test_nothing_shows_outside_the_view_box_or_the_window(svg, printed):
    svg('<circle r="500" fill="red"/>', 'viewBox="0 0 40 10"')
    assert [printed()[0].colour_at(20, y) for y in (9, 11)] == [RED, YELLOW]
    (page,) = printed("{image: a.svg, scale: fill, width: 20mm, height: 30mm}")
    assert [page.colour_at(x, 29) for x in (19, 21)] == [RED, YELLOW]


def test_one_form_takes_each_texts_colour(svg, printed):
    svg('<path d="M0 20H40" stroke="currentColor" stroke-width="40"/>')
    pdf = printed(", ".join(f"{{image: a.svg, height: 9mm, style: {{colour: {name}}}}}" for name in ("red", "blue")))
    assert [pdf[0].colour_at(4, y) for y in (4, 16)] == [RED, BLUE]
    assert len(pdf.objects(Subtype="/Form")) == 1


def test_grey_ink(svg, printed):
    svg(HALVES)
    (page,) = printed("{image: a.svg, style: {colour: blue}}", "--ink grey")
    assert [page.colour_at(x, 20) for x in (10, 30)] == [(76,) * 3, (29,) * 3]


def test_a_backdrop(svg, build, layout):
    svg(HALVES)
    (page,) = build(layout("piece: {size: 40x20mm, backdrop: a.svg}\nfront: []") + " --paper piece")
    assert [page.colour_at(x, 19) for x in (1, 39)] == [RED, INK]


def test_a_fine_logo_is_stored_once_and_gives_no_warning(svg, build):
    svg('<path d="M0 0L1 1" stroke="red" stroke-width=".0001"/>', 'viewBox="0 0 1 1"')
    pdf = build("board score-sheet --set logo=a.svg --set cover=yes --copies 3 --strict")
    assert len([form for form in pdf.objects(Subtype="/Form") if "/Matrix" in form]) == 1


def test_a_cell_names_one(svg, write, printed):
    for colour in ("red", "blue"):
        svg(f'<circle r="99" fill="{colour}"/>', name=f"{colour}.svg")
    write("cards.csv", "art\nred.svg\nblue.svg\n")
    pdf = printed("{image: $art}", "--data cards.csv", "parameters: {art: {type: file}}")
    assert [page.colour_at(20, 20) for page in pdf] == [RED, BLUE]


def test_its_libraries_wait_for_an_svg():
    script = "import sys, printgen.elements.image; print({'fontTools', 'tinycss2'} & {*sys.modules})"
    result = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True)
    assert result.stdout.strip() == b"set()"
