"""This module turns a person's corrections to a spreadsheet into the options of a command.

Where --column and --apart can express them, the person's own file is used. Otherwise a corrected copy is saved.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printgen.job.inputs.list_files import LayoutParameters, corrected_workbook
from printgen.messages.message import _
from printgen.messages.problems import usage_error
from printgen.model.spans import normalise_name
from printgen.web.forms.sheet_preview import APART, TO_SEAT, UNUSED, SheetPreview
from printgen.web.server.uploads import Uploads


class CorrectedRows(NamedTuple):
    """The values for --data, --column and --apart."""

    data: Path
    column: dict[str, str]
    apart: list[str]


def corrected_rows(
    preview: SheetPreview, parameters: LayoutParameters, uploads: Uploads, added_names: Sequence[str] = ()
) -> CorrectedRows:
    """Return the options that give the corrected rows. `added_names` go at the end of a list of names."""
    changed_columns = [index for index, detected in enumerate(preview.detected) if preview.meanings[index] != detected]
    has_same_rows = not preview.left_out and not added_names
    if has_same_rows and all(_option_can_express(preview, index) for index in changed_columns):
        return _with_options(preview, changed_columns)
    return _with_corrected_copy(preview, parameters, uploads, added_names)


def _option_can_express(preview: SheetPreview, index: int) -> bool:
    """Return whether an option can give this column its new meaning."""
    old_meaning, new_meaning = preview.detected[index], preview.meanings[index]
    # The only way to take a meaning from a column is for --column to give it to another.
    if old_meaning != UNUSED and not _has_moved(preview, old_meaning):
        return False
    if new_meaning == UNUSED:
        return True
    # --apart can be repeated, but --column names a single column for each meaning.
    if new_meaning != APART and len(preview.columns(new_meaning)) > 1:
        return False
    return _has_unique_heading(preview, index)


def _has_moved(preview: SheetPreview, meaning: str) -> bool:
    """Return whether the person gave this meaning to a column that did not have it."""
    return any(preview.detected[index] != meaning for index in preview.columns(meaning))


def _has_unique_heading(preview: SheetPreview, index: int) -> bool:
    headings = [normalise_name(heading) for heading in preview.headings]
    return bool(headings[index]) and headings.count(headings[index]) == 1


def _with_options(preview: SheetPreview, changed_columns: list[int]) -> CorrectedRows:
    column = {}
    for index in changed_columns:
        meaning = preview.meanings[index]
        if meaning not in (UNUSED, APART):
            column[_heading_for(meaning)] = preview.headings[index]
    apart = [preview.headings[index] for index in preview.columns(APART)]
    return CorrectedRows(preview.path, column, apart)


def _with_corrected_copy(
    preview: SheetPreview, parameters: LayoutParameters, uploads: Uploads, added_names: Sequence[str]
) -> CorrectedRows:
    if all(meaning == UNUSED for meaning in preview.meanings):
        raise usage_error(_("no column is used"), _("choose what a column holds in the menu above it"), "data")
    columns = {}
    for meaning in preview.meanings:
        if meaning not in (UNUSED, APART):
            columns[_heading_for(meaning)] = preview.columns(meaning)
    apart_columns = {f"apart {number}": [index] for number, index in enumerate(preview.columns(APART), 1)}

    # Rows keep their numbers, so that a message names the row that the person sees. Only row 1 must be the headings.
    numbers = [number for number, _cells in preview.rows]
    shift = 1 if 1 in numbers else 0
    rows = [(number + shift, cells) for number, cells in preview.kept_rows]
    first_free_row = max(numbers, default=1) + shift + 1
    added_rows = dict(enumerate(added_names, first_free_row))

    workbook = corrected_workbook(rows, columns | apart_columns, parameters, added_rows)
    return CorrectedRows(uploads.keep(f"{preview.path.stem}-corrected.xlsx", workbook), {}, list(apart_columns))


def _heading_for(meaning: str) -> str:
    """Return the heading under which the command looks for a column of this meaning."""
    return "name" if meaning == TO_SEAT else meaning
