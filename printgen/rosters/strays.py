"""A stray is a row that may be no data: a footer, a total, a title, or headings in the midst of a list."""

import re
from collections.abc import Collection, Iterator

from printgen.messages.message import _
from printgen.messages.problems import Place, Problem, Report, quoted
from printgen.model.spans import normalise_name
from printgen.rosters.header import Header
from printgen.rosters.headings import name_kind
from printgen.rosters.row_lists import merge_similar
from printgen.tables.table import Row, filled_cells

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
    """Return whether the row's words are those of a footer or a total, with nothing but figures after them."""
    first, *others = filled_cells(cells)
    if not others and first.casefold() in ("sum", "count"):  # on its own, as likely a name
        return False
    return bool(_FOOTER.fullmatch(first)) and not any(letter.isalpha() for cell in others for letter in cell)


def without_strays(rows: list[Row], header: Header | None, source: str, report: Report) -> list[Row]:
    """Return rows of people without headings and footers. Nobody is called "Name" or "Total: 37", so that is safe."""
    titles = [filled_cells(cells) for _, cells in header.above] if header else []
    kept, notes = [], []
    for number, cells in rows:
        words = filled_cells(cells)
        is_question = header is None and number == rows[0][0] and words[0].endswith("?") and " " in words[0]
        is_heading = len(words) == 1 and (is_question or words[0].endswith(":") or name_kind(words[0]))
        if is_heading or words in titles or is_footer(cells):
            message = _("skipped {text}, which looks like a heading or a footer", text=quoted(words[0]))
            notes.append(Problem(message, Place(source, number), level="note"))
        else:
            kept.append((number, cells))
    report.add(*merge_similar(notes))
    return kept


def stray_row_problems(header: Header, rows: list[Row], known: Collection[str], source: str) -> Iterator[Problem]:
    """Yield a note for each row that may be a stray, or a warning if both its words and its shape say so.

    The rows are printed all the same.
    """
    counts = [len(cells) - cells.count("") if header.table.separator else len(filled_cells(cells)) for _, cells in rows]
    median_count = sorted(counts)[len(counts) // 2]
    numbered = _numbered_columns(header, rows)
    titles = [filled_cells(cells) for _, cells in header.above]
    for (number, cells), count in zip(rows, counts, strict=True):
        is_last = number == rows[-1][0]
        if count >= median_count and count > 1 and not is_last and not cells[0].startswith("-"):
            continue
        column, text = next((index, cell) for index, cell in enumerate(cells) if cell)
        has_few_cells = count < median_count
        is_out_of_place = column in numbered and not text.isdigit()
        is_phrase = count == 1 and " " in text
        if is_footer(cells) or filled_cells(cells) in titles:
            is_sure = has_few_cells or is_out_of_place
        elif not set("".join(cells)) - set("-–—"):  # a rule, or a row of units where there are none
            is_sure = False
        elif is_phrase and has_few_cells and (is_out_of_place or is_last):
            is_sure = is_out_of_place and len(text.split()) > 2
        else:
            continue
        message = _("{text} looks like a footer or a title, and is printed as a row", text=quoted(text))
        hint = _("delete the row, unless it is meant")
        yield Problem(message, Place(source, number), hint, "warning" if is_sure else "note")
    yield from _rows_like_headings(rows, known, source)
    yield from swallowed_rows(header, rows, source)


def _numbered_columns(header: Header, rows: list[Row]) -> set[int]:
    """Return the columns that hold only digits in the first rows."""
    top = [cells for _, cells in rows[:30] if len(filled_cells(cells)) > 1 and not is_footer(cells)]
    columns = range(len(header.headings))
    return {index for index in columns if top and all(cells[index].isdigit() for cells in top)}


def _rows_like_headings(rows: list[Row], known: Collection[str], source: str) -> Iterator[Problem]:
    """Yield a note for each further row of headings, as comes of pasting two files together."""
    initials = {word[:2] for word in known} | {""}
    for number, cells in rows:
        if cells[0][:2].casefold() in initials:
            words = filled_cells(cells)
            if len(words) > 1 and all(normalise_name(word) in known for word in words):
                message = _("{text} looks like headings, and is printed as a row", text=quoted(", ".join(words)))
                yield Problem(message, Place(source, number), _("put all rows under one row of headings"), "note")


def swallowed_rows(header: Header, rows: list[Row], source: str) -> Iterator[Problem]:
    """Yield a note for each cell that seems to hold several rows, as happens between two stray quotes."""
    separator = header.table.separator
    if not separator:
        return
    for number, cells in rows:
        if "\n" in "".join(cells):
            for cell in cells:
                if "\n" in cell and cell.count(separator) >= len(header.headings) - 1 > 0:
                    message = _("the cell {cell} runs over several lines, which look like rows", cell=quoted(cell))
                    yield Problem(
                        message, Place(source, number), _("if they are, remove the quotes around them"), "note"
                    )
