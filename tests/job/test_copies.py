"""Copies share work, and each still prints what its own row says."""

import random

import pytest
from PIL import Image
from reading import box_of

PARAMETERS = """
parameters:
  name: ""
  words: ""
  rarity: {default: common, choices: [common, rare, epic]}
  size: {default: 10pt, type: length}
  count: {default: 1, min: 0, max: 3}
  shade: black
  art: {type: file}
  kind: plain
colours: {own: {by: rarity, common: gray, else: red}}
texts: {greeting: "Hi **$name**", rank: {by: rarity, common: C, rare: R $name, epic: E $count}}
parts:
  plain: [{text: $given, when: {given: given}}]
  fancy: [{label: "* $given *", style: {colour: own}}]
"""
ELEMENTS = [
    "{label: $name}",
    "{text: $words}",
    "{text: $name and $words, align: right}",
    "{text: Rare, when: {rarity: rare}}",
    "{text: Named, when: {name: given}}",
    "{text: Is Bo, when: {name: Bo}}",
    "{text: Same, when: {name: $words}}",
    "{text: Many, when: {count: {min: 2}}}",
    "{text: $greeting}",
    "{label: $rank}",
    "{text: Sized, style: {size: $size}}",
    "{text: Tinted, style: {colour: own}}",
    "{text: Shaded $name, style: {colour: $shade}}",
    "{text: Star $item $name, repeat: $count}",
    "{text: $item, repeat: [$name, $words]}",
    "{text: $a, repeat: {by: rarity, common: [a: $name], else: [a: X, a: $words]}}",
    "{part: $kind, with: {given: $name}}",
    "{part: plain, with: {given: {by: rarity, rare: $words, else: ''}}}",
    "{field: $name, value: $words}",
    "{list: [$name, $words]}",
    "{image: $art, height: 8mm, when: {art: given}}",
    "{grid: {columns: 2, rows: 1, cell: 12mm, cells: [{at: A1, text: $name}]}}",
    "{table: {columns: [fill, fill], rows: [[$name, {content: [$words]}]]}}",
    "{text: $words, width: auto, border: 0.5pt, padding: 1mm}",
]
CELLS = {
    "name": ["", "Bo", "Ida", "Åse"],
    "words": ["", "Bo", "two words", "several words that wrap onto a second line of this card"],
    "rarity": ["", "rare", "epic"],
    "size": ["", "8pt", "14pt"],
    "count": ["", "0", "2"],
    "shade": ["", "blue"],
    "art": ["", "red.png", "blue.png"],
    "kind": ["", "fancy"],
}


def element(chance, depth):
    if depth == 0 or chance.random() < 0.6:
        return chance.choice(ELEMENTS)
    children = ", ".join(element(chance, depth - 1) for _ in range(2))
    return f"{{{chance.choice(['row', 'column', 'flow', 'group'])}: [{children}]}}"


def marks(page):
    """What is drawn, and apart from that its measures, which may differ by rounding."""
    chars = sorted(page.chars, key=lambda char: (char["text"], round(char["top"] / 3), char["x0"]))
    things = [(char["text"], char["fontname"].partition("+")[2], char["non_stroking_color"]) for char in chars]
    things += [image["stream"].get_data() for image in page.parsed.images]
    return things, [side for thing in (*chars, *page.shapes, *page.parsed.images) for side in box_of(thing)]


@pytest.mark.parametrize("seed", range(30))
def test_every_page_of_a_roster_equals_its_row_built_alone(build, layout, write, seed):
    chance = random.Random(seed)
    for colour in ("red", "blue"):
        Image.new("RGB", (99, 99), colour).save(f"{colour}.png")
    front = ", ".join(element(chance, 2) for _ in range(chance.randint(1, 4)))
    name = layout(f"{PARAMETERS}piece: {{size: 360x200mm}}\nfront: [Card, {front}]")
    row, rows = {key: chance.choice(cells) for key, cells in CELLS.items()}, []
    # Each row differs from the last in one cell, which is what a cache is likeliest to miss.
    for key in chance.sample(list(CELLS) * 2, 10):
        row[key] = chance.choice([cell for cell in CELLS[key] if cell != row[key]])
        rows.append(";".join([*row.values(), "1"]))

    def pages(lines):
        roster = write("rows.csv", "\n".join([";".join([*CELLS, "copies"]), *lines]))
        return [marks(page) for page in build(f"{name} --data {roster} --paper piece")]

    for line, (things, measures) in zip(rows, pages(rows), strict=True):
        assert pages([line]) == [(things, pytest.approx(measures, abs=0.02))]


@pytest.mark.parametrize(
    ("test", "cells"), [("{rarity: rare}", "rare common rare"), ("{rarity: given}", "rare - rare")]
)
def test_each_row_decides_its_own_when(build, layout, write, test, cells):
    name = layout(f"parameters: {{rarity: ''}}\nfront: [Card, {{text: Rare, when: {test}}}]")
    write("rows.csv", "rarity;copies\n" + "".join(f"{cell.strip('-')};1\n" for cell in cells.split()))
    assert [page.text for page in build(f"{name} --data rows.csv")] == ["Card Rare", "Card", "Card Rare"]


def test_what_all_cards_share_is_stored_once(build, layout, write):
    name = layout("""
        parameters: {words: ""}
        piece: {size: 63x88mm}
        front: [{text: $words, height: 10mm}, grid: {columns: 12, rows: 12, lattice: hex}]
        back: [grid: {columns: 9, rows: 9, lattice: dots}]
    """)
    write("rows.csv", "words\n" + "".join(f"Card {number}\n" for number in range(90)))
    pdf = build(f"{name} --data rows.csv")
    streams = [*pdf.objects(Subtype="/Form"), *(page["/Contents"] for page in pdf.reader.pages)]
    assert sum(len(stream.get_data()) > 5000 for stream in streams) == 2
    assert "Card 89" in pdf[-2].text


def test_a_value_that_is_both_printed_and_measured(build, layout, write):
    name = layout("""
        parameters: {size: 10pt}
        parts: {both: [{label: $value, style: {size: $value}}]}
        front: [{part: both, with: {value: $size}}]
    """)
    pages = build(f"{name} --data " + write("rows.csv", "size\n10pt\n20pt"))
    assert [(page.text, round(page.chars[0]["size"])) for page in pages] == [("10pt", 10), ("20pt", 20)]


def test_nested_auto_widths_stay_within_the_effort_limit(build, layout):
    element = "Word"
    for _ in range(22):
        element = f"{{column: [{element}], width: auto, padding: 1mm}}"
    assert build(layout(f"front: [{element}]")).text == "Word"


@pytest.mark.parametrize("hugging", ["label: $cost", "column: [label: $cost]"])
def test_a_label_that_hugs_its_words_does_so_in_every_row(build, layout, write, hugging):
    layout(f"parameters: {{name: '', cost: ''}}\nfront: [row: [label: $name, {{{hugging}, width: auto, border: 1pt}}]]")
    roster = build("mine.yaml --data " + write("a.csv", "name,cost\nSloop,3\nBrig,1200\n"))
    alone = build("mine.yaml --set name=Brig --set cost=1200")
    assert roster[1].picture().tobytes() == alone[0].picture().tobytes()
