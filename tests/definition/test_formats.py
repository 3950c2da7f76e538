"""A placeholder's format, and values in links."""

from urllib.parse import parse_qs, urlsplit

import pytest


def test_a_server_reads_an_encoded_value_back_unchanged(build, layout, write):
    names = ["Bo & Ida", "Åse/Ø #1", "50% + ?=", "%20"]
    layout("parameters: {name: ''}\nfront: [label: 'https://example.org/t?name=${name:url}&no=$number']")
    pdf = build("mine.yaml --strict --data " + write("a.csv", "\n".join(["name", *names])))
    queries = [parse_qs(urlsplit(page.spaced_text).query) for page in pdf]
    assert queries == [{"name": [name], "no": [str(number)]} for number, name in enumerate(names, 1)]


@pytest.mark.parametrize(
    ("element", "value", "is_changed"),
    [
        ("qr: 'https://example.org/t?name=$name&no=$number'", "Bo & Ida", True),
        ("qr: '$site?no=$number&name=$name'", "A+B", True),
        ("qr: 'https://example.org/?$query'", "A&B", True),
        ("qr: 'mailto:a@example.org?subject=$name'", "100%", True),
        ("label: 'See www.example.org/$name'", "No#1", True),
        ("text: 'https://example.org/$name'", "Bo Ida", True),
        ("qr: 'https://example.org/t?name=${name:url}'", "Bo & Ida", False),
        ("qr: 'https://example.org/?$query'", "Åse", False),
        ("qr: 'https://example.org/$name'", "a/b&c", False),
        ("qr: 'https://$name'", "example.org/?a=1&b=2", False),
        ("qr: $name", "https://example.org/?a=1&b=2", False),
        ("label: 'https://example.org/?a=1 is for $name'", "Bo & Ida", False),
        ("label: '$site $name'", "Bo & Ida", False),
    ],
)
def test_a_value_that_changes_a_link_is_warned_of_in_any_row(build, layout, write, element, value, is_changed):
    head = "parameters: {name: '', site: 'https://example.org/t'}\nvalues: {query: a=1&name=$name}"
    layout(f"{head}\nfront: [{element}]")
    notes = build("mine.yaml --data " + write("a.csv", f"name\nLiv\n{value}\nIb\n")).notes
    assert notes.count("warning") == notes.count("write ${name:url}") == is_changed


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("${nmae:upper}", ['the name "nmae" is unknown and the format "upper"', 'did you mean "name"']),
        ("${name:upper}", ['as the format "upper" is unknown', "${name:url}"]),
        ("${nmae:url}", ['as the name "nmae" is unknown']),
        ("${first name}", ["cannot be a name"]),
        ("${name", ["no closing"]),
    ],
)
def test_what_only_looks_like_a_placeholder_prints_with_a_warning(build, layout, written, said):
    pdf = build(layout(f"parameters: {{name: Bo}}\nfront: ['{written}']"))
    assert pdf[0].spaced_text == written
    assert all(words in pdf.notes for words in ["warning", *said])
    assert build(layout(f"front: ['${written}']") + " --strict")[0].spaced_text == written


def test_leading_zeros_on_a_word_get_a_note(build, layout):
    layout("parameters: {table: 7}\nfront: ['${table:000}']")
    assert "no leading zeros" in build("mine.yaml --strict --set table=Final").notes
    assert "no leading zeros" not in build("mine.yaml").notes
