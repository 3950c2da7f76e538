"""This module reads text with separators, such as a CSV file, into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial

from printgen.messages.message import _
from printgen.messages.problems import Place, error
from printgen.model.spans import tidy
from printgen.tables.table import Row, Table

SEPARATORS = ";\t,"
# Excel's way to name the separator. A program that saves the file again may quote or pad the line.
_DECLARATION = re.compile(r'"?sep=([^\w"\n ]?)[";,\t ]*', re.IGNORECASE)
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"')


def tables_in(text: str, source: str) -> list[Table]:
    """Return a table for each separator that the text may have. The caller chooses among them by their headings."""
    lines = io.StringIO(tidy(text), newline=None).readlines()
    separators = SEPARATORS
    if lines and (declared := _DECLARATION.fullmatch(lines[0].rstrip("\n"))):
        lines[0] = "\n"
        if declared[1] and any(declared[1] in line for line in lines):
            separators = declared[1]
    return [Table("", partial(_rows, lines, separator, source), separator=separator) for separator in separators]


def _rows(lines: list[str], separator: str, source: str) -> Iterator[Row]:
    number = 0
    try:
        for number, record in enumerate(_records(lines, separator), 1):
            cells = [cell.strip() for cell in record]
            if any(cells):
                yield number, cells
    except csv.Error as failure:
        raise error(_("a quote is not closed"), Place(source, number + 1), _("close or remove it")) from failure


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    # Unless it is strict, the csv module drops a nickname's quotes, and lets an open quote swallow the rows below.
    done = 0
    while done < len(lines):
        start = done
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for record in reader:
                done = start + reader.line_num
                yield record
        except csv.Error:
            record, done = _typed_record(lines, done, separator)
            yield record


def _typed_record(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """Return a record that the csv module refuses, and the index of the line after it.

    A person may type a cell that merely begins with quoted words, such as a nickname.
    """
    end, quotes = start + 1, lines[start].count('"')
    while quotes % 2 and end < len(lines):
        quotes += lines[end].count('"')
        end += 1
    text = "".join(lines[start:end])
    plain = re.compile(f"[^{re.escape(separator)}\n]*")
    cells, position = [], 0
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
            return cells, start + text.count("\n", 0, rest.end()) + 1
