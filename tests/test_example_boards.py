"""The examples that are drawn with paths are right as things to play on and to fold."""

from collections import Counter
from pathlib import Path

import pytest
from reading import MM, box_of

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def example(build):
    def page(name, options=""):
        (only,) = build(f"'{EXAMPLES / name}.yaml' {options} --strict")
        return only

    return page


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("name", "words"), [("snakes-and-ladders", "Mål"), ("go", "Sort"), ("tuck-box", "Bonuskort")])
def test_they_print_in_danish(example, name, words, paper):
    assert words in example(name, f"--lang da --paper {paper}").text


@pytest.mark.parametrize(
    ("size", "stars"),
    [
        (9, {(2, 2), (2, 6), (4, 4), (6, 2), (6, 6)}),
        (13, {(3, 3), (3, 9), (6, 6), (9, 3), (9, 9)}),
        (19, {(x, y) for x in (3, 9, 15) for y in (3, 9, 15)}),
    ],
)
def test_go_has_its_star_points(example, size, stars):
    page = example("go", f"--set size={size}")
    widths, heights, board = page.grids()[0]
    assert len(widths) == len(heights) == size - 1
    dots = [dot.middle for dot in page.filled() if board.holds(*dot.middle)]
    assert {(round((x - board.left) / widths[0], 1), round((y - board.top) / widths[0], 1)) for x, y in dots} == stars
    assert not page.find("I")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_tuck_box_closes_around_a_card(example, paper):
    page = example("tuck-box", f"--paper {paper}")
    steps = page.find("1.")[0].top - 5
    strokes = [shape for shape in page.shapes if shape["stroke"] and box_of(shape).bottom < steps]
    cuts = [shape for shape in strokes if shape["linewidth"] == 0.75]
    ends = Counter((round(x / MM, 1), round(y / MM, 1)) for cut in cuts for x, y in (cut["pts"][0], cut["pts"][-1]))
    assert set(ends.values()) == {2}, "the cut is one loop"

    folds = [box_of(shape) for shape in strokes if shape["dash"][0]]
    left = min(box_of(cut).left for cut in cuts)
    right = max(box_of(cut).right for cut in cuts)
    a, b, c, d = sorted(fold.left for fold in folds if fold.size[1])
    lid, top, bottom, base = sorted({round(fold.top, 2) for fold in folds if fold.size[0]})
    assert [b - a, d - c, bottom - top] == pytest.approx([63 + 2, 63 + 2, 88 + 2], abs=0.02)
    assert [a - left, c - b, top - lid, base - bottom] == pytest.approx([12] * 4, abs=0.02)
    assert 8 < right - d < 12, "the glue tab lies within the side"

    notch = box_of(cuts[0])
    (upper,), (lower,) = ([fold for fold in folds if abs(fold.top - y) < 0.02] for y in (lid, base))
    assert a < notch.left < notch.right < b, "the notch is in the wall that the lid is not hinged to"
    assert c < upper.left < upper.right < d
    assert a < lower.left < lower.right < b
    assert notch.size[1] < lid - min(box_of(cut).top for cut in cuts), "the tuck flap covers the notch"
