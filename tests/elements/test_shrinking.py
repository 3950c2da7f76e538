"""These tests cover text that shrinks to its box, and the rows that are named when it gets too small."""

import pytest

CARD = """
    parameters: {rules: ''}
    piece: {size: 63x88mm, up: 1}
    front:
      - {shape: rectangle, height: 50mm}
      - {text: $rules, shrink: yes, style: {size: 12pt}}
      - label: Foot
    """


def deck(write, *counts):
    return write("deck.csv", "rules\n" + "".join("words " * count + "\n" for count in counts))


def size_of(page):
    (size,) = {round(word["size"], 2) for word in page.words if word["text"] == "words"}
    return size


def test_each_card_gets_the_largest_type_that_fits(build, layout, write):
    pdf = build(f"{layout(CARD)} --data {deck(write, 3, 25, 45)} --strict")
    assert size_of(pdf[0]) == 12 > size_of(pdf[1]) > size_of(pdf[2]) >= 7
    assert [len(page.find("words")) for page in pdf] == [3, 25, 45]
    assert all(page.find("words")[-1].bottom < page.find("Foot")[0].top for page in pdf)


def test_a_little_larger_would_not_have_fitted(build, refused, layout, write):
    size = size_of(build(f"{layout(CARD)} --data {deck(write, 25)}")[0])
    larger = CARD.replace("shrink: yes, style: {size: 12pt}", f"style: {{size: {size + 0.1:.1f}pt}}")
    assert "does not fit" in refused(f"{layout(larger)} --data deck.csv")


def test_a_long_word_shrinks_to_the_width(build, layout):
    pdf = build(layout("front: [{text: words, shrink: yes, width: 20mm, style: {size: 60pt}}]"))
    assert pdf[0].find("words")[0].size[0] == pytest.approx(20, abs=0.2)


def test_text_that_gets_too_small_is_named_by_its_rows(build, layout, write):
    notes = build(f"{layout(CARD)} --data {deck(write, 3, 80, 4, 80)} --copies 2").notes
    assert "which is hard to read (deck.csv, rows 3, 5)" in notes
    assert notes.count("warning") == 1


def test_text_that_cannot_fit_is_refused_with_its_row(refused, layout, write):
    assert "deck.csv, row 3" in refused(f"{layout(CARD)} --data {deck(write, 3, 400)}")


def test_a_warning_that_every_row_has_names_none(build, layout, write):
    notes = build(f"{layout(CARD.replace('12pt', '6pt'))} --data {deck(write, 3, 4)}").notes
    assert "hard to read\n" in notes
