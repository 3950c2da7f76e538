"""A corrected reading to the options that give it: --column where that is enough, and else a corrected copy."""

import io
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import xlsxwriter

from printgen.definition.spec.parameters import Parameters
from printgen.messages.message import _
from printgen.messages.problems import usage_error
from printgen.model.spans import normalise_name
from printgen.rosters.header import joined
from printgen.tables.table import stored
from printgen.tournament.workbook import write_text
from printgen.web.forms.sheet_preview import APART, TO_SEAT, UNUSED, SheetPreview
from printgen.web.server.uploads import Uploads


class CorrectedRows(NamedTuple):
    data: Path
    column: dict[str, str]
    apart: list[str]  # headings


def corrected_rows(
    reading: SheetPreview, parameters: Parameters, uploads: Uploads, added: Sequence[str] = ()
) -> CorrectedRows:
    """`added` are further names for a list of names."""
    changes = [index for index, found in enumerate(reading.found) if reading.meanings[index] != found]
    if not (reading.struck or added) and all(_option_can_say(reading, index) for index in changes):
        chosen = {reading.meanings[index]: reading.headings[index] for index in changes}
        column = {_heading(meaning): heading for meaning, heading in chosen.items() if meaning not in (UNUSED, APART)}
        return CorrectedRows(reading.path, column, [reading.headings[index] for index in reading.columns(APART)])
    if set(reading.meanings) <= {UNUSED}:
        raise usage_error(_("no column is used"), _("choose what a column holds in the menu above it"), "data")
    used = {
        _heading(meaning): reading.columns(meaning) for meaning in reading.meanings if meaning not in (UNUSED, APART)
    }
    apart = {f"apart {number}": [index] for number, index in enumerate(reading.columns(APART), 1)}
    copy = _workbook(reading, used | apart, parameters, added)
    return CorrectedRows(uploads.keep(f"{reading.path.stem}-corrected.xlsx", copy), {}, list(apart))


def _heading(meaning: str) -> str:
    return "name" if meaning == TO_SEAT else meaning


def _option_can_say(reading: SheetPreview, index: int) -> bool:
    """--column gives a meaning to one column with a heading of its own, and takes it from any other."""
    meaning, found = reading.meanings[index], reading.found[index]
    if found != UNUSED and (found not in reading.meanings or reading.columns(found) == _kept_columns(reading, found)):
        return False
    if meaning == UNUSED:
        return True
    words = [normalise_name(heading) for heading in reading.headings]
    is_alone = meaning == APART or reading.columns(meaning) == [index]
    return is_alone and bool(words[index]) and words.count(words[index]) == 1


def _kept_columns(reading: SheetPreview, meaning: str) -> list[int]:
    return [index for index in reading.columns(meaning) if reading.found[index] == meaning]


def _workbook(
    reading: SheetPreview, columns: dict[str, list[int]], parameters: Parameters, added: Sequence[str]
) -> bytes:
    """The rows keep their numbers where they can, so that a message names the row that the person sees."""
    shift = int(bool(reading.rows) and reading.rows[0][0] == 1)
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same rows give the same file
        sheet, as_text = book.add_worksheet(), book.add_format({"num_format": "@"})
        sheet.set_column(0, len(columns), 24)
        for place, (heading, parts) in enumerate(columns.items()):
            write_text(sheet, 0, place, heading, as_text)
            is_shown = heading != "copies" and (
                heading not in parameters or parameters[heading].kind in ("text", "choice")
            )
            for number, cells in reading.kept:
                cell = joined(cells, parts) if parts[1:] else cells[parts[0]]
                write_text(sheet, number - 1 + shift, place, cell if is_shown else stored(cell), as_text)
            for line, name in enumerate(
                added if heading == "name" else (), reading.rows[-1][0] + shift if reading.rows else 1
            ):
                write_text(sheet, line, place, name, as_text)
    return file.getvalue()
