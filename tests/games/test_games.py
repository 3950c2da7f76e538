import pytest

from printgen.games.four_in_a_row.positions import read_position
from printgen.games.tile_game.moves import read_move
from printgen.messages.problems import BadValueError

HEXAGON = """
      [3]   [5]
    2    [1]    0
       1     0
"""
BRIDGE = """
       3     5
    2     2*   [1]*
       0    [3]*  [2]
          4     3
"""
APART = """
      [1]   [2]
    0    [3]    3
"""
MISMATCH = """
       1    [2]
    0     4[5] [3]
"""


def test_a_full_column_has_no_legal_move():
    position = read_position(""". x . .
                                . x x .""")
    assert position.legal_moves() == [(0, 0), (2, 1), (3, 0)]
    assert position.marks() == [(1, 0), (1, 1), (2, 0)]


@pytest.mark.parametrize(
    ("picture", "message"),
    [("x .\n. .", "empty square below"), ("x\nx x", "not equally long"), ("x v", "not a square")],
)
def test_impossible_positions(picture, message):
    with pytest.raises(BadValueError, match=message):
        read_position(picture)


@pytest.mark.parametrize(
    ("picture", "claim", "laid"), [(HEXAGON, "hexagon", 5), (BRIDGE, "bridge", 8), (MISMATCH, "illegal", 2)]
)
def test_true_figures(picture, claim, laid):
    assert len(read_move(picture, claim).table) == laid


@pytest.mark.parametrize(
    ("picture", "claim", "message"),
    [
        (HEXAGON, "double-hexagon", "it shows a hexagon"),
        (HEXAGON, "illegal", "it shows a hexagon"),
        (BRIDGE, "legal", "it shows a bridge"),
        (MISMATCH, "legal", "mismatched"),
        (MISMATCH.replace(" 4[5]", "[4]  "), "illegal", "legal and earns no bonus"),
        ("\n".join(reversed(HEXAGON.splitlines())), "hexagon", "mirrored"),
        ("   1    [1]\n1    [1]   [1]", "legal", "1-1-1 is repeated"),
        (HEXAGON.replace("2", "6"), "hexagon", "not a corner"),
        (HEXAGON.replace("[1]", " 1 "), "hexagon", "no new tile"),
    ],
)
def test_false_figures(picture, claim, message):
    with pytest.raises(BadValueError, match=message):
        read_move(picture, claim)


def test_a_false_figure_fails_the_build(run, refused, folder):
    run("new bonus-cards mine.yaml")
    file = folder / "mine.yaml"
    file.write_text(file.read_text("utf-8").replace("[3]   [5]", "[5]   [3]"), "utf-8")
    assert "mirrored" in refused("mine.yaml")


def test_tiles_that_only_touch_are_not_joined():
    with pytest.raises(BadValueError, match="not joined"):
        read_move(APART, "legal")
