"""The order of text that mixes left-to-right and right-to-left scripts, by Unicode's bidirectional algorithm.

The libraries that we tried give a reordered string, and shaping needs the runs.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar

from printgen.model.invisible import DIRECTION_MARKS, RIGHT_TO_LEFT
from printgen.text.embeddings import ISOLATES, RunSequence, direction_of, first_letters, run_sequences

T = TypeVar("T")
_RIGHT_TO_LEFT = re.compile(f"[{RIGHT_TO_LEFT}\u061c\u200f\u202b\u202e\u2067]")
_DIRECTION_MARK = re.compile(f"[{DIRECTION_MARKS}]")
_MAX_OPEN_BRACKETS = 63
_OPENING = {")": "(", "]": "[", "}": "{"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # as neutral characters see their neighbours


def has_right_to_left(text: str) -> bool:
    """Return whether the text has a right-to-left letter, or a mark that asks for that direction."""
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def reads_right_to_left(paragraph: str) -> bool:
    """Return whether a paragraph reads from right to left, going by its first letter outside any isolate."""
    return has_right_to_left(paragraph) and first_letters(_kinds(paragraph)).get(-1) == "R"


def is_only_right_to_left(text: str) -> bool:
    """Return whether all of the text's letters are right-to-left ones, with no mark among them."""
    return has_right_to_left(text) and "L" not in _kinds(text) and not _DIRECTION_MARK.search(text)


def _kinds(text: str) -> list[str]:
    return list(map(unicodedata.bidirectional, text))


def levels(paragraph: str, right_to_left: bool) -> list[int]:
    """Return the embedding level of each character. An odd level runs from right to left."""
    kinds, base = _kinds(paragraph), int(right_to_left)
    resolved = dict[int, int]()
    for sequence in run_sequences(kinds, base):
        text = "".join([paragraph[index] for index in sequence.positions])
        own_kinds = [kinds[index] for index in sequence.positions]
        resolved.update(zip(sequence.positions, _implicit_levels(text, own_kinds, sequence), strict=True))
    all_levels, level = [], base
    for index in range(len(paragraph)):
        level = resolved.get(index, level)  # a joiner or an embedding's mark goes with what is before it
        all_levels.append(level)
    return all_levels


def _implicit_levels(text: str, kinds: list[str], sequence: RunSequence) -> list[int]:
    """Return the levels that the characters of one run sequence get from their own kinds."""
    level, base = sequence.level, direction_of(sequence.level)
    kinds = _resolve_numbers(kinds, sequence.before)
    _resolve_brackets(text, kinds, base, sequence.before)
    for start, end in _ranges_of(kinds, "ON"):
        before = _STRONG[kinds[start - 1]] if start else sequence.before
        after = _STRONG[kinds[end]] if end < len(kinds) else sequence.after
        kinds[start:end] = [before if before == after else base] * (end - start)
    rises = {"L": 0, "R": 1, "EN": 2, "AN": 2} if base == "L" else {"R": 0, "L": 1, "EN": 1, "AN": 1}
    return [level + rises[kind] for kind in kinds]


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
        if kind in (*ISOLATES, "PDI"):
            kinds[index] = "ON"
        elif kind == "NSM":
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


def _resolve_brackets(text: str, kinds: list[str], base: str, outside: str) -> None:
    """Give both brackets of a pair the base direction, unless the text in and before them has the other."""
    for start, end in sorted(_bracket_pairs(text, kinds)):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        if inside:
            earlier = (kinds[index] for index in reversed(range(start)))
            before = next((_STRONG[kind] for kind in earlier if kind in _STRONG), outside)
            kinds[start] = kinds[end] = base if base in inside else before


def _bracket_pairs(text: str, kinds: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the positions of each opening bracket and its closing one."""
    opened: list[int] = []
    for index, character in enumerate(text):
        if kinds[index] != "ON":  # a bracket under an override has its direction already
            continue
        if character in _OPENING.values():
            if len(opened) == _MAX_OPEN_BRACKETS:
                return
            opened.append(index)
        elif character in _OPENING and any(text[start] == _OPENING[character] for start in opened):
            while text[start := opened.pop()] != _OPENING[character]:
                pass
            yield start, index


def in_visual_order(runs: list[tuple[int, T]]) -> list[T]:
    """Return runs from left to right. They are given in reading order, each with its level."""
    all_levels = [level for level, _ in runs] or [0]
    lowest_odd = min(all_levels) | 1  # below it, the reversals cancel out
    for level in range(max(all_levels), lowest_odd - 1, -1):
        runs = _reversed_from(runs, level)
    return [run for _, run in runs]


def _reversed_from(runs: list[tuple[int, T]], level: int) -> list[tuple[int, T]]:
    """Reverse each series of runs that have this level or a higher one."""
    ordered: list[tuple[int, T]] = []
    for is_deep, group in groupby(runs, lambda run: run[0] >= level):
        members = list(group)
        ordered += reversed(members) if is_deep else members
    return ordered
