"""The page has words for every built-in and example, in both languages, and none of them speaks of the command."""

import re
from pathlib import Path

import pytest
import yaml
from babel.messages.pofile import read_po

from printgen.definition import catalogue
from printgen.definition.layout import load_layout
from printgen.messages.problems import Report
from printgen.messages.translation import LANGUAGES, LOCALES, translated_label

BUILT_INS = catalogue.layouts() | catalogue.jobs()
EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/*.yaml"))


def read(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def texts_in(node):
    """A text, or each of those that a `by` chooses from."""
    if isinstance(node, str):
        return [node]
    return [text for key, value in node.items() if key != "by" for text in texts_in(value)]


def remarks_in(node):
    """What refusals, notes, notices and elements say to the person who prints."""
    if isinstance(node, list):
        for item in node:
            yield from remarks_in(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            is_remark = key in ("message", "reminder") or key.endswith("hint")
            yield from texts_in(value) if is_remark else remarks_in(value)


def fields(path):
    parameters = load_layout(path, Report()).parameters
    seats = {seat for _, spec in parameters.lists() for seat in spec.fills}
    return {name: spec for name, spec in parameters.items() if name not in seats and not spec.column_only}


@pytest.fixture(scope="module")
def words():
    found = {read(path)[key] for path in BUILT_INS.values() for key in ("label", "game", "description")}
    found |= {read(path)[key] for path in EXAMPLES for key in ("label", "description")}
    for path in [*BUILT_INS.values(), *EXAMPLES, *catalogue.shared_files().values()]:
        found.update(remarks_in(read(path)))
    for path in [*catalogue.layouts().values(), *(path for path in EXAMPLES if "outputs" not in read(path))]:
        for spec in fields(path).values():
            found.update([spec.label, spec.section, spec.help, *spec.choice_labels])
    return found - {""}


def entries(language):
    with (LOCALES / language / "built-ins.po").open("rb") as file:
        return {entry.id: entry.string for entry in read_po(file) if entry.id and entry.string and not entry.fuzzy}


def test_every_text_has_danish_and_none_is_stale(words):
    assert set(entries("da")) == words


def test_english_rewords_only_texts_in_use(words):
    assert set(entries("en")) <= words


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_other_catalogue_overrules_them(language):
    assert {text: translated_label(text, language) for text in entries(language)} == entries(language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_speaks_of_no_option(words, language):
    assert [text for text in words if "--" in translated_label(text, language)] == []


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
