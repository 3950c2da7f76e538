"""The pencil games fit their paper, and can be played."""

from pathlib import Path

import pytest
from reading import Pdf

GAMES = ["battleship", "dots-and-boxes", "yatzy", "bingo"]
EXTRAS = "--set logo=a.svg --set 'note=Chess Club, 12 High Street' --copies 2"


@pytest.fixture
def logo(svg):
    svg('<rect width="40" height="40"/>')


@pytest.mark.usefixtures("logo")
@pytest.mark.parametrize(
    ("options", "least_size"),
    [
        ("--paper A5 --lang en", 8),
        ("--paper Letter --fold booklet", 8),
        ("--set large-print=yes --paper Letter --lang en", 14),
    ],
)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_fits_with_its_logo_and_note_in_readable_type(build, game, options, least_size):
    pdf = build(f"{game} {options} {EXTRAS} --strict")
    assert "Chess Club, 12 High Street" in pdf.text
    assert pdf[0].clear_edge() >= 6
    letters = [char for page in pdf for char in page.chars if char["text"].isalnum()]
    assert min(char["size"] for char in letters) >= least_size - 0.01


@pytest.mark.parametrize("game", GAMES)
def test_a_game_fits_the_page_of_a_pocket_booklet(build, game):
    assert build(f"{game} --paper A5 --fold booklet --strict").text


def test_battleship_gives_each_of_two_players_two_seas_and_the_rules(build):
    (page,) = build("battleship --lang en")
    words = [word["text"] for word in page.words]
    assert [words.count(word) for word in ("J", "10", "Carrier", "Destroyer")] == [4] * 4
    assert page.text.count("You win") == 2


@pytest.mark.parametrize("options", ["--paper A5", "--fold booklet"])
def test_a_lone_battleship_page_is_said_to_serve_one_player(build, options):
    assert "battleship: it takes 2 copies to play, and this has only 1" in build(f"battleship {options}").notes
    assert "to play" not in build(f"battleship {options} --copies 2").notes


@pytest.mark.parametrize("dots", [3, 8])
def test_the_field_has_the_dots_that_were_asked_for(build, dots):
    (page,) = build(f"dots-and-boxes --set dots={dots}")
    in_the_mark_and_the_example = 4 + 6
    round_ones = [shape for shape in page.parsed.curves if shape["fill"] and shape["width"] < 20]
    assert len(round_ones) == dots * dots + in_the_mark_and_the_example


def test_yatzy_has_every_row_in_order_under_the_names(build):
    (page,) = build("yatzy --set names=Åse,Søren,Bo")
    rows = "Søren Enere Toere Treere Firere Femmere Seksere Sum Bonus Et To Tre Fire Lille Stor Fuldt Chance alt"
    tops = [next(word["top"] for word in page.words if word["text"] == row) for row in rows.split()]
    assert tops == sorted(set(tops))


def test_each_of_yatzys_dice_shows_the_face_of_its_row(build):
    (page,) = build("yatzy --lang en")
    pips = [shape["top"] for shape in page.parsed.curves if shape["fill"] and shape["width"] < 5]
    rows = [word for word in page.words if word["text"] in ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes")]
    assert [sum(abs(top - row["top"] - 4) < 14 for top in pips) for row in rows] == [1, 2, 3, 4, 5, 6]


def test_bingo_cards_differ_and_keep_each_number_under_its_letter(build):
    callers, *pages = build("bingo --copies 12 --up 1")
    called = [word["text"] for word in callers.words if word["text"].isdigit()]
    assert sorted(map(int, called)) == sorted(2 * list(range(1, 76)))
    cards = set()
    for page in pages:
        numbers = [word for word in page.words if word["text"].isdigit() and word["size"] > 20]
        across = [(int(word["text"]) - 1) // 15 for word in sorted(numbers, key=lambda word: word["x0"])]
        assert across == [0] * 5 + [1] * 5 + [2] * 4 + [3] * 5 + [4] * 5
        cards.add(frozenset(word["text"] for word in numbers))
    assert list(map(len, cards)) == [24] * 12


def test_a_bingo_card_keeps_its_numbers_on_other_paper(build):
    def numbers(options):
        (page,) = build(f"bingo --set caller=no --copies 1 --up 1 {options}")
        return [word["text"] for word in page.words if word["text"].isdigit()]

    assert numbers("--paper A6") == numbers("--paper A4") == numbers("--paper A5 --set large-print=yes")


def test_more_bingo_cards_can_be_printed_without_the_callers_sheet(build):
    (page,) = build("bingo --set caller=no --start 31 --copies 4 --lang en")
    assert "Card 34" in page.text


@pytest.mark.parametrize("game", GAMES)
def test_a_file_with_a_games_name_comes_before_the_built_in(build, write, game):
    write(game, "format: 1\nfront: [My own]")
    assert build(game).text.strip() == "My own"


def test_a_job_finds_its_own_file_before_the_built_in(run, write):
    Path("club").mkdir()
    write("club/yatzy", "format: 1\nfront: [My own]")
    write("club/job.yaml", "format: 1\noutputs: [{layout: yatzy, output: mine.pdf}]")
    assert run("build club/job.yaml").exit_code == 0
    assert Pdf(next(Path().rglob("mine.pdf")).read_bytes()).text.strip() == "My own"
