"""These tests cover the gaps in a flow."""

import pytest
from reading import steps


def test_spread_gives_every_column_the_same_gap(build, layout):
    flow = "{flow: [{text: Word, repeat: 9}], columns: 2, gap: 4mm, spread: yes, height: 50mm}"
    (page,) = build(layout(f"front: [{flow}]"))
    words = page.find("Word")
    left, right = ([word.top for word in words if (word.left < 100) == is_left] for is_left in (True, False))
    line = 10 * 1.25 * 25.4 / 72
    assert steps(left) + steps(right) == pytest.approx([(50 - line) / 4] * 7, abs=0.02)
