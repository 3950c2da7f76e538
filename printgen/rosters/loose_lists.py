"""This module understands a list of players in whatever shape a person pastes or saves it.

It guesses more boldly than a build may, as its result is shown for the person to correct.
"""

import re
from collections.abc import Sequence

from printgen.messages.message import _
from printgen.messages.problems import Report, quoted
from printgen.rosters import strays
from printgen.rosters.header import find_header, report_left_out, rows_after
from printgen.rosters.headings import ROUND, columns_with_names, name_columns, name_kind, usual_word
from printgen.rosters.list_marks import has_mark, is_mark, without_marks
from printgen.rosters.pasted_columns import has_names
from printgen.rosters.player_sheet import PlayerSheet, Role, heading_for, tidy_cell
from printgen.tables.table import Table, filled_cells, padded

_AND = re.compile(r" (?:and|og|&) ")
_LEAD_IN = re.compile(r"^[^\d:,;]+: +(?=.*[,;])")  # as in "Players: Åse, Bo"
_NEXT_NUMBER = re.compile(r" (?=\d{1,3}[.)] )")


def understand_list(
    source: str, tables: list[Table], language: str, max_rows: int, report: Report, expects_clubs: bool = False
) -> PlayerSheet:
    """Return the players in these tables. Columns without a heading get one in `language`.

    With `expects_clubs`, the text after a line's only comma is a club, whatever it looks like.
    """
    header = find_header(tables, _score_as_headings, source, Report())
    if header and len(filled_cells(header.headings)) > 1:
        find_header(tables, _score_as_headings, source, report)
        rows = strays.without_strays(rows_after(header.table, header.number, max_rows), header, source, report)
        return _under_headings(
            header.headings, [cells for _number, cells in rows if cells != header.headings], language
        )
    if not tables:
        return PlayerSheet()
    table = header.table if header and not header.table.separator else _likeliest(tables, max_rows)
    report_left_out(table, tables, [], source, report)
    rows = strays.without_strays(rows_after(table, 0, max_rows), None, source, report)
    lines = [[tidy_cell(cell) for cell in cells] for _number, cells in rows]
    if _is_in_columns(lines):
        return _from_columns(lines, table.separator, language, report)
    if with_clubs := _names_and_clubs(lines, language, expects_clubs):
        _note_role([club for _name, club in with_clubs.rows], with_clubs.headings[1], report)
        return with_clubs
    return _plain(_names_in_lines([filled_cells(cells) for cells in lines]), language)


def is_plan(tables: list[Table]) -> bool:
    """Return whether the rows are tables in rounds, as in a seating plan."""
    header = find_header(tables, _score_as_headings, "", Report())
    words = set(map(usual_word, header.headings)) if header else set()
    return any(map(_is_seat, words)) and not words.isdisjoint(ROUND)


def has_headings_of_players(tables: list[Table]) -> bool:
    return find_header(tables, _score_as_headings, "", Report()) is not None


def split_names(text: str) -> list[str]:
    """Return the names in a text such as "Åse, Bo and Ida"."""
    names = [name.strip() for name in re.split("[,;]", text) if name.strip()]
    if len(names) > 1:
        names[-1:] = _AND.split(f" {names[-1]}")
    return [name.strip() for name in names if name.strip()]


def _score_as_headings(cells: list[str]) -> int:
    # A lone row such as "Player 1, Player 2" is headings too, and then the list has nobody in it.
    return 2 if any(map(_is_seat, cells)) else bool(name_columns(cells))


def _likeliest(tables: list[Table], max_rows: int) -> Table:
    """Return a workbook's first sheet with rows, or a text as it is read with its likeliest separator."""
    if len(tables) == 1 or not tables[0].separator:
        return next((table for table in tables if any(table.rows())), tables[0])
    semicolons, tabs, commas = tables
    for table in (tabs, semicolons):
        if any(len(filled_cells(cells)) > 1 for _number, cells in rows_after(table, 0, max_rows)):
            return table
    # A person types "Holm, Åse" with a space; a program puts none between its cells.
    is_csv = all(re.search(r",(\S| \d+$)", cells[0]) for _number, cells in semicolons.rows())
    return commas if is_csv else semicolons


def _under_headings(headings: list[str], rows: list[list[str]], language: str) -> PlayerSheet:
    width = max(map(len, [headings, *rows]))
    headings, rows = padded(headings, width), [padded(cells, width) for cells in rows]
    used = [index for index in range(width) if headings[index] or any(cells[index] for cells in rows)]
    headings = [tidy_cell(headings[index]) or heading_for("other", index, language) for index in used]
    rows = [[tidy_cell(cells[index]) for index in used] for cells in rows]
    sheet = PlayerSheet(headings, rows)
    if any(map(_is_seat, headings)):
        return _by_player(sheet, language)
    columns = columns_with_names(headings, list(enumerate(rows))) or sheet.name_columns
    for index in set(sheet.name_columns) - set(columns):  # such as "Player", over numbers
        sheet = sheet.with_role(index, "other", language)
    for cells, name in zip(rows, _unmarked([cells[columns[0]] for cells in rows]), strict=True):
        cells[columns[0]] = name
    return sheet


def _by_player(tables: PlayerSheet, language: str) -> PlayerSheet:
    """Return a sheet with a row for each table as one with a row for each player. An empty table keeps one row."""
    seats = [index for index, heading in enumerate(tables.headings) if _is_seat(heading)]
    others = [index for index in range(len(tables.headings)) if index not in seats]
    headings = [heading_for("name", 0, language), *(tables.headings[index] for index in others)]
    is_numbered = "table" in tables.roles
    rows = []
    for number, cells in enumerate(tables.rows, 1):
        shared = [cells[index] for index in others] + ([] if is_numbered else [str(number)])
        rows += [[name, *shared] for name in [cells[seat] for seat in seats if cells[seat]] or [""]]
    return PlayerSheet(headings if is_numbered else [*headings, heading_for("table", 0, language)], rows)


def _is_seat(heading: str) -> bool:
    return bool(re.fullmatch(r"player\d+", usual_word(heading)))


def _is_in_columns(lines: list[list[str]]) -> bool:
    """Return whether most lines have several cells, and more than one line has."""
    counts = [len(filled_cells(cells)) for cells in lines]
    full = sum(count > 1 for count in counts)
    is_lone_pair = counts == [2] and not all(has_names([cell]) for cell in filled_cells(lines[0]))
    return is_lone_pair or (full > 1 and 2 * full > len(lines))


def _from_columns(lines: list[list[str]], separator: str, language: str, report: Report) -> PlayerSheet:
    width = max(map(len, lines))
    columns = [list(column) for column in zip(*(padded(cells, width) for cells in lines), strict=True)]
    columns = [column for column in columns if any(column) and not _is_numbering(column)]
    worded = [column for column in columns if has_names(column)]
    if not worded:
        return PlayerSheet()
    names = next((column for column in worded if not _repeats(column)), worded[0])
    others = [column for column in columns if column is not names]
    roles = [_role_of(column, names, separator, len(worded)) for column in others]
    if "name" in roles:
        return _plain(_names_in_lines([[cell for cell in cells if has_names([cell])] for cells in lines]), language)
    headings = [heading_for("name", 0, language)]
    for index, role in enumerate(roles):
        headings.append(heading_for("other" if role in roles[:index] else role, index + 1, language))
        if role != "other":
            _note_role(others[index], headings[-1], report)
    return PlayerSheet(headings, [list(cells) for cells in zip(_unmarked(names), *others, strict=True) if cells[0]])


def _note_role(column: list[str], heading: str, report: Report) -> None:
    example = quoted(next(filter(None, column)))
    message = _("the column with {text} is taken for {heading}", text=example, heading=quoted(heading))
    report.note(message, hint=_("if it holds something else, say so in the menu above it"))


def _names_and_clubs(lines: list[list[str]], language: str, expects_clubs: bool) -> PlayerSheet | None:
    """Return lines such as "Åse Holm, Ribe" in two columns, unless they look more like "Holm, Åse" or "Åse, Bo"."""
    texts = [";".join(filled_cells(cells)).strip(", ") for cells in lines]
    texts = [text for text in _unmarked(list(filter(None, texts))) if not name_kind(text)]
    if any(text.count(",") > 1 or ";" in text or _LEAD_IN.match(text) for text in texts):
        return None
    sheet = _plain(texts, language).with_clubs_after_commas(language)
    names, clubs = [name for name, club in sheet.rows if club], [club for _name, club in sheet.rows if club]
    if not has_names(clubs):
        return None
    if expects_clubs:
        return sheet
    if _are_full_names(names):
        is_likely = _repeats(clubs) or not (_are_full_names(clubs) or any(map(_AND.search, clubs)))
    else:
        is_likely = 2 * len(set(clubs)) <= len(clubs)
    return sheet if is_likely and 2 * len(clubs) >= len(texts) else None


def _role_of(column: list[str], names: list[str], separator: str, worded_columns: int) -> Role:
    """Return what a column beside the names most likely holds. "name" means that it holds further players."""
    cells = list(filter(None, column))
    if all(map(str.isdecimal, cells)):
        return "table" if _repeats(column) and min(map(int, cells)) == 1 else "other"
    if not has_names(column):
        return "other"
    if _repeats(column):
        has_first_names = not any(" " in name for name in names)
        is_family = has_first_names and separator in ("\t", "") and 2 * len(set(cells)) > len(cells) + 1
        return "last" if is_family else "club"
    if worded_columns > 2 and all(" " in cell for cell in cells):
        return "name"
    if separator in (";", ",") or worded_columns > 3:
        return "name"
    if _are_full_names(names):
        return "name" if _are_full_names(cells) else "club"
    return "last"


def _are_full_names(cells: list[str]) -> bool:
    return 2 * sum(" " in cell for cell in cells) > len(cells)


def _repeats(column: list[str]) -> bool:
    cells = list(filter(None, column))
    return len(set(cells)) < len(cells)


def _is_numbering(column: list[str]) -> bool:
    cells = list(filter(None, column))
    if all(map(str.isdecimal, cells)):
        return cells == [str(number) for number in range(1, len(cells) + 1)]
    return all(map(is_mark, cells))


def _names_in_lines(lines: list[list[str]]) -> list[str]:
    """Return the names in lines that may each have several."""
    cells = [part for line in lines for cell in line for part in _NEXT_NUMBER.split(_LEAD_IN.sub("", cell))]
    cells = [cell.strip(",; ") for cell in cells if not is_mark(cell)]
    # Where each has just one comma, it stands between a last name and a first.
    if len(cells) > 1 and all(cell.count(",") == 1 and ";" not in cell and not _AND.search(cell) for cell in cells):
        return _unmarked(cells)
    if len(lines) == 1 and len(cells) > 1:
        cells = [", ".join(cells)]
    names = [name for cell in _unmarked(cells) for name in split_names(cell)]
    return [name for name in _unmarked(names) if not name_kind(name)]


def _unmarked(names: Sequence[str]) -> list[str]:
    """Return the names without a list's numbers or bullets, even if some have none."""
    bare = without_marks(list(enumerate(names, 1)), "", Report())
    if bare != list(names):
        return bare
    return [_without_mark(name) if has_mark(name) else name for name in names]


def _without_mark(name: str) -> str:
    rest = name.partition(" ")[2] if is_mark(name.partition(" ")[0]) else name
    return name if len(rest) == 1 else rest  # in "1. A" and "2. A", the number tells them apart


def _plain(names: list[str], language: str) -> PlayerSheet:
    return PlayerSheet([heading_for("name", 0, language)], [[name] for name in names if name])
