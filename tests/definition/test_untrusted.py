"""A layout from a stranger reads nothing outside its folder, and stays within the limits."""

import random
import re
from pathlib import Path

import pytest
from files import link
from PIL import Image

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
PARTS = "".join(f"  p{n}: [part: p{n + 1}, part: p{n + 1}]\n" for n in range(18))
TEXTS = "".join(f"  t{n}: $t{n + 1} $t{n + 1} $t{n + 1}\n" for n in range(18))
REFUSED = {
    "part": ("front: [part: a]\nparts: {a: [part: b], b: [part: a]}", "includes itself"),
    "text": ("front: [$a]\ntexts: {a: more $a}", "includes itself"),
    "use": ("use: [loop.yaml]\nfront: [A]", "uses itself"),
    "aliases": (ALIASES, "limit of 50,000 values"),
    "parts": (f"front: [part: p0]\nparts:\n{PARTS}  p18: [A]", "over the limit"),
    "texts": (f"front: [$t0]\ntexts:\n{TEXTS}  t18: A", "over the limit"),
    "size": ("front: [A]\n" + "# padding\n" * 100_001, "limit of 1 MB"),
    "nesting": ("front: " + "[" * 51 + "]" * 51, "deeper than the limit of 50"),
    "deep nesting": ("front: " + "[" * 100_000, "deeper than the limit of 50"),
    "grid": ("front: [grid: {columns: 1001, rows: 2}]", "limit of 1,000"),
    "dots": ("front: [grid: {columns: 1000, rows: 1000, lattice: dots}]", "limit of 20,000"),
    "repeat": ("front: [{text: A, repeat: 1001}]", "limit of 1,000"),
    "range": ("front: [{text: A, repeat: {from: 1, to: 999999999}}]", "limit of 1,000"),
    "picks": ("front: [{repeat: 200, group: [{space: , repeat: {from: 1, to: 10000, pick: 1}}]}]", "over the limit"),
    "codes": (f"front: [{{qr: {'x' * 900}$item, width: 40mm, at: [0%, 0%], repeat: 1000}}]", "marks to set"),
    "zero": ("piece: {size: 0x10mm}\nfront: [A]", "zero or negative"),
    "negative": ("front: [{text: A, width: -5mm}]", "zero or negative"),
    "infinite": ("front: [{text: A, width: .inf}]", "finite number"),
    "exponent": ("front: [{text: A, style: {size: 1e999pt}}]", "finite number"),
    "tag": ("front: [!!python/name:len A]", "tags have no meaning"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_limits(refused, layout, write, name):
    write("loop.yaml", "format: 1\nuse: [loop.yaml]")
    text, message = REFUSED[name]
    assert message in refused(layout(text))


def test_an_image_over_100_megapixels(refused, layout):
    Image.new("1", (10_001, 10_000)).save("huge.png")
    assert "100 megapixels" in refused(layout("front: [image: huge.png]"))


@pytest.mark.parametrize(
    "text",
    [
        "front: [image: PATH]",
        "front: [verbatim: PATH]",
        "piece: {backdrop: PATH}\nfront: [A]",
        "fonts: {own: PATH}\nfront: [A]",
        "icons: {own: PATH}\nfront: [A]",
        "use: [PATH]\nfront: [A]",
        "translations: [PATH]\nfront: [A]",
        "parameters: {logo: {type: file, default: PATH}}\nfront: [image: $logo]",
        "parameters: {logo: PATH}\nfront: [image: $logo]",
    ],
)
@pytest.mark.parametrize("path", ["../outside.png", "..\\outside.png", "ABSOLUTE", "link.png"])
def test_files_outside_the_folder_are_not_read(refused, layout, folder, text, path):
    outside = folder.parent / "outside.png"
    Image.new("RGB", (9, 9)).save(outside)
    if path == "link.png":
        link(path, outside)
    named = text.replace("PATH", f"'{path}'".replace("ABSOLUTE", str(outside)))
    assert "is not a file in the folder" in refused(layout(named))


def test_control_codes_do_not_reach_the_terminal(refused, layout):
    assert "\x07" not in refused(layout('front: [{"be\\all": 1}]'))


SPLINTERS = ["", "0", "-1", "1mm", "999", "900mm", "[]", "{}", "yes", "$title", "$$", "fill", "auto", "100%", "[1, 2]"]


def mutated(text, chance):
    lines = text.splitlines()
    index = chance.choice([index for index, line in enumerate(lines) if line.strip() and "#" not in line])
    words = list(re.finditer(r"[\w$%.-]+", lines[index]))
    way = chance.randrange(10)
    if way == 0 or not words:
        del lines[index]
    elif way == 1:
        lines.insert(index, chance.choice(lines))
    elif way == 2:
        spot = chance.randrange(len(lines[index]))
        lines[index] = lines[index][:spot] + chance.choice("\t:-[]{}\"'*&!|# ") + lines[index][spot:]
    else:
        word = chance.choice(words[1::2] or words)
        other = chance.choice(SPLINTERS if way < 8 else re.findall(r"[\w$%.-]+", text))
        lines[index] = lines[index][: word.start()] + other + lines[index][word.end() :]
    return "\n".join(lines)


@pytest.mark.parametrize(
    "name", ["board", "board-slip", "score-sheet", "bonus-cards", "tile-rules", "tile-set", "calibration"]
)
def test_a_mutated_built_in_gives_a_pdf_or_a_clear_error(run, write, name):
    run(f"new {name} copy.yaml")
    text, chance, outcomes = Path("copy.yaml").read_text(encoding="utf-8"), random.Random(name), set()
    for _ in range(30):
        result = run(f"build {write('mine.yaml', mutated(text, chance))} -o -")
        outcomes.add(result.exit_code == 0)
        if result.exit_code:
            assert re.search("^error: .+", result.stderr, re.MULTILINE)
            assert "hint: " in result.stderr
        else:
            assert result.stdout_bytes.startswith(b"%PDF")
    assert outcomes == {True, False}


def test_the_effort_of_trials_has_a_limit(refused, layout):
    element = "{grid: {columns: 140, rows: 140, lattice: dots}, zoom: [100%, 1000%]}"
    assert "words, cells and marks to set" in refused(layout(f"front: [{element}]"))


PATHS = """format: 1
front:
  - {path: [[5%, 9mm], [50%, 20mm], [90%, 9mm]], smooth: 5mm, start: dot, end: arrow, pattern: fold, line: 2pt}
  - {path: [[20mm, 9mm], [50mm, 20mm], [20mm, 30mm]], closed: yes, fill: tint, line-colour: red}
  - grid:
      lattice: crossings
      columns: 4
      rows: 3
      column-labels: [G, H, J, K]
      row-labels: numbers
      by-labels: yes
      chequer: [white, tint, silver]
      numbering: {start: bottom-left, snake: yes, place: top-right, style: small}
      cells: [{at: [G1:H1, 7], mark: disc, fill: white, text: a}]
      paths:
        - {path: [1, J2, 12], smooth: yes, band: [20%, 3mm, 0%], rungs: 25%, fill: gold, start: head}
"""


CARDS = """format: 1
parameters:
  rules: {type: markup, default: "**Swift** *and* {fire} \\\\{ *"}
icons: {fire: fire.png}
piece: {size: 60x80mm, radius: 4mm, margin: 0, background: tint}
front:
  - {image: fire.png, scale: fill, height: 12mm, radius: round}
  - {text: $rules, shrink: yes, height: 9mm, padding: 2mm, background: white, radius: 2mm}
  - {label: "{fire} *${number:000}*", style: {markup: yes}, align: centre}
  - {label: "${item:00}", repeat: {from: 31, to: 60, pick: 2}}
  - {label: $name, repeat: {from: [{name: Ace}, {name: King}], pick: 1}}
  - {qr: $number, width: 15mm, align: centre}
"""


@pytest.mark.parametrize(("text", "options"), [(PATHS, ""), (CARDS, "--copies 2 --bleed 2mm")], ids=["paths", "cards"])
def test_a_mutated_design_gives_a_pdf_or_a_clear_error(run, build, write, text, options):
    Image.new("RGB", (600, 600), "red").save("fire.png")
    build(f"{write('mine.yaml', text)} {options}")
    chance, outcomes = random.Random(text), set()
    for _ in range(150):
        result = run(f"build {write('mine.yaml', mutated(text, chance))} {options} -o -")
        outcomes.add(result.exit_code == 0)
        assert "hint: " in result.stderr if result.exit_code else result.stdout_bytes.startswith(b"%PDF")
    assert outcomes == {True, False}


@pytest.mark.parametrize("text", ["{" * 500_000, "'" + "${" * 250_000 + "'"], ids=["braces", "placeholders"])
def test_a_heap_of_braces_is_refused(refused, layout, text):
    assert "the limit" in refused(layout(f"front:\n  - text: {text}"))


def test_parts_may_nest_deeper_than_a_file(build, refused, layout):
    def nested(count):
        parts = "".join(f"  p{level}: [column: [part: p{level + 1}]]\n" for level in range(count))
        return layout(f"front: [part: p0]\nparts:\n{parts}  p{count}: [Deep]")

    assert build(nested(14)).text == "Deep"
    assert "deeper than the limit of 64" in refused(nested(40))
