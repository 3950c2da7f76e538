"""4 på stribe: its fields, its slip and its owner's terms."""

import math
import re
from pathlib import Path

import pytest
from pairs import every_pair
from PIL import Image
from reading import MM, Pdf, box_of, steps

NOTICE = "© 2000- Soran.dk"
# Our own words, in the form of the owner's slip.
ORIGINAL = """Prøveseddel til fire i række.
Indledning: Denne tekst har stavvefejl, <b>tegn</b> & $title, som skal blive stående.

Eksempel: (et lille billede)

Her kan man tegne
Her kan man tegne Her er der tegnet
Copyright: Prøvens vilkår står i dette afsnit.
Tre ved bordet: Et afsnit mere, så der er nok at sætte.
© 2000- Soran.dk"""


def fields(page):
    """The column widths, row heights and bounds of each 10×9 grid in a rounded border, from the left."""
    found = []
    for bounds in sorted(box_of(curve) for curve in page.parsed.curves if curve["width"] > 25 * MM):
        inside = [line for line in page.lines() if bounds.holds(*line.middle)]
        xs = sorted(line.left for line in inside if line.size[1] > bounds.size[1] - 0.1)
        ys = sorted(line.top for line in inside if line.size[0] > bounds.size[0] - 0.1)
        if (len(xs), len(ys)) == (9, 8):
            found.append((steps([bounds.left, *xs, bounds.right]), steps([bounds.top, *ys, bounds.bottom]), bounds))
    return found


def pictures(page):
    """Each figure with framed or looped marks, as rows of signs from the top. Such a mark is a capital."""
    shapes = [(box_of(curve), curve) for curve in page.parsed.curves if len(curve["pts"]) > 4]
    strokes = [line for line in page.lines() if 1 < min(line.size) < 4]
    loops = [line["pts"] for line in page.parsed.lines if line["linewidth"] > 2 * MM]
    looped = [((a + (c - a) * n / 3) / MM, (b + (d - b) * n / 3) / MM) for (a, b), (c, d) in loops for n in range(4)]
    found = []
    for border in sorted(box_of(curve) for curve in page.parsed.curves if len(curve["pts"]) == 4 and not curve["fill"]):
        uprights = [line for line in page.lines() if line.size[1] > border.size[1] - 0.1]
        columns = 1 + sum(border.holds(*line.middle) for line in uprights)
        cell = border.size[0] / columns
        rims = [box for box, _ in shapes if box.size[0] == pytest.approx(cell, abs=0.05)]
        rings = [box for box, _ in shapes if box.size[0] < 0.6 * cell]
        dark = [box for box in rings if border.holds(*box.middle) and max(page.colour_at(*box.middle)) < 128]
        rows = []
        for row in range(round(border.size[1] / cell)):
            rows.append("")
            for column in range(columns):
                middle = (border.left + (column + 0.5) * cell, border.top + (row + 0.5) * cell)
                cross, ring, rim = (any(box.holds(*middle) for box in boxes) for boxes in (strokes + dark, rings, rims))
                sign = "x" if cross else "o" if ring else "."
                rows[-1] += sign.upper() if rim or any(math.dist(middle, point) < 0.5 for point in looped) else sign
        if "".join(rows) != "".join(rows).lower() and len(rows) > 2:
            found.append(rows)
    return found


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize(("slip", "pages", "least"), [("attached", 1, 13), ("back", 2, 13), ("separate", 2, 13)])
def test_two_fields_of_square_empty_cells(build, language, slip, pages, least):
    pdf = build(f"board --lang {language} --set slip={slip}")
    assert len(pdf) == pages
    assert pdf[0].size == pytest.approx((297, 210), abs=0.01)
    assert len(fields(pdf[0])) == 2
    starts = sorted(pdf[0].find("Start"))
    for (widths, heights, bounds), start in zip(fields(pdf[0]), starts, strict=True):
        assert widths + heights == pytest.approx([widths[0]] * 19, abs=0.02)
        assert widths[0] >= least
        assert widths[0] == pytest.approx(fields(pdf[0])[0][0][0], abs=0.01)
        assert not any(bounds.holds(*box_of(thing).middle) for thing in pdf[0].chars)
        column = bounds.left + widths[0] / 2
        colours = [pdf[0].colour_at(column, bounds.top + (row + 0.5) * heights[0]) for row in range(9)]
        assert colours == [(255, 255, 255)] * 9
        assert bounds.left < start.left < bounds.left + 10
        assert bounds.bottom < start.top < bounds.bottom + 5
    assert pdf.preferences["/Duplex"] == ("/DuplexFlipShortEdge" if slip == "back" else "/Simplex")


def test_the_board_keeps_title_and_notice_when_the_slip_is_cut_off(build):
    (page,) = build("board")
    (cut,) = page.lines(dashed=True)
    above, below = (
        page.parsed.filter(lambda thing, side=side: (thing["top"] / MM < cut.top) == side).extract_text()
        for side in (True, False)
    )
    assert {"4", "på", "stribe", "(10x9)"} <= set(above.split())
    assert page.text.startswith("4 på stribe (10x9)")
    assert NOTICE in above
    assert "Ophavsret" in below
    assert NOTICE in below


def test_five_fields_are_numbered_over_three_sheets(build):
    pdf = build("board --lang en --set fields=5")
    assert [len(fields(page)) for page in pdf] == [2, 2, 1]
    assert all(f"Grid {number} First player Start in the bottom row Winner" in pdf.text for number in range(1, 6))


@pytest.mark.parametrize("options", ["", "--set fields=1", "--paper A5", "--set fields=3", "--set large-print=yes"])
def test_a_base_is_as_wide_as_its_grid(build, options):
    page = build(f"board --lang en {options}")[0]
    for (_, _, grid), word in zip(fields(page), sorted(page.find("Start")), strict=True):
        (base,) = {
            box_of(curve) for curve in page.parsed.curves if curve["stroke"] and box_of(curve).holds(*word.middle)
        }
        assert (base.left, base.right) == pytest.approx((grid.left, grid.right), abs=0.4)


def test_backs_give_two_more_fields(build):
    assert [len(fields(page)) for page in build("board --set backs=yes")] == [2, 2]


@pytest.mark.parametrize(
    "job",
    [
        "board",
        "board --set slip=back",
        "board --set slip=separate --set backs=yes",
        "board --set fields=5 --set slip=separate",
        "board --up 2",
        "board --poster 2x2",
        "board-slip",
        "board-slip --set large-print=yes --paper A5",
    ],
)
def test_no_job_drops_the_notice_or_the_slip(build, job):
    pdf = build(f"{job} --lang en")
    assert all(NOTICE in page.text for page in pdf if page.ink())
    for words in ("bottom row", "With 3 players", "must not touch", "several grids", "on paper", "paraphrased"):
        assert words in pdf.text


@pytest.mark.parametrize("language", ["da", "en"])
def test_three_slips_fit_on_letter(build, language):
    assert build(f"board-slip --paper Letter --lang {language}").text.count(NOTICE) == 3


@pytest.mark.parametrize("job", ["board --paper A5", "board-slip --set large-print=yes"])
def test_a_copy_has_every_arrangement_of_the_rules(run, build, job):
    name, options = job.split(" ", 1)
    run(f"new {name} mine.yaml")
    assert build(f"mine.yaml {options}").text == build(job).text


def test_slips_come_three_to_a_sheet_with_cut_guides(build):
    (page,) = build("board-slip")
    assert page.text.count(NOTICE) == 3
    assert sorted(line.top for line in page.lines(dashed=True)) == pytest.approx([99, 198], abs=0.01)


def test_the_example_has_four_crosses_and_ten_ticks(build, layout):
    (page,) = build(layout("use: [four-in-a-row]\nfront: [part: instructions]"))
    ticks = sorted(box_of(curve) for curve in page.parsed.curves if len(curve["pts"]) == 3 and not curve["fill"])
    step, lowest = ticks[1].left - ticks[0].left, max(tick.top for tick in ticks)
    assert [round((lowest - tick.top) / step) for tick in ticks] == [0, 1, 0, 1, 0, 0, 0, 2, 0, 0]
    left, right = ticks[0].left, ticks[-1].right
    assert sum(min(line.size) > 1 and left < line.left < right for line in page.lines()) == 4 * 2


def test_the_slip_ticks_the_ten_legal_moves(build):
    (page,) = build("board")
    bends = sorted(box_of(curve) for curve in page.parsed.curves if len(curve["pts"]) == 3 and not curve["fill"])
    ticks = [bend for bend in bends if bend.size[0] > 2]
    step, lowest = ticks[1].left - ticks[0].left, max(tick.top for tick in ticks)
    assert [round((lowest - tick.top) / step) for tick in ticks] == [0, 1, 0, 1, 0, 0, 0, 2, 0, 0]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_head_has_the_notice_and_a_box_with_a_ring_for_each_player(build, paper):
    (page,) = build(f"board --lang en --paper {paper} --strict")
    grid = fields(page)[0][2]
    assert min(box.bottom for box in page.find("©")) < grid.top
    shapes = [box_of(curve) for curve in page.parsed.curves if curve["stroke"]]
    assert len(page.find("Player")) == 3
    for caption in page.find("Player"):
        (box,) = (shape for shape in shapes if shape.holds(*caption.middle))
        (ring,) = (shape for shape in shapes if box.holds(*shape.middle) and shape != box)
        assert box.bottom < grid.top
        assert box.bottom - caption.bottom >= 6.4
        assert min(ring.size) >= 5.5


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize("options", ["--set tournament=yes", "--set names=Ann,Bo,Cy", "--set note=Klubvej"])
def test_cells_stay_at_13_mm_with_names_details_or_a_note(build, language, options):
    assert fields(build(f"board --lang {language} {options} --strict")[0])[0][0][0] >= 13


@pytest.mark.parametrize("paper", ["A4", "A5", "Letter"])
def test_the_plain_board_has_lines_for_the_players_and_the_winner(build, paper):
    text = build(f"board --lang en --paper {paper} --strict").text
    assert all(words in text for words in ("Player 1", "Player 3", "Winner"))


@pytest.mark.parametrize("job", ["board", "board-slip --copies 1 --up 3"])
def test_the_slip_shows_three_wins_and_which_two_marks_may_be_made(build, job):
    (page,) = build(f"{job} --lang en")
    assert pictures(page) == [
        ["....", "....", "oo.o", "XXXX"],
        [".X..", ".X..", ".Xo.", "oXo."],
        ["...X", "..Xo", ".Xox", "Xooo"],
        ["...", "..X", "X.o"],
        ["...", "...", "XXo"],
        ["...", "..X", ".Xo"],
    ]
    assert "Horizontal Vertical Diagonal" in page.text
    assert "Apart Side Corner" in page.text


@pytest.mark.parametrize(("counters", "strikes"), [("no", 1), ("yes", 0)])
def test_an_illegal_turn_is_struck_through_unless_it_has_counters(build, layout, counters, strikes):
    text = f'front: [{{position: "...\\n...\\n[x][x]o", shows: illegal, counters: {counters}}}]'
    (page,) = build(layout(text))
    assert sum(min(line.size) > 10 for line in page.lines()) == strikes


@pytest.mark.parametrize(
    ("picture", "shows", "message"),
    [
        ("x x x o x", "win", "one winner"),
        ("x x x x o o o o", "win", "one winner"),
        (". [x]\\n[x] o", "legal", "marks touch"),
        ("[x] o [x]", "illegal", "do not touch"),
        ("[x] . [o]", "legal", "two new marks of one player"),
        ("[x] . [x]", "moves", "in brackets"),
        ("[x . .", "moves", "not a square"),
    ],
)
def test_a_figure_that_breaks_the_rules_is_refused(refused, layout, picture, shows, message):
    assert message in refused(layout(f'front: [{{position: "{picture}", shows: {shows}}}]'))


def test_a_win_may_fall_to_the_right(build, layout):
    (page,) = build(layout('front: [{position: "o...\\nxo..\\nxxo.\\nxoxo", shows: win}]'))
    assert pictures(page) == [["O...", "xO..", "xxO.", "xoxO"]]


@pytest.mark.parametrize("language", ["da", "en"])
def test_the_instructions_fit_where_a_released_layout_put_them(build, layout, language):
    flow = "{flow: [part: instructions], columns: 4, gap: 1.2mm, style: {size: 8.5pt, leading: 122%}, height: 38mm}"
    piece = "{size: paper, orientation: landscape, margin: 8mm}"
    text = f"use: [four-in-a-row]\npiece: {piece}\nfront: [{flow}, label: $page]"
    assert NOTICE in build(f"{layout(text)} --lang {language} --strict").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["board", "board-slip --copies 1"])
def test_the_original_is_set_word_for_word(build, write, name, encoding):
    write("../slip.txt", ORIGINAL.replace("\n", "\r\n"), encoding)
    pdf = build(f"{name} --lang en --set original=../slip.txt")
    assert " ".join(line for line in ORIGINAL.splitlines() if line and not line.startswith("Her ")) in pdf.text
    assert "paraphrased" not in pdf.text
    assert pdf.reader.root_object["/Lang"] == "da"
    bold = {word["text"] for word in pdf[0].words if "Bold" in word["fontname"]}
    assert bold >= {"Indledning:", "Copyright:", "Tre", "bordet:"}
    assert "Denne" not in bold
    assert sum(len(curve["pts"]) == 3 and not curve["fill"] for curve in pdf[0].parsed.curves) == 10


@pytest.mark.parametrize(
    ("gone", "message"),
    [
        ("Copyright: Prøvens vilkår står i dette afsnit.", "lacks the copyright paragraph"),
        ("Prøvens vilkår står i dette afsnit.", "lacks the copyright paragraph"),
        (NOTICE, f'lacks the line "{NOTICE}"'),
    ],
)
def test_an_original_without_its_terms_is_refused(refused, write, gone, message):
    assert message in refused(f"board --set original={write('slip.txt', ORIGINAL.replace(gone, ''))}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("use: [four-in-a-row]\nfront: [Hello]", "must be on every printed side"),
        ("use: [four-in-a-row]\nfront: [notice: four-in-a-row]", "only with its instructions"),
        ("use: [four-in-a-row]\nfront: [part: instructions]\nback: [Hello]", "must be on every printed side"),
        ("front: [$four-name]", "without the copyright notice"),
        ("front: [4 på stribe (10×9)]", "without the copyright notice"),
        ("use: [four-in-a-row]\nnotices: {four-in-a-row: {line: Mine}}\nfront: [Hello]", "cannot be replaced"),
    ],
)
def test_a_layout_that_drops_the_notice_fails(refused, layout, text, message):
    assert message in refused(layout(text))


def test_a_copy_of_the_board_is_held_to_the_notice(run, refused):
    run("new board mine.yaml")
    text = Path("mine.yaml").read_text(encoding="utf-8")
    lines = re.sub(r"- \{notice: four.*", "- space:", text).splitlines()
    kept = [line for line in lines if "notice: four" not in line and not line.startswith("use:")]
    Path("mine.yaml").write_text("\n".join(kept), encoding="utf-8")
    assert "without the copyright notice" in refused("mine.yaml")


def test_a_plain_grid_needs_no_notice(build, layout):
    (page,) = build(layout("front: [grid: {columns: 10, rows: 9}]"))
    assert [(len(widths), len(heights)) for widths, heights, _ in page.grids()] == [(10, 9)]
    assert page.text == ""


DETAILS = "--set event=Cup --set date=Friday --set round=R2 --set table=T7"
CLASS = "Ann\nBo\nCy\nDi\nEd\nFay\nGus\n"


@pytest.mark.parametrize(
    "options",
    ["", "--paper A5", "--paper A3", "--set slip=back", "--set fields=3 --paper A5", "--set large-print=yes"],
)
def test_names_and_details_are_clear_of_the_fields(build, options):
    page = build(f"board --set names=Ann,Bo,Cy {DETAILS} {options}")[0]
    for word in ("Ann", "Bo", "Cy", "Cup", "Friday", "R2", "T7"):
        assert word in page.text.split()
    assert fields(page)
    assert not any(bounds.holds(*box_of(char).middle) for _, _, bounds in fields(page) for char in page.chars)


@every_pair(
    language=["da", "en"],
    paper=["A4", "A5", "Letter"],
    job=["board", "board --set slip=back", "board --set fields=3", "board-slip"],
)
def test_a_logo_and_a_note_fit_with_all_else(build, language, paper, job):
    Image.new("RGB", (400, 400), "teal").save("logo.png")
    more = "" if job == "board-slip" else f"{DETAILS} --set 'names=Anne-Marie Østergaard,Bo,Christoffer Vestergaard'"
    pdf = build(f"{job} {more} --lang {language} --paper {paper} --set logo=logo.png --set note=Klubvej --strict")
    assert all("Klubvej" in page.text and page.parsed.images for page in pdf)
    if (job, paper) == ("board", "A4"):
        assert fields(pdf[0])[0][0][0] >= 13


@pytest.mark.parametrize("options", ["", "--paper A5", "--set slip=back", "--set large-print=yes"])
def test_only_a_tournament_has_a_line_for_the_winner(build, options):
    assert "Table winner" in build(f"board --lang en --set tournament=yes {options}")[0].text
    assert "Table winner" not in build(f"board --lang en --set names=Ann,Bo {options}").text


def test_the_tournament_job_has_a_line_for_the_winner(run, write):
    assert run(f"build board-tournament --data {write('class.txt', CLASS)} --group 3 --strict").exit_code == 0
    assert all("Bordets vinder" in page.text for page in Pdf(Path("output/board.da.pdf").read_bytes()))


@pytest.mark.parametrize(("size", "sheets", "last"), [(1, 7, "Gus"), (2, 4, "Gus"), (3, 3, "Fay")])
def test_a_class_is_seated_at_numbered_boards(build, write, size, sheets, last):
    pdf = build(f"board --lang en --data {write('class.txt', CLASS)} --group {size} --strict")
    assert len(pdf) == sheets
    assert f"{sheets} {last}" in pdf[-1].text
    assert all(pdf.text.split().count(name) == 1 for name in CLASS.split())


@pytest.mark.parametrize("given", ["players=4", "names=Ann,Bo,Cy,Di", "names=A,B,C,D,E,F,G,H"])
def test_more_than_three_players_get_the_plain_board(build, given):
    pdf = build(f"board --set {given} --strict")
    assert pdf.text == build("board").text
    assert "without names" in pdf.notes


def test_only_the_larger_groups_lose_their_names(build, write):
    roster = write("r.csv", "table,player1,player2,player3,player4\n1,Ann,Bo,Cy,Di\n2,Ed,,Fay,Gus\n")
    names = write("class.txt", CLASS)
    for source in (roster, f"{names} --group 4"):
        pdf = build(f"board score-sheet --lang en --data {source} --strict")
        assert "Ann" not in pdf[0].text
        assert all(name in pdf[1].text for name in ("Ed", "Fay", "Gus"))
        assert pdf.notes.count("without names") == 1
    assert "Ann" not in build(f"board --data {names} --group 7").text


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize(("options", "count"), [("", 3), ("--set slip=back --paper Letter", 4)])
def test_large_print_has_one_heavy_field_a_sheet(build, language, options, count):
    pdf = build(f"board --lang {language} --set large-print=yes {options}")
    assert len(pdf) == count
    assert sum(len(fields(page)) for page in pdf) == 2
    assert fields(pdf[0])[0][0][0] > 17
    for number, page in enumerate(pdf, 1):
        assert min(char["size"] for char in page.chars if char["upright"]) > 13.99
        assert page.text.count(NOTICE) == 1
        assert f"{number}/{count}" in page.text


def test_the_large_slip_has_the_notice_once_a_sheet(build):
    assert build("board-slip --set large-print=yes").text.count(NOTICE) == 1
    pdf = build("board-slip --set large-print=yes --paper A5")
    assert [page.text.count(NOTICE) for page in pdf] == [1, 1, 1]
    assert "2/3" in pdf[1].text


@pytest.mark.parametrize(("options", "hint"), [("--paper A5", "larger paper"), ("--up 2 --copies 1", "--up 1")])
def test_small_cells_are_told_of_with_a_way_out(build, options, hint):
    pdf = build(f"board {options} --strict")
    width = fields(pdf[0])[0][0][0]
    assert float(re.search(r"cells are ([\d.]+) mm", pdf.notes)[1]) == pytest.approx(width, abs=0.06)
    assert hint in pdf.notes
    assert "--set slip=back" in pdf.notes
    assert fields(build(f"board {options} --set slip=back")[0])[0][0][0] >= 8 > width


@pytest.mark.parametrize(
    "options", ["", "--set names=A,B,C --set table=1", "--paper A5 --poster 3x3", "--paper A5 --set slip=back"]
)
def test_large_cells_need_no_note(build, options):
    assert "cells" not in build(f"board {options}").notes


def test_the_note_on_cells_goes_by_their_printed_size(build, layout):
    text = "front: [{grid: {columns: 2, rows: 2, cell: 6mm, good-cell: 10mm}, zoom: %s}]"
    assert "9 mm wide" in build(layout(text % "150%")).notes
    assert "cells" not in build(layout(text % "200%")).notes


def test_type_grows_on_a3(build):
    assert min(char["size"] for char in build("board --paper A3")[0].chars if char["upright"]) > 10.5


def test_separate_slips_share_their_sheets(build):
    pdf = build("board --set slip=separate --copies 3")
    assert [page.text.count("Ophavsret") for page in pdf] == [0, 0, 0, 3]


def test_terms_without_the_line_do_not_stand_in_for_it(refused, layout):
    text = "use: [four-in-a-row]\nfront: [{part: instructions, with: {four-slip-has-line: no}}]"
    assert "must be on every printed side" in refused(layout(text))


@pytest.mark.parametrize("paper", ["A4", "A5", "Letter"])
def test_each_grid_has_its_winner_below_it(build, paper):
    (page,) = build(f"board --lang en --paper {paper} --strict")
    assert page.text.count("name and colour") == 3
    for (_, _, bounds), word in zip(fields(page), sorted(page.find("Winner")), strict=True):
        assert bounds.left - 1 < word.left < bounds.right
        assert bounds.bottom < word.top < bounds.bottom + 8
