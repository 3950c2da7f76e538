"""This module takes the numbers or bullets off a list that comes from a document or a message."""

import re
from collections.abc import Sequence

from printgen.messages.message import _
from printgen.messages.problems import Place, Report, quoted
from printgen.rosters.row_lists import rows_in_words

# Word's bullets are in a private use area. A letter with a full stop is an initial, and so no mark.
_BULLET = r"[•◦‣\u2043∙·●○■□▪▫◆◇►▶▸➢➤→✓✔✅☐☑☒\uf000-\uf0ff]\ufe0f?|(?:[-*] )?\[[ xX]\]|[-–—*+>](?=\s|$|[^\W\d_])"
_LABEL = r"\d{1,6}(?:\.\)|[.:)]| ?[-–])(?=\s|$)|\(?(?:\d{1,6}|[a-zA-Z])\)|#\d{1,6}(?=\s|$)"
# A number with less to set it off may belong to the name, so it is a mark only where the rows count 1, 2, 3.
_MARK = re.compile(rf"(?:{_BULLET}|{_LABEL}|(?P<bare>\d{{1,6}})(?:\.(?=[^\W\d_])|(?=\s)))\s*")
# No name starts as "2 eggs", "1 - 0", "-ing" or "+ 5" does, but other texts may.
_MAY_BE_TEXT = re.compile(r"\d+\s+[^-–\s]|\d* ?[-–—*+>]\s*\d|[-–—*+>]\S")


def is_mark(cell: str) -> bool:
    """Return whether the cell holds only a list's number or bullet, as when a tab comes before the name."""
    return cell.isdecimal() or cell == "o" or bool(_MARK.fullmatch(cell))


def has_mark(cell: str) -> bool:
    """Return whether the cell starts with a number or bullet that is clearly set off from what follows."""
    mark = _MARK.match(cell)
    return mark is not None and not _MAY_BE_TEXT.match(cell)


def is_marked_list(texts: Sequence[str]) -> bool:
    """Return whether most of these texts start with a list's marks, and not with dates, amounts or signs."""
    marks = [mark for text in texts if has_mark(text) and (mark := _MARK.match(text))]
    if 2 * len({mark.string[mark.end() :] for mark in marks}) <= len(texts):
        return False
    numbers = [int(number[0]) for mark in marks if (number := re.search(r"\d+", mark[0]))]
    # A list counts from 1, though a few of its lines may have been deleted.
    return not numbers or (numbers[0] == 1 and numbers == sorted(set(numbers)) and numbers[-1] <= 1.25 * len(texts))


def without_marks(names: Sequence[tuple[int, str]], source: str, report: Report) -> list[str]:
    """Return the names, which come with their rows, without their marks if every one has a mark.

    A mark with nothing after it is a free place on the list, and gives an empty name.
    """
    texts = [name for _number, name in names]
    marks = [_MARK.match(name) for name in texts]
    marks = [
        None if mark and mark["bare"] and int(mark["bare"]) != count else mark for count, mark in enumerate(marks, 1)
    ]
    bare_names = [name[mark.end() :] if mark else name for name, mark in zip(texts, marks, strict=True)]
    unmarked = [row for row, mark in zip(names, marks, strict=True) if not mark]
    # In "1. A" and "2. A", or "1. team" and "2. team", the number is what tells them apart.
    if len({name for name in bare_names if len(name) > 1}) < 2:
        return texts
    if not unmarked:
        message = _("the list's numbers or bullets are left out, as in {text}", text=quoted(texts[0]))
        report.note(message, Place(source, names[0][0]))
        return bare_names
    if 2 * len(unmarked) < len(names):
        message = _(
            "the list's numbers or bullets are printed, as {text} has none ({rows})",
            text=quoted(unmarked[0][1]),
            rows=rows_in_words([number for number, _name in unmarked]),
        )
        report.warn(
            message, Place(source, unmarked[0][0]), _("give every name one, and delete the rows that are no names")
        )
    return texts
