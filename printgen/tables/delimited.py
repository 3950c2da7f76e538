"""This module reads text with separators, such as a CSV file, into rows of cells."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from printgen.messages.message import _
from printgen.messages.problems import Place, PrintgenError, error
from printgen.model.spans import tidy
from printgen.tables.table import MAX_HEADER_ROWS, MAX_ROWS, Row, Table, too_many_rows

SEPARATORS = ";\t,"
# Excel's way to name the separator. A program that saves the file again may quote or pad the line.
_DECLARATION = re.compile(r'"?sep=([^\w"\n ]?)[";,\t ]*', re.IGNORECASE)
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"')
_LINE = re.compile(r"[^\n]*+\n|[^\n]++")
# A row under any separator, with the empty rows above it.
_FILLED_ROW = re.compile(r'(?:[\s;,]++|""(?=[\s;,]))*+(?:[^"\n]++|"[^"]*+"?)*+')
_MAX_LINES = 2_000_000  # empty ones included
_MAX_COLUMNS = 20_000  # more than a spreadsheet has
_LONG_LINE = re.compile(f"^.{{{_MAX_COLUMNS},}}", re.MULTILINE)


def tables_in(text: str, source: str, max_rows: int = MAX_ROWS) -> list[Table]:
    """Return a table for each separator that the text may have. The caller chooses among them by their headings."""
    text = _without_empty_end(tidy(text).replace("\r\n", "\n").replace("\r", "\n"))
    separators = SEPARATORS
    first_line = text.partition("\n")[0]
    if declared := _DECLARATION.fullmatch(first_line):
        text = text.removeprefix(first_line)
        if declared[1] and declared[1] in text:
            separators = declared[1]
    _refuse_endless_rows(text, separators, source)
    if _is_far_too_long(text, max_rows):
        return [Table("", partial(_refuse, max_rows), separator=separator) for separator in separators]
    return [Table("", partial(_rows, text, separator, source), separator=separator) for separator in separators]


def _without_empty_end(text: str) -> str:
    """Return the text without its last, empty rows, of which a spreadsheet may save a million."""
    return text[: _end_of_line(text, len(text.rstrip(f"{SEPARATORS} \n")))]


def _end_of_line(text: str, position: int) -> int:
    return text.find("\n", position) + 1 or len(text)


def _refuse_endless_rows(text: str, separators: str, source: str) -> None:
    for line in _LONG_LINE.finditer(text):
        if max(map(line[0].count, separators)) >= _MAX_COLUMNS:
            raise _too_many_cells(Place(source, text.count("\n", 0, line.start()) + 1))


def _too_many_cells(place: Place) -> PrintgenError:
    message = _("the row has more cells than the limit of {most:,}", most=_MAX_COLUMNS)
    return error(message, place, _("put each row on a line of its own"))


def _is_far_too_long(text: str, max_rows: int) -> bool:
    """Return whether there are too many rows wherever the headings are. This is far quicker than to read them."""
    lines, most = text.count("\n"), max_rows + 2 * MAX_HEADER_ROWS
    return lines > _MAX_LINES or (lines > most and any(islice(_FILLED_ROW.finditer(text), most, None)))


def _refuse(max_rows: int) -> Iterator[Row]:
    raise too_many_rows(max_rows)


def _rows(text: str, separator: str, source: str) -> Iterator[Row]:
    number = 0
    try:
        for number, record in enumerate(_records(text, separator), 1):
            if len(record) > _MAX_COLUMNS:  # spread over several lines
                raise _too_many_cells(Place(source, number))
            cells = [cell.strip() for cell in record]
            if any(cells):
                yield number, cells
    except csv.Error as failure:
        raise error(_("a quote is not closed"), Place(source, number + 1), _("close or remove it")) from failure


def _records(text: str, separator: str) -> Iterator[list[str]]:
    done = read = 0

    def lines() -> Iterator[str]:
        nonlocal read
        for line in _LINE.finditer(text, done):
            read = line.end()
            yield line[0]

    while done < len(text):
        # Unless it is strict, the csv module drops a nickname's quotes, and lets an open quote swallow the rows below.
        try:
            for record in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True):
                done = read
                yield record
        except csv.Error:
            record, done = _typed_record(text, done, separator)
            yield record


def _typed_record(text: str, position: int, separator: str) -> tuple[list[str], int]:
    """Return a record that the csv module refuses, and where the line after it begins.

    A person may type a cell that merely begins with quoted words, such as a nickname.
    """
    plain = re.compile(f"[^{re.escape(separator)}\n]*")
    cells: list[str] = []
    while True:
        opening = _QUOTED.match(text, position)
        rest = plain.match(text, opening.end() if opening else position)
        assert rest is not None
        cell = text[position : rest.end()]
        if opening and not rest[0].strip():
            cell = opening[1].replace('""', '"')
        elif cell.lstrip().startswith('"') and ("\n" in cell or cell.count('"') % 2):
            raise csv.Error
        cells.append(cell)
        position = rest.end() + 1
        if not text.startswith(separator, rest.end()):
            return cells, position
