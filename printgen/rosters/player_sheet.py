"""A player sheet is a list of players as a person sees and corrects it: headings, and a row of cells for each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from printgen.model.spans import normalise_name, tidy
from printgen.rosters.header import join_name_parts
from printgen.rosters.headings import ROUND, TABLE, name_columns, name_kind, usual_word
from printgen.tables.table import padded

Role = Literal["name", "last", "club", "table", "round", "other"]
ROLES: tuple[Role, ...] = get_args(Role)
_HEADINGS: dict[str, dict[Role, str]] = {
    "en": {"name": "Name", "last": "Last name", "club": "Club", "table": "Table", "round": "Round", "other": "Column"},
    "da": {"name": "Navn", "last": "Efternavn", "club": "Klub", "table": "Bord", "round": "Runde", "other": "Kolonne"},
}
_ROLES_BY_WORD: dict[str, Role] = {"club": "club", "klub": "club"}
_ROLES_BY_WORD.update(dict.fromkeys(TABLE, "table"))
_ROLES_BY_WORD.update(dict.fromkeys(ROUND, "round"))


def heading_for(role: Role, column: int, language: str) -> str:
    """Return the heading by which every reader of lists knows a column's role."""
    heading = _HEADINGS.get(language, _HEADINGS["en"])[role]
    return f"{heading} {column + 1}" if role == "other" else heading


def tidy_cell(text: str) -> str:
    return " ".join(tidy(text).split())


@dataclass(frozen=True)
class PlayerSheet:
    """Every row has a cell under each heading. No change drops a column that it was not asked to."""

    headings: Sequence[str] = ()
    rows: Sequence[list[str]] = ()

    @cached_property
    def name_columns(self) -> Sequence[int]:
        return name_columns(self.headings)

    @cached_property
    def roles(self) -> list[Role]:
        roles = [_ROLES_BY_WORD.get(usual_word(heading), "other") for heading in self.headings]
        for index in self.name_columns:
            is_last = len(self.name_columns) > 1 and name_kind(self.headings[index]) == "last"
            roles[index] = "last" if is_last else "name"
        return roles

    def name_in(self, cells: list[str]) -> str:
        return join_name_parts(cells, self.name_columns)

    @property
    def table_count(self) -> int:
        """Return how many tables the sheet seats people at, or 0 if they are yet to be seated."""
        if "table" not in self.roles:
            return 0
        column = self.roles.index("table")
        tables = [cells[column] for cells in self.rows if cells[column]]
        is_seated = len(set(tables)) < len(tables) > len(self.rows) / 2
        return len(set(tables)) if is_seated else 0

    def with_rows_for(self, row: int, rows: Sequence[list[str]]) -> "PlayerSheet":
        """Return the sheet with these rows, or none, in place of one."""
        return replace(self, rows=[*self.rows[:row], *filter(any, rows), *self.rows[row + 1 :]])

    def with_role(self, column: int, role: Role, language: str) -> "PlayerSheet":
        """Return the sheet with a column headed for its new role, which is taken from any column that had it."""
        headings = list(self.headings)
        for index, heading in enumerate(headings):
            is_rival_name = role == "name" and name_kind(heading) not in ("", "last")
            if role != "other" and (self.roles[index] == role or is_rival_name):
                headings[index] = heading_for("other", index, language)
        headings[column] = heading_for(role, column, language)
        return replace(self, headings=headings)

    def with_column_as_players(self, column: int) -> "PlayerSheet":
        """Return the sheet without this column, and with a row for each name that was in it."""
        rows = []
        for cells in self.rows:
            rows += [cells, self.row_for(cells[column])]
        rows = [cells[:column] + cells[column + 1 :] for cells in rows]
        return PlayerSheet([*self.headings[:column], *self.headings[column + 1 :]], list(filter(any, rows)))

    def with_club_column(self, language: str) -> "PlayerSheet":
        """Return the sheet with an empty column for clubs, unless it has one for them."""
        if "club" in self.roles:
            return self
        headings = [*self.headings, heading_for("club", len(self.headings), language)]
        return PlayerSheet(headings, [[*cells, ""] for cells in self.rows])

    def with_clubs_after_commas(self, language: str) -> "PlayerSheet":
        """Return the sheet with each "Åse Holm, Ribe" as a name and a club. A club that is filled in stays."""
        sheet = self.with_club_column(language)
        column, club_column = sheet.name_columns[-1], sheet.roles.index("club")
        rows = [list(cells) for cells in sheet.rows]
        for cells in rows:
            if cells[column].count(",") == 1 and not cells[club_column]:
                cells[column], cells[club_column] = map(str.strip, cells[column].split(","))
        return replace(sheet, rows=rows)

    def row_for(self, name: str) -> list[str]:
        return [name if index == self.name_columns[0] else "" for index in range(len(self.headings))]

    def followed_by(self, other: "PlayerSheet") -> "PlayerSheet":
        """Return the players of both sheets, with the columns of both."""
        if not self.rows:
            return other
        headings, words = list(self.headings), list(map(normalise_name, self.headings))
        places = {}
        for index, (heading, role) in enumerate(zip(other.headings, other.roles, strict=True)):
            if index in other.name_columns:
                continue
            if role not in ("name", "other") and role in self.roles:
                places[index] = self.roles.index(role)
            elif normalise_name(heading) in words:
                places[index] = words.index(normalise_name(heading))
            else:
                places[index] = len(headings)
                headings.append(heading)
        rows = [padded(cells, len(headings)) for cells in self.rows]
        for cells in other.rows:
            row = padded(self.row_for(other.name_in(cells)), len(headings))
            for index, place in places.items():
                row[place] = cells[index]
            rows.append(row)
        return PlayerSheet(headings, rows)
