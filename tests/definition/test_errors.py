"""Mistakes in layout files, and layout files as editors save them."""

import pytest
from PIL import Image

CLEAN = "format: 1\npiece: {size: A5, margin: 12.5mm}\nfront:\n  - text: Blåbær – én\n    height: 12.5mm\n"


def test_a_typo_shows_its_place_and_a_suggestion(refused, layout):
    assert refused(layout("front:\n  - grid: {colums: 7, rows: 6}")).splitlines() == [
        'error: unknown key "colums" in grid',
        "  mine.yaml:3:12",
        "  3 |   - grid: {colums: 7, rows: 6}",
        "    |            ^^^^^^",
        '  hint: did you mean "columns"?',
    ]


@pytest.mark.parametrize("command", ["check", "build"])
def test_all_mistakes_come_in_one_go(run, layout, folder, command):
    name = layout("""
        titel: Mine
        parameters: {size: {default: small, choices: [small, large]}}
        front:
          - {text: Hello, style: headng}
          - {text: $sise, height: 12}
          - {gird: {columns: 2, rows: 2}, when: {size: large}}
    """)
    result = run(f"{command} {name}")
    places = [line.strip() for line in result.stderr.splitlines() if line.startswith("  mine.yaml:")]
    assert places == [f"mine.yaml:{spot}" for spot in ("2:1", "5:26", "6:12", "6:27", "7:6")]
    assert result.stderr.count("hint:") == 5
    assert result.exit_code == 1
    assert not (folder / "output").exists()


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("front:\n\t- Hello", 3, "indented with a tab"),
        ("front:\n\xa0 - Hello", 3, "no-break space"),
        ("front:\xa0[A]", 2, "no-break space"),
        ("front: [A]\nfront: [B]", 3, 'the key "front" is repeated'),
        ("front:\n  - {text: A, height: 12}", 3, "write 12mm"),
        ("front:\n  - {text: A, style: {size: 72}}", 3, "write 72pt"),
        ("front:\n  - {text: A, height: 12px}", 3, 'unknown unit "px"'),
        ("front:\n  - {text: A, bold: yes}", 3, "style: {bold: ...}"),
        ("front:\n  - {text: A, style: {font: Arial}}", 3, ".otf file"),
        ("front:\n  - cut-line", 3, '"- cut-line: "'),
        ("front:\n  - text:Hello", 3, '"- text: "'),
        ("front:\n  - space: 10mm", 3, "space: {height: ...}"),
        ("front:\n  - {shape: star, fill: #ffcc00}\n  - Next\n  - text: Last", 3, 'write "#ffcc00" in quotes'),
        ("front:\n  - shape: star\n    fill: #ffcc00", 4, "# begins a comment"),
        ("front:\n  - text: “Aim: win”", 3, "curly quotes"),
        ("front:\n  - {text: Red, green and blue}", 3, "text with a comma in quotes"),
        ("front:\n  - text: A\n    grid: {columns: 1, rows: 1}", 4, "two elements in one item"),
        ("parameters:\n  first name: Bo\nfront: [A]", 3, "first-name"),
        ("front:\n  - Costs $five", 3, "write $$"),
        ("front:\n  - part: header", 3, 'unknown part "header"'),
        ("front:\n  - {column: [A], narrow: 5mm}", 3, "go together"),
        ("front:\n  - grid: {columns: 2, rows: 2, cells: [at: C1]}", 3, "outside the grid"),
        ("front:\n  - {text: Far too much for so little room, width: 15mm, height: 5mm}", 3, "text does not fit"),
        ("front:\n  - {text: Unbreakable, width: 5mm}", 3, 'the word "Unbreakable"'),
        ("front:\n  - grid: {columns: 30, rows: 2, cell: 1cm}", 3, "grid does not fit"),
        ("front:\n  - Smile 😀", 3, "U+1F600 GRINNING FACE"),
    ],
)
def test_a_message_names_the_line_and_the_cause(refused, layout, text, line, message):
    said = refused(layout(text))
    assert message in said
    assert f"mine.yaml:{line}:" in said
    assert "warning" not in said


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "is empty"), ("front: [A]", '"format: 1"'), ("format: 2\nfront: [A]", "upgrade"), ("format: 1", "nothing")],
)
def test_files_that_are_no_layout(refused, write, text, message):
    assert message in refused(write("mine.yaml", text))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "cp1252"),
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.replace("5mm", "5 mm"), "utf-8"),
        (CLEAN.replace("12.5", "12,5"), "utf-8"),
        (CLEAN.replace("A5", "a5").replace("mm", "MM"), "utf-8"),
        (CLEAN.replace("å", "a\u030a"), "utf-8"),
    ],
)
def test_files_as_editors_save_them(build, write, text, encoding):
    assert build(write("mine.yaml", text, encoding)).data == build(write("mine.yaml", CLEAN)).data


def test_text_stays_text(build, layout):
    pdf = build(layout('front:\n  - no\n  - 1:30\n  - 007\n  - "space"\n  - 1.50\n  - <b>$$5 & more</b>'))
    assert pdf.text == "no 1:30 007 space 1.50 <b>$5 & more</b>"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("piece: {background: tint}\nfront: [Hello]", "of the paper's edge"),
        ("front: [{text: Hello, style: {size: 6pt}}]", "text is 6.0 pt"),
        ("front: [{text: Hello, zoom: 50%}]", "text is 5.0 pt"),
        ("front: [{shape: line, line: 0.1pt}]", "hairline"),
        ("front: [{image: small.png, width: 1in}]", "100 dpi"),
        ("languages: [da, en]\nfront: [text: {en: Hello}]", "missing translation"),
        ("front:\n  - Table #1", "begins a comment"),
    ],
)
def test_preflight_warns_and_strict_fails(run, layout, text, message):
    Image.new("RGB", (100, 100)).save("small.png")
    lenient, strict = (run(f"check {layout(text)} {option}") for option in ("", "--strict"))
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert message in lenient.stderr


def test_a_built_in_part_is_not_named_by_its_installed_path(refused, layout):
    text = "use: [four-in-a-row]\npiece: {size: 40x20mm}\nfront: [part: instructions]"
    assert "\n  built-in four-in-a-row.yaml:" in refused(layout(text))


def test_a_row_is_blamed_only_for_its_own_faults(refused, layout, write):
    write("words.csv", "word\nShort\n" + "Long" * 30)
    text = "parameters: {word: }\npiece: {size: A6}\nfront: [text: $word]"
    assert "words.csv, row 3" in refused(f"{layout(text)} --data words.csv")
    assert "words.csv" not in refused(f"{layout(text.replace('A6', 'A3'))} --data words.csv")


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [("```yaml\n", "```\n", 1), ("", "```\n", 3), ("~~~\n", "~~~\n", 1), ("Here it is:\n\n```\n", "```\nEnjoy", 3)],
)
def test_a_markdown_fence_is_named(refused, write, before, after, line):
    message = refused(write("a.yaml", f"{before}format: 1\nfront: [Hello]\n{after}"))
    assert "Markdown fence" in message
    assert f"a.yaml:{line}:" in message
