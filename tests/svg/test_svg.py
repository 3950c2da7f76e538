"""An SVG is untrusted, and is never drawn wrongly in silence."""

import random
import re
from pathlib import Path

import pytest
from reading import Pdf

BOX = 'width="9" height="9"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
LINE = 'd="M0 0H40" stroke="red"'


@pytest.fixture
def message(refused, layout):
    return lambda name: refused(layout(f"front: [image: {name}]"))


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (
            f'<radialGradient id="a" fx="2" spreadMethod="repeat">{STOPS}</radialGradient>'
            f"<g stroke=\"url('#a')\"><rect {BOX}/></g>",
            "a repeating gradient with its focus outside",
        ),
        (f'<pattern id="a"/><style>rect {{fill: url("#a")}}</style><rect {BOX}/>', "a pattern"),
        (f'<mask id="a"/><g mask="url(#a)"><rect {BOX}/></g>', "a mask"),
        (f'<filter id="a"/><rect {BOX} filter="url(#a)"/>', "a filter"),
        (f'<rect {BOX} style="filter: blur(2px)"/>', "a filter"),
        (f'<rect {BOX} style="mix-blend-mode: multiply"/>', "a blend mode"),
        ("<text><tspan>A</tspan></text>", "text"),
        ('<text visibility="hidden"><tspan visibility="visible">A</tspan></text>', "text"),
        ("<flowRoot><flowPara>A</flowPara></flowRoot>", "text"),
        (f'<image {BOX} xlink:href="data:image/png;base64,{"A" * 5000}"/>', "an embedded or linked image"),
        (f'<marker id="a"/><path {LINE} style="marker: url(#a)"/>', "a marker"),
        (f'<rect {BOX}><animate attributeName="x"/></rect>', "animation"),
        (f'<clipPath id="a"><rect {BOX}/><circle r="5"/></clipPath><rect {BOX} clip-path="url(#a)"/>', "a clip path"),
        (f'<rect {BOX} clip-path="circle(5px)"/>', '"clip-path: circle(5px)"'),
        (f'<path {LINE} vector-effect="non-scaling-stroke"/>', '"vector-effect: non-scaling-stroke"'),
        (f'<path {LINE} stroke-dasharray="1" pathLength="4"/>', '"pathLength"'),
        (f'<rect {BOX} opacity="0" style="animation: appear 1s forwards"/>', "animation"),
        (f'<rect {BOX} fill="none" style="-webkit-animation-name: appear"/>', "animation"),
        (f'<rect id="a" {BOX}/><defs><set href="#a" attributeName="x"/></defs>', "animation"),
        (f'<rect {BOX} display="none"><set attributeName="display" to="inline"/></rect>', "animation"),
        (f'<linearGradient id="a"><stop><set/></stop></linearGradient><rect {BOX} fill="url(#a)"/>', "animation"),
        (f'<rect {BOX} fill="none" style="all: initial"/>', '"all: initial"'),
        ('<style media="(max-width: 9px)">rect {fill: red}</style>', '"@media (max-width: 9px)"'),
        ("<style>@media not (prefers-color-scheme: dark) {rect {fill: red}}</style>", '"@media not'),
        ("<style>:is(rect, a:hover) {fill: red}</style>", '":is(rect, a:hover)'),
        ("<style>g > rect {fill: red}</style>", '"g > rect'),
        ("<style>@media print {rect {fill: red}}</style>", '"@media print"'),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_drawn_is_named(svg, message, body, named):
    said = message(svg(body))
    assert f"a.svg: it uses {named}" in said
    assert "PNG" in said


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ("", '<use href="b.svg#a"/>'),
        ("", f'<rect {BOX} fill="url(b.svg#a)"/>'),
        ("", '<style>@import "b.svg";</style>'),
        ('<?xml-stylesheet href="b.svg"?>', ""),
        ('<!DOCTYPE svg [<!ENTITY b SYSTEM "b.svg">]>', "&b;"),
        ('<!DOCTYPE svg [<!ENTITY % b SYSTEM "b.svg"> %b;]>', ""),
    ],
)
def test_it_reads_no_other_file(svg, message, before, body):
    svg(f'<rect id="a" {BOX}/>', name="b.svg")
    assert "a part of another file" in message(svg(body, before=before))


def test_entities_are_bounded(svg, message):
    assert "<!ENTITY b>" in message(svg("&b;", before='<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'))
    assert "limit of 5 MB" in message(svg("&a;" * 3000, before=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 3000}">]>'))


DOUBLING = "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(30))
TOO_MUCH = {
    "bytes": (" " * 5_000_000, "limit of 5 MB"),
    "nesting": ("<g>" * 100 + "</g>" * 100, "100 groups"),
    "layers": (f'<g opacity=".9"><rect {BOX}/>' * 22 + "</g>" * 22, "20 groups"),
    "elements": ("<g/>" * 20_000, "20,000 elements"),
    "uses": (f'<defs><g id="a0"/>{DOUBLING}</defs><use href="#a30"/>', "20,000 elements"),
    "a use of itself": ('<g id="a"><use href="#a"/></g>', "100 groups"),
    "a clip of itself": (f'<clipPath id="a" clip-path="url(#a)"/><rect {BOX} clip-path="url(#a)"/>', "100 groups"),
    "a gradient of itself": (f'<linearGradient id="a" href="#a"/><rect {BOX} fill="url(#a)"/>', "100 groups"),
    "stops": (
        f'<linearGradient id="a" x2="3e-5" spreadMethod="repeat">{STOPS}</linearGradient><rect {BOX} fill="url(#a)"/>',
        "50,000 colours in gradients",
    ),
    "points": (f'<polygon points="{"1 2 " * 200_001}"/>', "200,000 points"),
    "points used again": (f'<path id="a" d="M{"1 2 " * 5000}"/>' + '<use href="#a"/>' * 40, "200,000 points"),
    "dashes": ('<path d="M0 0H4000" stroke="red" stroke-dasharray=".001"/>', "200,000 points and dashes"),
    "styles": (f"<style>{' ' * 1_000_001}</style>", "too many styles"),
    "rules": (f"<style>{'*{fill:red}' * 1000}</style>{'<g/>' * 1001}", "too many styles"),
    "selectors": (f"<style>{'a,' * 20_000}a {{fill:red}}</style>", "too many styles"),
    "brackets": (f'<g style="fill:{"(" * 5000}"/>', "100 groups"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_limits(svg, message, name):
    body, said = TOO_MUCH[name]
    assert said in message(svg(body))


FANNING_OUT = f'<defs><circle id="a0" r="9"/>{DOUBLING}</defs><use href="#a30"/>'
OVER_THE_COUNT = {
    "uses": FANNING_OUT,
    "uses in a clip": f'<clipPath id="c">{FANNING_OUT}</clipPath><rect {BOX} clip-path="url(#c)"/>',
    "lines": f'<path d="M0 0{"l1 1" * 200_000}"/>',
    "curves": f'<path d="M0 0t{"1 1 " * 67_000}"/>',
    "arcs": f'<path d="M0 0{"a1 1 0 101 0" * 34_000}"/>',
    "many paths": f'<path d="M0 0h{"1 " * 1000}"/>' * 200,
}


@pytest.mark.parametrize("name", OVER_THE_COUNT)
def test_too_much_is_refused_before_any_path_is_parsed(svg, message, monkeypatch, name):
    monkeypatch.delattr("printgen.svg.shapes.parse_path_data")
    assert "over an SVG's limit of 20" in message(svg(OVER_THE_COUNT[name]))


@pytest.mark.parametrize("hiding", ['display="none"', 'opacity="0"', 'requiredExtensions="x"'])
def test_what_is_hidden_does_not_count(svg, build, layout, hiding):
    svg(f"<g {hiding}>{FANNING_OUT}</g><rect {BOX}/>")
    assert build(layout("front: [image: a.svg]"))[0].ink()


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<circle r="NaN"/>', 'cannot be read: "NaN"'),
        ('<path d="M0 0L9 NaN"/>', "cannot be read"),
        ('<path d="M0 0L9"/>', "cannot be read"),
        (f'<rect {BOX} fill="reed"/>', 'cannot be read: "reed"'),
        (f'<rect {BOX} transform="spin(3)"/>', 'cannot be read: "spin(3)"'),
        ('<circle r="1em" style="font: large serif"/>', 'cannot be read: "large serif"'),
        ('<circle r="1e999"/>', "too large or too small"),
        (f'<rect {BOX} transform="{"scale(1e9)" * 50}"/>', "too large or too small"),
        ('<path d="M0 0A1e-300 1e-300 0 0 0 9 9"/>', "too large or too small"),
        ("\n\n<g>", "damaged at line 3"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_values(svg, message, body, said):
    assert said in message(svg(body))


@pytest.mark.parametrize("root", ["", 'width="0" height="9"', 'viewBox="0 0 9 0"', 'viewBox="0 0 1e9 1"', 'width="9"'])
def test_it_needs_a_size(svg, message, root):
    assert "no usable width and height" in message(svg("", root))


def test_other_xml_is_no_image(write, message):
    assert "no image that printgen reads" in message(write("a.svg", "<html/>"))


RICH = """<?xml version="1.0" encoding="utf-8"?><!DOCTYPE svg [<!ENTITY red "fill:#f00">]>
<svg width="40mm" height="30mm" viewBox="0 0 40 40" preserveAspectRatio="xMinYMax slice">
<style>g .a, #b { stroke: rgba(0, 0, 255, 0.5); stroke-width: 2px !important }</style>
<clipPath id="c" transform="scale(2)"><circle cx="9" cy="9" r="9"/></clipPath>
<linearGradient id="g"><stop stop-color="hsl(120, 50%, 50%)" stop-opacity="0.8"/></linearGradient>
<radialGradient id="r" href="#l" cx="0.4" r="0.3" fx="0.5" fr="0.1" gradientTransform="scale(1 2)"/>
<linearGradient id="l" x1="0.1" x2="60%" y2="1" spreadMethod="reflect"><stop offset="0.2" stop-color="red"/>
<stop offset="0.7" stop-opacity="0.5"/></linearGradient><circle r="8" fill="url(#l)" stroke="url(#r)"/>
<symbol id="s" viewBox="0 0 4 4"><rect x="1" width="50%" height="3" rx="1" style="&red;"/></symbol>
<g opacity="0.5" clip-path="url(#c)" transform="rotate(9 2 2) skewX(20) matrix(1 0 0 2 0 0)">
<path class="a" d="M 1 1 c 1 2 3 4 5 6 s 1 2 3 4 q 1 2 3 4 t 1 2 a 5 4 30 1 0 6 6 h 3 v 3 z" fill="url(#g)"
stroke-dasharray="2 0 1" stroke-dashoffset="1" stroke-linecap="round" stroke-miterlimit="3" fill-rule="evenodd"/>
<use href="#s" x="3" width="9" height="1em" font-size="9"/></g><ellipse id="b" rx="9" ry="4" fill="currentColor"/>
<polygon points="1 2 30 4 5 36"/><line x2="9" y2="9" stroke="red"/></svg>"""
ODD_NUMBERS = ["0", "-1", "1e9", "-1e9", "1e-9", "1e-200", "1e-320", "1e999", "NaN", "90", "100%", "", "\u0661"]


def mutated(chance):
    parts = re.findall(r"[\d.]+|[\w#-]+|\s+|.", RICH)
    numbers = [index for index, part in enumerate(parts) if part[0].isdigit()]
    words = [index for index, part in enumerate(parts) if part[0].isalpha() or part[0] == "#"]
    for _ in range(chance.randint(1, 3)):
        roll = chance.random()
        if roll < 0.65:
            parts[chance.choice(numbers)] = chance.choice(ODD_NUMBERS)
        elif roll < 0.9:
            parts[chance.choice(words)] = parts[chance.choice(words)]
        else:
            parts[chance.randrange(len(parts))] = chance.choice(["", *parts])
    return "".join(parts)


def test_a_mutated_file_is_drawn_or_refused(run, layout):
    chance, outcomes = random.Random(12), []
    line = "build --paper piece -o - " + layout("piece: {size: 40x40mm}\nfront: [image: a.svg]")
    for _ in range(300):
        Path("a.svg").write_text(mutated(chance), encoding="utf-8")
        result = run(line)
        outcomes.append(result.exit_code)
        if result.exit_code:
            assert "a.svg: it " in result.stderr and "hint:" in result.stderr
        else:
            for form in Pdf(result.stdout_bytes).objects(Subtype="/Form"):
                assert not re.search(rb"nan|inf|\de[-+]", form.get_data())
    assert min(outcomes.count(0), outcomes.count(1)) > 50
