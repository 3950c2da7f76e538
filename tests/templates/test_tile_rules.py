"""The tile game's rules on a slip."""

import re

import pytest
from pairs import every_pair
from PIL import Image
from reading import box_of

HOUSE_RULES = (
    "--set opening-bonus=15 --set blocked=lowest-wins --set hand-more=12 --set bridge=999 --set target=99999 "
    "--set going-out=30 --set draw-penalty=2 --set pass-penalty=4"
)
NO_BONUSES = "--set bridge=0 --set hexagon=0 --set double-hexagon=0 --set triple-hexagon=0"
EXTRAS = "--set logo=logo.png --set 'note=Brikklubben, Skolevej 12' --set 'title=Skolemesterskabet i trekantsdomino'"


@pytest.fixture
def rules(build):
    """Gives the words of one English slip, in reading order."""

    def words(settings=""):
        return build(f"tile-rules --lang en --paper A5 --strict {settings}").text

    return words


def test_the_rules_settle_every_doubt(rules):
    text = rules()
    for ruling in (
        "For 2–6 players",
        "Play to 400 points, or just play one round",
        "Either: play one tile",
        "Or: draw from the pile",
        "tied players draw again",
        "any tile in the middle",
        "If none of the 3 fits, that costs 10 points more",
        "−25 in all",
        "pay only for the tiles you drew",
        "If you play your last tile, score it as usual",
        "25 points plus the sum of everyone else’s tiles",
        "If the pile is empty and everyone passes",
        "subtracts the numbers on their own tiles",
        "reaches 400 points, that round is the last, even if they drop below again",
        "play one more round",
    ):
        assert ruling in text


@pytest.mark.parametrize(
    ("settings", "printed", "left_out"),
    [
        ("--set opening-bonus=15", "The first tile earns 15 points extra", "only 9"),
        ("--set hand-more=10", "take 10 each. Keep them hidden. Five or six players take only 9 each", "extra"),
        ("--set blocked=lowest-wins", "the others’ tiles, less their own", "subtracts"),
        ("--set blocked=nothing", "Nobody then scores", "subtracts"),
        ("--set tournament=yes", "A game lasts one round", "reaches|Play to"),
        ("--set bridge=0", "+50 Hexagon", "Bridge"),
        (NO_BONUSES, "Tips", "bonus"),
        ("--set going-out=0", "You also score the sum", "points plus"),
        ("--set draw-penalty=0", "that costs 10 points, and", "Each tile costs|pay only|in all"),
        ("--set pass-penalty=0", "If none of the 3 fits, your turn ends", "that costs|in all"),
        ("--set max-draws=1", "If it does not fit, that costs 10 points more", "runs out|in all"),
        ("--set simple=yes", "1 + 2 + 4 = 7", r"bonus|costs|extra|subtracts|End of the game|400|[+−]\d"),
        ("--set simple=yes", "Children’s rules", "Either"),
        ("--set simple=yes", "up to 3 times. If none fits, your turn ends", "in all"),
        ("--set simple=yes --set hexagon=20", "+20", "Bridge|costs"),
        ("--set simple=yes --set going-out=5", "5 points extra for finishing first", "everyone else"),
        ("--set simple=yes --set draw-penalty=1", "Each tile you draw costs 1 point.", "none of"),
        ("--set simple=yes --set target=100", "reaches 100 points", "bonus"),
        ("--set simple=yes --set blocked=subtract", "subtracts the numbers", "bonus"),
    ],
)
def test_the_rules_follow_the_house_rules(rules, settings, printed, left_out):
    text = rules(settings)
    assert printed in text
    assert not re.search(left_out, text)
    assert not re.search(r"\+0|\b0 points", text)


def test_large_print_numbers_its_pages(build):
    line = "tile-rules --lang en --set large-print=yes"
    assert [re.findall(r"Page \d of \d", page.text) for page in build(line)] == [
        [f"Page {number} of 2"] for number in (1, 2)
    ]
    assert "Page" not in build("tile-rules --lang en").text


@every_pair(
    language=["da", "en"],
    paper=["A4", "Letter"],
    simple=["no", "yes"],
    large=["no", "yes"],
    settings=["", f"{HOUSE_RULES} {EXTRAS}"],
)
def test_the_rules_fit_in_readable_type(build, language, paper, simple, large, settings):
    Image.new("RGB", (600, 300), "navy").save("logo.png")
    edition = f"--set simple={simple} --set large-print={large}"
    pdf = build(f"tile-rules --lang {language} --paper {paper} {edition} {settings} --strict")
    letters = [char for page in pdf for char in page.chars if char["text"].isalpha()]
    assert min(char["size"] for char in letters) >= (13.99 if large == "yes" else 7.99)
    assert ("Skolevej 12" in pdf.text) == bool(settings)
    assert len(pdf) <= (3 if simple == "no" else 2)
    if large == "no":
        (page,) = pdf
        assert len(re.findall("Gør klar|Setting up", page.text)) == 2


def test_the_childrens_tick_and_cross_are_alike_and_no_badge_hides_a_corner(build):
    (page,) = build("tile-rules --paper A5 --set simple=yes --strict")
    shapes = [box_of(curve) for curve in page.parsed.curves if curve["fill"]]
    tick, cross = (shape for shape in shapes if shape.size[0] == pytest.approx(shape.size[1], abs=0.01))
    assert cross.size == pytest.approx(tick.size, abs=0.01)
    assert cross.top == pytest.approx(tick.top, abs=0.01)
