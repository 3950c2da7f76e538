"""Chooses test cases so that every pair of values is tried, without trying every combination."""

from itertools import combinations, product

import pytest


def every_pair(**choices):
    """Parametrise a test so that each value of each argument meets each value of every other argument."""
    pairs_in = {case: set(combinations(enumerate(case), 2)) for case in product(*choices.values())}
    untried, cases = set().union(*pairs_in.values()), []
    while untried:
        gains = {case: len(pairs & untried) for case, pairs in pairs_in.items()}
        cases.append(max(gains, key=gains.get))
        untried -= pairs_in[cases[-1]]
    return pytest.mark.parametrize(tuple(choices), cases)
