"""Bytes to text, and text to cells."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.messages.problems import PrintgenError
from printgen.model.files import decode
from printgen.tables.delimited import tables_in

CARD = 'parameters: {name: "", value: ""}\npiece: {size: 90x30mm}\nfront: [text: $name, text: $value]'


def rows(text):
    return [cells for _, cells in tables_in(text, "file.csv")[-1].rows()]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf_8_is_utf_8(text):
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == (text, "")


@pytest.mark.parametrize("text", ["Martí", "À Bo", "Martín\n", "Søren €"])
def test_windows_1252(text):
    assert decode(text.encode("cp1252")) == (text, "Windows-1252")


def test_utf_8_prints_from_rosters_layouts_and_texts(build, layout, write):
    write("a.csv", "name,value\nJørgen,€20")
    pdf = build(f"{layout(CARD)} --data a.csv")
    assert "Jørgen" in pdf.text and "€20" in pdf.text and "note" not in pdf.notes
    write("own.txt", "Олена €5")
    text = build(layout("front: [Jørgen €20, verbatim: own.txt]")).text
    assert "Jørgen €20" in text and "Олена €5" in text


@pytest.mark.parametrize(
    ("text", "encoding", "note"),
    [
        ("name;value\r\nPaweł Dąbrowski;1\r\n", "cp1250", 'Windows-1252, which gives "Pawe³"'),
        ("name;value\rSøren;1\r", "mac_roman", 'MacRoman, which gives "Søren"'),
    ],
)
def test_a_guessed_encoding_gets_a_note(build, layout, write, text, encoding, note):
    write("a.csv", text, encoding)
    notes = build(f"{layout(CARD)} --data a.csv --strict").notes
    assert note in notes and "CSV UTF-8" in notes


def test_layouts_and_their_texts_get_the_note_too(build, write):
    write("own.txt", "Blå", "cp1252")
    write("mine.yaml", "format: 1\nfront: [Grøn og, verbatim: own.txt]", "cp1252")
    notes = build("mine.yaml --strict").notes
    assert "Grøn" in notes and '"Blå"' in notes


def test_utf_16_that_is_cut_short_is_refused(refused, folder):
    (folder / "a.csv").write_bytes("table\n1".encode("utf-16")[:-1])
    assert "CSV UTF-8" in refused("score-sheet --data a.csv")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ('"Big Al" Jones,Bo\nCy,Di', [['"Big Al" Jones', "Bo"], ["Cy", "Di"]]),
        ('Al "Big" Jones,5\'11"', [['Al "Big" Jones', "5'11\""]]),
        ('"Al" J,5\'11"\n"a,b",c', [['"Al" J', "5'11\""], ["a,b", "c"]]),
        ('"Bo" , "a ""b"""\nCy', [["Bo", 'a "b"'], ["Cy"]]),
        ('"Al" J,"two\nlines",x\nCy', [['"Al" J', "two\nlines", "x"], ["Cy"]]),
        ("sep=|\na|b,c", [["a", "b,c"]]),
        ('"sep=,",,\na,b', [["a", "b"]]),
    ],
)
def test_cells_as_typed(text, cells):
    assert rows(text) == cells


@pytest.mark.parametrize("rest", ['1,"Bo', '1,"Bo\n2,Cy', '1,"Bo\n2,"Cy"\n', '"Bo,"Cy"', '1,"Bo\n2,"Al" J'])
def test_an_open_quote_gives_its_row(rest):
    with pytest.raises(PrintgenError, match=r"not closed\n.*row 2"):
        rows(f"a,b\n{rest}")


@given(st.lists(st.lists(st.text('ab",;\n ').map(lambda text: f"x{text}".strip()), min_size=1), max_size=5))
def test_what_a_program_writes_is_read_back(table):
    written = io.StringIO()
    csv.writer(written).writerows(table)
    assert rows(written.getvalue()) == table
