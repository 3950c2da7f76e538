"""4 på stribe: its fields, its slip and its owner's terms."""

from pathlib import Path

import pytest
from reading import MM, box_of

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
    return [grid for grid in page.grids() if (len(grid[0]), len(grid[1])) == (10, 9)]


@pytest.mark.parametrize("language", ["da", "en"])
@pytest.mark.parametrize(("slip", "pages", "least"), [("attached", 1, 12), ("back", 2, 13), ("separate", 2, 13)])
def test_two_fields_of_square_white_cells(build, language, slip, pages, least):
    pdf = build(f"board --lang {language} --set slip={slip}")
    assert len(pdf) == pages
    assert pdf[0].size == pytest.approx((297, 210), abs=0.01)
    assert len(fields(pdf[0])) == 2
    for (widths, heights, bounds), start in zip(fields(pdf[0]), pdf[0].filled()[:2], strict=True):
        assert widths + heights == pytest.approx([widths[0]] * 19, abs=0.02)
        assert widths[0] >= least
        assert not any(bounds.holds(*box_of(thing).middle) for thing in pdf[0].chars)
        assert not any(bounds.holds(*shape.middle) for shape in pdf[0].filled())
        assert bounds.left - 4 < start.right < bounds.left
        assert bounds.bottom - heights[-1] < start.middle[1] < bounds.bottom
    assert pdf.preferences["/Duplex"] == ("/DuplexFlipShortEdge" if slip == "back" else "/Simplex")


def test_the_board_keeps_title_and_notice_when_the_slip_is_cut_off(build):
    (page,) = build("board")
    (cut,) = page.lines(dashed=True)
    above, below = (
        page.parsed.filter(lambda thing, side=side: (thing["top"] / MM < cut.top) == side).extract_text()
        for side in (True, False)
    )
    assert "4 på stribe (10x9)" in above
    assert NOTICE in above
    assert "Ophavsret" in below
    assert NOTICE in below


def test_five_fields_are_numbered_over_three_sheets(build):
    pdf = build("board --lang en --set fields=5")
    assert [len(fields(page)) for page in pdf] == [2, 2, 1]
    assert all(f"Field {number} First player Winner" in pdf.text for number in range(1, 6))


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
    for words in ("In every game", "3 players:", "must not touch", "Several fields", "on paper", "retold"):
        assert words in pdf.text


def test_slips_come_three_to_a_sheet_with_cut_guides(build):
    (page,) = build("board-slip")
    assert page.text.count(NOTICE) == 3
    assert sorted(line.top for line in page.lines(dashed=True)) == pytest.approx([99, 198], abs=0.01)


def test_the_example_has_four_crosses_and_ten_ticks(build):
    (page,) = build("board-slip --copies 1")
    ticks = sorted(box_of(curve) for curve in page.parsed.curves if len(curve["pts"]) == 3 and not curve["fill"])
    step, lowest = ticks[1].left - ticks[0].left, max(tick.top for tick in ticks)
    assert [round((lowest - tick.top) / step) for tick in ticks] == [0, 1, 0, 1, 0, 0, 0, 2, 0, 0]
    assert sum(min(line.size) > 1 for line in page.lines()) == 4 * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["board", "board-slip --copies 1"])
def test_the_original_is_set_word_for_word(build, write, name, encoding):
    write("../slip.txt", ORIGINAL.replace("\n", "\r\n"), encoding)
    pdf = build(f"{name} --lang en --set original=../slip.txt")
    assert " ".join(line for line in ORIGINAL.splitlines() if line and not line.startswith("Her ")) in pdf.text
    assert "retold" not in pdf.text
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
    lines = Path("mine.yaml").read_text(encoding="utf-8").splitlines()
    kept = [line for line in lines if "notice: four" not in line and not line.startswith("use:")]
    Path("mine.yaml").write_text("\n".join(kept), encoding="utf-8")
    assert "without the copyright notice" in refused("mine.yaml")


def test_a_plain_grid_needs_no_notice(build, layout):
    (page,) = build(layout("front: [grid: {columns: 10, rows: 9}]"))
    assert len(fields(page)) == 1
    assert page.text == ""
