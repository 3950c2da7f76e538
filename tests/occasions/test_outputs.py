"""What an occasion prints: how many of each item, and which of its values reach them."""

from collections import Counter

import pytest
import yaml
from pypdf import PdfReader

import printgen
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.outputs import outputs_of


def built(folder, *items, players=0, **fields):
    if players:
        (folder / "players.txt").write_text(
            "name\n" + "".join(f"Kim {chr(65 + number)}dal\n" for number in range(players))
        )
        fields["players"] = "players.txt"
    occasion = Occasion(items=items, **{"options": {"lang": "en"}, **fields})
    (folder / "job.yaml").write_text(yaml.safe_dump({"format": 1, "outputs": outputs_of(occasion, folder)}))
    return printgen.build(folder / "job.yaml", output=folder / "out")


def texts(files):
    return [page.extract_text() for file in files for page in PdfReader(file.path).pages]


@pytest.mark.parametrize(("players", "tables"), [(0, 1), (1, 1), (4, 1), (6, 1), (7, 2), (26, 7)])
def test_a_family_shares_a_sheet_and_a_class_gets_one_for_each_table(folder, players, tables):
    assert len(texts(built(folder, Item("score-sheet"), players=players))) == tables


def test_each_table_gets_the_rules_also_when_nothing_with_names_is_ticked(folder):
    items = Item("score-sheet", is_ticked=False), Item("tile-rules")
    assert "".join(texts(built(folder, *items, players=10))).count("Setting up") == 3
    assert "".join(texts(built(folder, *items, players=10, group=2))).count("Setting up") == 5


def test_a_number_counts_for_each_table_and_the_test_page_is_printed_once(folder):
    sheets, test_page = built(folder, Item("score-sheet", copies=2), Item("calibration"), players=8)
    assert Counter("Kim Adal" in text for text in texts([sheets])) == {True: 2, False: 2}
    assert test_page.sheets == 1


def test_what_is_said_once_reaches_those_that_take_it_without_a_note(folder):
    options = {"lang": "en", "back_offset": "1mm,0mm"}
    items = Item("score-sheet"), Item("tile-rules"), Item("board-slip", options={"poster": "2x1"})
    [file] = built(folder, *items, values={"bridge": "47", "event": "Spring cup"}, options=options, black_only=True)
    sheet, rules, *_ = texts([file])
    assert "47" in sheet and "47" in rules and "Spring cup" in sheet
    assert file.warnings == ()
    page = PdfReader(file.path).pages[0]
    assert not {operator for _operands, operator in page.get_contents().operations} & {b"rg", b"RG"}


def test_an_items_own_value_wins(folder):
    [text] = texts(built(folder, Item("score-sheet", values={"Event": "Final"}), values={"event": "Spring cup"}))
    assert "Final" in text and "Spring cup" not in text


def test_a_layout_with_a_name_is_printed_for_each_player_in_the_language_that_it_has(folder):
    (folder / "badge.yaml").write_text(
        "format: 1\nlanguages: [da]\nparameters: {name: {}}\npiece: {size: A6, up: 1}\nfront: [{text: $name}]\n"
    )
    pages = texts(built(folder, Item("badge.yaml"), players=3, values={"bridge": "47"}))
    assert [f"Kim {letter}dal" in text for letter, text in zip("ABC", pages, strict=True)] == [True] * 3
