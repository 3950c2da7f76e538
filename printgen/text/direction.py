"""The order of text that mixes left-to-right and right-to-left scripts, by Unicode's bidirectional algorithm.

It covers text with no directional controls, which is all that reaches it. The libraries that we tried give a
reordered string, and shaping needs the runs.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
_OPENING = {")": "(", "]": "[", "}": "{"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # as neutral characters see their neighbours


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def reads_right_to_left(parts: Sequence[str]) -> bool:
    """One text goes by its first letter. Several go by most of theirs, so a name does not turn a sentence around."""
    letters = [kind != "L" for kind in map(unicodedata.bidirectional, "".join(parts)) if kind in ("L", "R", "AL")]
    if len(parts) == 1:
        return any(letters[:1])
    return 2 * sum(letters) > len(letters)


def levels(text: str, right_to_left: bool) -> list[int]:
    """For each character. An odd level runs from right to left."""
    own = "R" if right_to_left else "L"
    kinds = _numbers_resolved([unicodedata.bidirectional(character) for character in text], own)
    _resolve_brackets(text, kinds, own)
    for start, end in _stretches(kinds, "ON"):
        before = _STRONG[kinds[start - 1]] if start else own
        after = _STRONG[kinds[end]] if end < len(kinds) else own
        kinds[start:end] = [before if before == after else own] * (end - start)
    by_kind = {"L": 2 if right_to_left else 0, "R": 1}
    return [by_kind.get(kind, 2) for kind in kinds]


def _stretches(kinds: list[str], wanted: str) -> Iterator[tuple[int, int]]:
    start = 0
    for kind, same in groupby(list(kinds)):
        end = start + len(list(same))
        if kind == wanted:
            yield start, end
        start = end


def _numbers_resolved(kinds: list[str], own: str) -> list[str]:
    """Only L, R, EN, AN and ON (any neutral) are left."""
    last_letter = own
    for index, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[index] = kinds[index - 1] if index else own
        elif kind in ("L", "R", "AL"):
            last_letter, kinds[index] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and last_letter == "AL":
            kinds[index] = "AN"
    for index in range(1, len(kinds) - 1):
        before, separator, after = kinds[index - 1 : index + 2]
        if before == after and (before, separator) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _stretches(kinds, "ET"):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    last_letter = own
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            last_letter = kind
        elif kind == "EN" and last_letter == "L":
            kinds[index] = "L"
    return [kind if kind in _STRONG else "ON" for kind in kinds]


def _resolve_brackets(text: str, kinds: list[str], own: str) -> None:
    """Both of a pair go the same way: that of the line, unless all in and before them goes the other."""
    for start, end in sorted(_bracket_pairs(text)):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        if inside:
            before = next((_STRONG[kind] for kind in reversed(kinds[:start]) if kind in _STRONG), own)
            kinds[start] = kinds[end] = own if own in inside else before


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for index, character in enumerate(text):
        if character in _OPENING.values():
            opened.append(index)
        elif character in _OPENING and any(text[start] == _OPENING[character] for start in opened):
            while text[start := opened.pop()] != _OPENING[character]:
                pass
            yield start, index


def in_visual_order(runs: list[tuple[int, T]]) -> list[T]:
    """Runs with their levels, from the order in which they are read to that from left to right."""
    return [run for _, run in _turned(_turned(runs, 2), 1)]


def _turned(runs: list[tuple[int, T]], level: int) -> list[tuple[int, T]]:
    turned: list[tuple[int, T]] = []
    for is_deep, group in groupby(runs, lambda run: run[0] >= level):
        same = list(group)
        turned += reversed(same) if is_deep else same
    return turned
