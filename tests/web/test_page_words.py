"""The page's own words are all in the Danish catalogue."""

from string import Formatter

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from printgen.messages.translation import LOCALES

METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message[:2])


def placeholders(patterns):
    return [sorted(part[1:3] for part in Formatter().parse(pattern) if part[1]) for pattern in patterns]


def test_each_has_a_danish_entry_with_its_placeholders_and_none_is_stale():
    found = extract_from_dir(LOCALES.parents[1] / "web", METHODS, {"**.html": {"silent": "false"}})
    with (LOCALES / "da" / "page.po").open("rb") as file:
        danish = {forms(entry.id): forms(entry.string) for entry in read_po(file) if entry.id}
    assert set(danish) == {forms(message) for _, _, message, _, _ in found}
    assert [
        english for english, own in danish.items() if not all(own) or placeholders(own) != placeholders(english)
    ] == []
