"""Rows that may be no data: footers, totals, titles and headings in the midst of a list."""

import re
from collections.abc import Collection, Iterator

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, quoted
from printgen.model.spans import normalise_name
from printgen.rosters.header import Header
from printgen.tables.table import Row, filled

_COUNTED = "(players|participants|names|rows|entries|responses|records|spillere|deltagere|navne|rækker|tilmeldte|svar)"
_TOTAL = "(grand total|subtotal|total|totalt|in all|sum|count|i ?alt|antal)"
_FOOTER = re.compile(
    r"((report|last|sidst|senest) )?(printed|exported|generated|created|updated|udskrevet|eksporteret|genereret"
    r"|oprettet|opdateret)\b(:.*|.*\d.*| (by|from|af|fra) .*)"
    rf"|({_TOTAL}( {_TOTAL})?( {_COUNTED})?|(number of )?{_COUNTED}( i alt)?(?=:? *\d)):? *(\d[\d.,]*( \w+)?)?"
    rf"|\d+ {_COUNTED}( {_TOTAL}| in total)?\.?"
    r"|(page|side) \d+( ?(of|af|/) ?\d+)?|sep=.?|end of (report|list)|[-=*]{3,}|```\w*",
    re.IGNORECASE,
)


def is_footer(cells: list[str]) -> bool:
    """Whether the row's words are those of a footer or a total, with nothing but figures after them."""
    first, *others = filled(cells)
    if not others and first.casefold() in ("sum", "count"):  # on its own, as likely a name
        return False
    return bool(_FOOTER.fullmatch(first)) and not any(letter.isalpha() for cell in others for letter in cell)


def doubts(header: Header, rows: list[Row], known: Collection[str], source: str) -> Iterator[Problem]:
    """The rows are printed all the same. Only where both words and shape tell against one is it a warning."""
    counts = [len(cells) - cells.count("") if header.table.separator else len(filled(cells)) for _, cells in rows]
    usual = sorted(counts)[len(counts) // 2]
    numbered = _numbered_columns(header, rows)
    titles = [filled(cells) for _, cells in header.above]
    for (number, cells), count in zip(rows, counts, strict=True):
        is_last = number == rows[-1][0]
        if count >= usual and count > 1 and not is_last and not cells[0].startswith("-"):
            continue
        column, text = next((index, cell) for index, cell in enumerate(cells) if cell)
        is_thin = count < usual
        is_out_of_place = column in numbered and not text.isdigit()
        is_phrase = count == 1 and " " in text
        if is_footer(cells) or filled(cells) in titles:
            is_sure = is_thin or is_out_of_place
        elif not set("".join(cells)) - set("-–—"):  # a rule, or a row of units where there are none
            is_sure = False
        elif is_phrase and is_thin and (is_out_of_place or is_last):
            is_sure = is_out_of_place and len(text.split()) > 2
        else:
            continue
        message = _("{text} looks like a footer or a title, and is printed as a row", text=quoted(text))
        hint = _("delete the row, unless it is meant")
        yield Problem(message, Place(source, number), hint, "warning" if is_sure else "note")
    yield from _other_headings(rows, known, source)
    yield from swallowed_rows(header, rows, source)


def _numbered_columns(header: Header, rows: list[Row]) -> set[int]:
    top = [cells for _, cells in rows[:30] if len(filled(cells)) > 1 and not is_footer(cells)]
    columns = range(len(header.headings))
    return {index for index in columns if top and all(cells[index].isdigit() for cells in top)}


def _other_headings(rows: list[Row], known: Collection[str], source: str) -> Iterator[Problem]:
    """As when two files are pasted together, with their columns in another order or language."""
    initials = {word[:2] for word in known} | {""}
    for number, cells in rows:
        if cells[0][:2].casefold() in initials:
            words = filled(cells)
            if len(words) > 1 and all(normalise_name(word) in known for word in words):
                message = _("{text} looks like headings, and is printed as a row", text=quoted(", ".join(words)))
                yield Problem(message, Place(source, number), _("put all rows under one row of headings"), "note")


def swallowed_rows(header: Header, rows: list[Row], source: str) -> Iterator[Problem]:
    """Two stray quotes make one sound cell of all that lies between them."""
    separator = header.table.separator
    for number, cells in rows if separator else ():
        if "\n" in "".join(cells):
            for cell in cells:
                if "\n" in cell and cell.count(separator) >= len(header.headings) - 1 > 0:
                    message = _("the cell {cell} runs over several lines, which look like rows", cell=quoted(cell))
                    yield Problem(
                        message, Place(source, number), _("if they are, remove the quotes around them"), "note"
                    )
