"""Lists for a user's own layout: their marks, and the hints when their headings are missing or unknown."""

import pytest

WORDS = ["apple", "ice cream", "cat"]


@pytest.fixture(autouse=True)
def layouts(write):
    write("word.yaml", "format: 1\nparameters: {word: {}}\nfront: [text: $word]")
    write("result.yaml", "format: 1\nparameters: {name: {}, points: {}}\nfront: [text: $name $points]")


@pytest.fixture
def hint(refused, write):
    return lambda command, text: " ".join(refused(f"{command} --data {write('a.txt', text)}").split())


def listed(mark):
    return "".join(f"{mark.format(number)}{word}\n" for number, word in enumerate(WORDS, 1))


def texts(pdf):
    return [" ".join(page.text.split()) for page in pdf]


@pytest.mark.parametrize("mark", ["{}. ", "{}) ", "{} - ", "{}.\t", "•\t", "- "])
def test_marks_are_left_out_for_any_parameter(build, write, mark):
    write("a.txt", "Word\n" + listed(mark))
    pdf = build("word.yaml --data a.txt --strict")
    assert texts(pdf) == WORDS
    assert "numbers or bullets are left out" in pdf.notes


@pytest.mark.parametrize(
    "items",
    [
        "1. maj|5. juni|24. december",
        "1. maj|2. maj|3. maj|4. juni",
        "1 egg|2 apples|3 pears",
        "-ing|-ed|-ly",
        "1 - 10|2 - 20|3 - 30",
        "+ 10|- 20|+ 30",
    ],
)
def test_dates_amounts_and_signs_are_no_marks(build, write, items):
    write("a.txt", "Word\n" + items.replace("|", "\n"))
    assert texts(build("word.yaml --data a.txt --strict")) == items.split("|")


@pytest.mark.parametrize("options", ["", "--column word=1"])
@pytest.mark.parametrize("text", [listed("{}. "), listed("•\t"), "apple\nsalt, fine\ncat"])
def test_a_list_with_no_heading_is_told_its_first_line(hint, options, text):
    message = hint(f"word.yaml {options}", text)
    assert "add a first line: word" in message
    assert "choose from" not in message


def test_a_first_line_that_may_be_a_heading_is_offered(hint):
    assert "--column word=Ord" in hint("word.yaml", "Ord\napple\ncat")
    assert "--column" not in hint("word.yaml", listed("{}. "))
    assert "one of name, points" in hint("result.yaml", listed(""))
    assert "not its number" in hint("result.yaml --column name=2", "5;Åse\n7;Bo")


def test_an_item_taken_for_a_heading_is_reported(build, write):
    write("a.txt", listed("{}) "))
    assert '"1) apple" is taken for a heading' in build('word.yaml --data a.txt --column "word=1) apple"').notes


@pytest.mark.parametrize(
    ("text", "headings"),
    [("Åse\t1\nBo\t2\nIda\t1", '"name" and "table"'), ("1;Åse\n1;Bo\n2;Ida", '"table" and "name"')],
)
def test_names_with_tables_are_told_their_headings_first(hint, text, headings):
    message = hint("score-sheet", text)
    assert message.index(f"add a first line with {headings}") < message.index("--group")


def test_every_likely_column_is_suggested(hint, build):
    message = hint("result.yaml", "Navn;Point\nÅse;5")
    assert "--column name=Navn" in message
    assert "--column points=Point" in message
    assert "--column points=Point" in build("result.yaml --data a.txt --column name=Navn").notes


@pytest.mark.parametrize("value", ["3-5", "3"])
def test_only_with_bare_numbers_suggests_a_name(refused, value):
    assert f"--only number={value}" in refused(f"word.yaml --copies 6 --only {value}", 2)
