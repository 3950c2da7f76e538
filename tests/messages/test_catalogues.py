"""The catalogues keep step with the code and the built-in layouts."""

import re
import string
import symtable
from functools import cache

import pytest

from printgen.messages.translation import LANGUAGES
from tools import update_catalogues
from tools.update_catalogues import PACKAGE, catalogue_paths, updated_catalogues

wanted_texts = cache(update_catalogues.wanted_texts)
translations = cache(update_catalogues.translations)


def texts(in_catalogues=""):
    return {text for path, texts in wanted_texts().items() if re.search(in_catalogues, path) for text in texts}


def patterns():
    """These are the texts in the code. A layout's words are no patterns."""
    return texts() - texts("labels|examples")


def placeholders(pattern):
    return {(name, spec) for _text, name, spec, _conversion in string.Formatter().parse(pattern) if name is not None}


def test_every_text_is_in_danish():
    assert len(patterns()) > 300
    assert len(texts("labels")) > 100
    assert texts() - translations("da").keys() == set()


def test_the_update_command_has_nothing_to_change():
    updated = updated_catalogues(wanted_texts())
    paths = {path for language in LANGUAGES for path in catalogue_paths(language)}
    assert paths == updated.keys()
    assert [path for path in paths if path.read_bytes() != updated[path]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_entry_has_the_placeholders_of_its_pattern(language):
    for pattern in patterns() & translations(language).keys():
        assert list(map(placeholders, translations(language)[pattern])) == list(map(placeholders, pattern)), pattern


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_never_speaks_of_the_command(language):
    wordings = [form for text in texts() - texts("web") for form in translations(language).get(text, text)]
    assert [form for form in wordings if "--" in form or "`" in form or "VALUE" in form] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_actual_size_is_also_said_as_a_percentage(language):
    advice = [translations(language).get(text, text)[0] for text in patterns() if "actual size" in text[0]]
    assert advice
    assert all({"en": "100%", "da": "100\u00a0%"}[language] in words for words in advice)


def test_no_function_takes_the_underscore_for_a_throwaway_and_calls_it():
    def scopes(table):
        yield table
        for child in table.get_children():
            yield from scopes(child)

    for path in PACKAGE.rglob("*.py"):
        for scope in scopes(symtable.symtable(path.read_text(encoding="utf-8"), str(path), "exec")):
            if "_" in scope.get_identifiers() and scope.lookup("_").is_assigned():
                assert not scope.lookup("_").is_referenced(), (path, scope.get_name())


def test_the_danish_keeps_to_one_style():
    wordings = [form for forms in translations("da").values() for form in forms]
    assert [form for form in wordings if re.search(r'["“”]|\d ?%|[Uu]dskr', form)] == []
