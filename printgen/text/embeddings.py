"""The explicit part of Unicode's bidirectional algorithm: isolates, embeddings and overrides (rules P2 and X1–X10)."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = (*_EMBEDDINGS, "PDF", "BN")
_OVERRIDES = {"LRO": "L", "RLO": "R"}
_MAX_DEPTH = 125


class RunSequence(NamedTuple):
    """Characters at one level that are ordered together, with the direction that is met before and after them."""

    positions: list[int]
    level: int
    before: str
    after: str


class _Embedding(NamedTuple):
    level: int
    override: str = ""
    is_isolate: bool = False


def direction_of(level: int) -> str:
    return "R" if level % 2 else "L"


def first_letters(kinds: Sequence[str]) -> dict[int, str]:
    """Return the kind of the first letter in each isolate, by where that opens. The paragraph's own is at -1."""
    found, opened = dict[int, str](), [-1]
    for index, kind in enumerate(kinds):
        if kind in ("L", "R", "AL"):
            found.setdefault(opened[-1], "L" if kind == "L" else "R")
        elif kind in ISOLATES:
            opened.append(index)
        elif kind == "PDI" and len(opened) > 1:
            opened.pop()
    return found


def run_sequences(kinds: list[str], base: int) -> Iterator[RunSequence]:
    """Yield a paragraph's isolating run sequences. The kinds of overridden characters are changed in place."""
    kept = [index for index, kind in enumerate(kinds) if kind not in _REMOVED]
    written = list(kinds)
    levels = _explicit_levels(kinds, base)
    runs = [list(run) for _, run in groupby(kept, levels.__getitem__)]
    run_levels = [base, *(levels[run[0]] for run in runs), base]
    interrupted: list[RunSequence] = []  # by an isolate that has not ended yet
    for number, run in enumerate(runs):
        before, level, after = run_levels[number : number + 3]
        if written[run[0]] == "PDI" and interrupted and interrupted[-1].level == level:
            sequence = interrupted.pop()
        else:
            sequence = RunSequence([], level, direction_of(max(before, level)), direction_of(max(base, level)))
        sequence.positions.extend(run)
        if written[run[-1]] in ISOLATES:
            interrupted.append(sequence)
        else:
            yield sequence._replace(after=direction_of(max(after, level)))
    yield from interrupted


def _explicit_levels(kinds: list[str], base: int) -> list[int]:
    """Return the level that the controls give each character. Controls that nest too deeply are only counted."""
    letters = first_letters(kinds)
    stack, levels = [_Embedding(base)], []
    open_isolates = excess_isolates = excess_embeddings = 0
    for index, kind in enumerate(kinds):
        if kind == "PDI" and excess_isolates:
            excess_isolates -= 1
        elif kind == "PDI" and open_isolates:
            open_isolates, excess_embeddings = open_isolates - 1, 0
            while not stack.pop().is_isolate:
                pass
        elif kind == "PDF" and not excess_isolates:
            if excess_embeddings:
                excess_embeddings -= 1
            elif len(stack) > 1 and not stack[-1].is_isolate:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(level)
        kinds[index] = override or kind
        is_isolate = kind in ISOLATES
        if not (is_isolate or kind in _EMBEDDINGS):
            continue
        wanted = letters.get(index, "L") if kind == "FSI" else kind[0]
        deeper = level + (2 if direction_of(level) == wanted else 1)
        if deeper <= _MAX_DEPTH and not (excess_isolates or excess_embeddings):
            stack.append(_Embedding(deeper, _OVERRIDES.get(kind, ""), is_isolate))
            open_isolates += is_isolate
        elif is_isolate:
            excess_isolates += 1
        elif not excess_isolates:
            excess_embeddings += 1
    return levels
