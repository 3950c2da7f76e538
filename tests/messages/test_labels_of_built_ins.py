"""The page has a label for every field of a built-in layout, and its hints quote those labels."""

import re

import pytest
from babel.messages.pofile import read_po

from printgen.definition import catalogue
from printgen.messages.translation import LANGUAGES, translated_label
from tools.update_catalogues import catalogue_paths
from tools.update_catalogues import form_fields as fields


def entries(language):
    found = {}
    for path in catalogue_paths(language):
        if path.parent.name == "labels" or path.stem == "examples":
            with path.open("rb") as file:
                found |= {entry.id: entry.string for entry in read_po(file) if entry.id}
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_finds_the_labels_in_each_games_folder(language):
    assert entries(language)
    assert {text: translated_label(text, language) for text in entries(language)} == entries(language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_hint_quotes_is_on_the_form(language):
    specs = [spec for path in catalogue.layouts().values() for spec in fields(path).values()]
    labels = {translated_label(label, language) for spec in specs for label in (spec.label, *spec.choice_labels)}
    quoted = set(re.findall("[“»](.*?)[”«]", " ".join(entries(language).values())))
    assert quoted
    assert quoted <= labels


@pytest.mark.parametrize("name", catalogue.layouts())
def test_every_field_has_a_label_and_few_come_first(name):
    specs = fields(catalogue.layouts()[name]).values()
    labels = [spec.label for spec in specs]
    assert all(labels)
    assert len(set(labels)) == len(labels)
    assert all(len(spec.choice_labels) == len(spec.choices) for spec in specs)
    assert 1 <= sum(not spec.section for spec in specs) <= 5
