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
    """Return whether a paragraph of these parts reads from right to left.

    One part goes by its first letter. Several go by most of their letters, so a name does not turn a sentence around.
    """
    letters = [kind != "L" for kind in map(unicodedata.bidirectional, "".join(parts)) if kind in ("L", "R", "AL")]
    if len(parts) == 1:
        return any(letters[:1])
    return 2 * sum(letters) > len(letters)


def levels(text: str, right_to_left: bool) -> list[int]:
    """Return the embedding level of each character. An odd level runs from right to left."""
    base = "R" if right_to_left else "L"
    kinds = _resolve_numbers([unicodedata.bidirectional(character) for character in text], base)
    _resolve_brackets(text, kinds, base)
    for start, end in _ranges_of(kinds, "ON"):
        before = _STRONG[kinds[start - 1]] if start else base
        after = _STRONG[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    by_kind = {"L": 2 if right_to_left else 0, "R": 1}
    return [by_kind.get(kind, 2) for kind in kinds]


def _ranges_of(kinds: list[str], wanted: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each unbroken series of the wanted kind."""
    start = 0
    for kind, members in groupby(list(kinds)):
        end = start + len(list(members))
        if kind == wanted:
            yield start, end
        start = end


def _resolve_numbers(kinds: list[str], base: str) -> list[str]:
    """Apply the rules for weak types, which leave only the kinds L, R, EN, AN and ON (any neutral)."""
    last_letter = base
    for index, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[index] = kinds[index - 1] if index else base
        elif kind in ("L", "R", "AL"):
            last_letter, kinds[index] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and last_letter == "AL":
            kinds[index] = "AN"
    for index in range(1, len(kinds) - 1):
        before, separator, after = kinds[index - 1 : index + 2]
        if before == after and (before, separator) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _ranges_of(kinds, "ET"):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    last_letter = base
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            last_letter = kind
        elif kind == "EN" and last_letter == "L":
            kinds[index] = "L"
    return [kind if kind in _STRONG else "ON" for kind in kinds]


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Give both brackets of a pair the base direction, unless the text in and before them has the other."""
    for start, end in sorted(_bracket_pairs(text)):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        if inside:
            before = next((_STRONG[kind] for kind in reversed(kinds[:start]) if kind in _STRONG), base)
            kinds[start] = kinds[end] = base if base in inside else before


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    """Yield the positions of each opening bracket and its closing one."""
    opened: list[int] = []
    for index, character in enumerate(text):
        if character in _OPENING.values():
            opened.append(index)
        elif character in _OPENING and any(text[start] == _OPENING[character] for start in opened):
            while text[start := opened.pop()] != _OPENING[character]:
                pass
            yield start, index


def in_visual_order(runs: list[tuple[int, T]]) -> list[T]:
    """Return runs from left to right. They are given in reading order, each with its level."""
    return [run for _, run in _reversed_from(_reversed_from(runs, 2), 1)]


def _reversed_from(runs: list[tuple[int, T]], level: int) -> list[tuple[int, T]]:
    """Reverse each series of runs that have this level or a higher one."""
    ordered: list[tuple[int, T]] = []
    for is_deep, group in groupby(runs, lambda run: run[0] >= level):
        members = list(group)
        ordered += reversed(members) if is_deep else members
    return ordered
