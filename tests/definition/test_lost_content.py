"""A layout never loses content in silence."""

import math

import openpyxl
import pytest


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("front: [One]\npieces: [front: [Two]]", "this front is never printed"),
        ("piece: {back: [One]}\npieces: [{front: [Two], back: [Three]}]", "this back is never printed"),
        ("piece: {front: [One]}\nfront: [Two]", "this front is never printed"),
        ("front: [grid: {columns: 4, rows: 4, cells: [{at: A1:B2, text: One}, {at: B2, text: Two}]}]", "in B2"),
        ("front: [{text: Hello, border: 10mm}]", "the border covers some of the text"),
    ],
)
def test_what_is_lost_gets_a_warning_with_its_line(run, layout, text, message):
    result = run(f"check {layout(text)} --strict")
    assert result.exit_code == 1
    assert message in result.stderr
    assert "mine.yaml:2:" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "front: [One]\npieces: [front: [Two], size: A6]",
        "front: [grid: {columns: 4, rows: 4, cells: [{at: A1:B2, fill: tint}, {at: B2, text: Two}]}]",
        "front: [{text: Hello, border: 1.2pt}]",
        "front: [{text: Hello, border: 10mm, padding: 10mm}]",
        "front: [{text: Hello, border: 3mm, height: 30mm, align: centre, valign: middle}]",
        "parameters: {x: {default: no, type: yes-no}}\nfront: [Hello, {by: x, yes: More}]",
        "parameters: {x: common}\nfront: [{text: A, when: {x: rare}}, {text: B, when: {x: epic}}, Card]",
    ],
)
def test_what_prints_rightly_gets_no_message(build, layout, text):
    assert len(build(f"{layout(text)} --strict").notes.splitlines()) == 1


def test_a_value_that_no_alternative_provides_for(build, layout):
    name = layout("""
        parameters: {players: {default: 4, min: 2, max: 6}}
        front: [Title, {text: Wide, when: {players: [3, 4]}}, {text: Tall, when: {players: 2}}]
    """)
    assert 'warning: players is "5", which no `when` here provides for' in build(f"{name} --set players=5").notes
    assert "warning" not in build(f"{name} --set players=2").notes


@pytest.mark.parametrize("use", ["{by: n, 1: One}", "$word", "{field: Name, value: {by: n, 1: One}}"])
def test_a_lookup_with_no_answer(build, layout, use):
    name = layout(f"parameters: {{n: 1}}\ntexts: {{word: {{by: n, 1: One}}}}\nfront: [Title, {use}]")
    assert 'has no answer for some value of "n"' in build(f"{name} --set n=2").notes
    assert "no answer" not in build(name).notes


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("front: [{text: $hp and $xp, repeat: [{hp: 3, xp: 5}]}]", "3 and 5"),
        ("front: [{text: $song by $by, repeat: [{song: Rain, by: Ida}]}]", "Rain by Ida"),
        ("front: [{text: $song, repeat: [{song: Rain, by: Ida}]}]", "Rain"),
        ("front: [{text: $en is $da, repeat: [{en: cat, da: kat}]}]", "cat is kat"),
        ("texts: {foes: [{id: 1, no: 2}]}\nfront: [{text: $id $no, repeat: $foes}]", "1 2"),
        ("front: [{text: $item, repeat: [{da: kat, en: cat}]}]", "cat"),
        ("parameters: {n: 2}\nfront: [{text: $item, repeat: [{by: n, 2: two}]}]", "two"),
    ],
)
def test_a_records_keys_are_names(build, layout, text, printed):
    assert build(f"{layout(text)} --lang en --strict").text == printed


def test_records_do_not_name_the_file(run, layout):
    assert "mine.en.pdf" in run("build " + layout("texts: {a: [{hp: 3}]}\nfront: [{text: $hp, repeat: $a}]")).stderr


@pytest.mark.parametrize("keys", ["width: 60mm, turn: 80", "width: 60mm, turn: 90", "height: 60mm, turn: 89"])
def test_a_freely_placed_line_keeps_its_length(build, layout, keys):
    line = f"{{shape: line, {keys}, at: [20mm, 50mm], align: centre, valign: middle}}"
    (page,) = build(layout(f"piece: {{size: 100x100mm, margin: 0mm}}\nfront: [{line}]") + " --paper piece")
    (drawn,) = page.lines()
    assert math.hypot(*drawn.size) == pytest.approx(60, abs=0.01)
    assert drawn.middle == pytest.approx((20, 50), abs=0.01)


@pytest.mark.parametrize("language", ["sv", "en"])
def test_a_blank_text_is_a_missing_translation(build, write, language):
    write("own.yaml", f"format: 1\nlanguage: {language}\ntexts:\n  four-goal:\n  four-three-players: ' '")
    pdf = build("board --lang own.yaml")
    assert "four of your own marks in a row" in pdf.text
    assert "With 3 players" in pdf.text
    assert f'the text "four-goal" is not given in "{language}"\n  own.yaml:4:3' in pdf.notes


def test_the_longest_length_is_within_the_limit(build, layout):
    (page,) = build(layout("piece: {size: 400x5080mm}\nfront: [A]") + " --paper piece")
    assert page.size == pytest.approx((400, 5080), abs=0.01)


def test_when_and_lookups_match_a_cell_as_shown_or_as_stored(build, layout):
    workbook = openpyxl.Workbook()
    for row in (["share"], [0.25], [0.251], [0.5]):
        workbook.active.append(row)
        workbook.active.cell(workbook.active.max_row, 1).number_format = "0%"
    workbook.save("rows.xlsx")
    name = layout("""
        parameters: {share: ""}
        front:
          - {text: shown, when: {share: 25%}}
          - {text: stored, when: {share: 0.25}}
          - {text: large, when: {share: {min: 0.4}}}
          - {by: share, 0.5: half, else: less}
    """)
    pages = build(f"{name} --data rows.xlsx")
    assert [page.text for page in pages] == ["shown stored less", "shown less", "large half"]


def test_a_value_that_nearly_matches_a_branch_is_noted_with_its_rows(build, layout, write):
    name = layout("""
        parameters: {name: Card, faction: Fire}
        piece: {size: 63x88mm, background: {by: faction, Fire: pink, Forest: lightgreen, Level 1: yellow}}
        front: [label: $name]
    """)
    write("deck.csv", "name,faction\nA,fire\nB,Forrest\nC,Neutral\nD,Level 2\nE,\nF,Forrest\n")
    notes = build(f"{name} --data deck.csv --strict").notes
    assert 'faction is "Forrest", for which this lookup has no answer (deck.csv, rows 3, 7)' in notes
    assert 'did you mean "Forest"?' in notes
    assert notes.count("no answer") == 1
