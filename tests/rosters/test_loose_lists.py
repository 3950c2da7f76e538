"""Lists as people paste them on the page."""

import pytest

from printgen.job.inputs.player_files import players_in_text
from printgen.messages.problems import Report

THREE = ["Åse", "Søren", "Bo"]
FULL = ["Åse Holm", "Bo Berg"]


def sheet(text, language="en"):
    return players_in_text(text, language, Report())


def names(players):
    return [players.name_in(cells) for cells in players.rows]


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("Åse\r\n\r\n Søren \r\nBo", THREE),
        ("Åse, Søren, Bo", THREE),
        ("Åse,Søren,Bo,", THREE),
        ("Åse; Søren; Bo", THREE),
        ("Åse\tSøren\tBo", THREE),
        ("Åse\nSøren;\nBo", THREE),
        ("Åse, Søren; Bo", THREE),
        ("Åse, Bo, Søren;", ["Åse", "Bo", "Søren"]),
        ("Åse,\nSøren,\nBo", THREE),
        ("Åse, Søren\nBo", THREE),
        ("Åse, Søren og Bo", THREE),
        ("Players: Åse, Søren, and Bo", THREE),
        ("Deltagere:\nÅse\nSøren\nBo\nI alt 3", THREE),
        ("Navn\nÅse\nSøren\nBo", THREE),
        ("1. Åse\n2. Søren\n3) Bo\n4.", THREE),
        ("1. Åse 2. Søren 3. Bo", THREE),
        ("• Åse\n• Søren\nBo", THREE),
        ("1.\tÅse\n2.\tSøren\n3.\tBo", THREE),
        ("Åse;Søren\nBo;Ida", [*THREE, "Ida"]),
        ("Åse Holm\tBo Berg\nIda Lund\tLiv Dam", [*FULL, "Ida Lund", "Liv Dam"]),
        ("Åse\tHolm\nBo\tBerg", FULL),
        ("Fornavn;Efternavn\nÅse;Holm\nBo;Berg", FULL),
        ("Åse Holm\taase@example.com\nBo Berg\tbo@example.com", FULL),
        ("Holm, Åse\nBerg, Bo", ["Holm, Åse", "Berg, Bo"]),
        ("Holm, Åse; Berg, Bo", ["Holm, Åse", "Berg, Bo"]),
        ("1. A\n2. A", ["1. A", "2. A"]),
        ("Far og mor", ["Far og mor"]),
        ('"Bobby" Holm\n=1+1', ['"Bobby" Holm', "=1+1"]),
        (" ;\n,", []),
    ],
)
def test_names_are_understood(text, understood):
    assert names(sheet(text)) == understood


@pytest.mark.parametrize(
    ("text", "headings", "tables"),
    [
        ("Åse\tRibe\nBo\tRibe\nIda\tVejle", ["Navn", "Klub"], 0),
        ("Åse;1\nBo;2\nIda;1\nLiv;2", ["Navn", "Bord"], 2),
        ("Name,Table,Points\nÅse,1,4\nBo,1,2", ["Name", "Table", "Points"], 1),
        ("Spiller 1;Spiller 2\nÅse;Bo\nIda;Liv", ["Navn", "Bord"], 2),
    ],
)
def test_further_columns_are_kept_under_headings(text, headings, tables):
    players = sheet(text, "da")
    assert (players.headings, players.table_count) == (headings, tables)


def test_added_names_keep_the_columns_of_both_lists():
    both = sheet("First name;Last name;Points\nÅse;Holm;3").followed_by(sheet("Navn;Klub\nBo Berg;Ribe"))
    assert both.headings == ["First name", "Last name", "Points", "Klub"]
    assert both.rows == [["Åse", "Holm", "3", ""], ["Bo Berg", "", "", "Ribe"]]


def test_a_column_can_be_given_another_role():
    players = sheet("Åse\tHolm\nBo\tBerg")
    assert names(players.with_role(1, "club", "en")) == ["Åse", "Bo"]
    assert names(players.with_role(1, "name", "en")) == ["Holm", "Berg"]
    assert names(players.with_column_as_players(1)) == ["Åse", "Holm", "Bo", "Berg"]
