"""The catalogues of problems keep step with the code."""

import re
import string
import symtable
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import printgen
from printgen.job.options import OPTIONS
from printgen.messages.translation import LANGUAGES, LOCALES

PACKAGE = Path(printgen.__file__).parent


def forms(words):
    return (words,) if isinstance(words, str) else tuple(words)


@cache
def patterns():
    found = extract_from_dir(PACKAGE, [("web/**", "ignore"), ("**.py", "python")])
    return {forms(words) for _file, _line, words, *_rest in found}


@cache
def entries(language, context=None):
    with (LOCALES / language / "problems.po").open("rb") as file:
        catalogue = read_po(file)
    return {forms(entry.id): forms(entry.string) for entry in catalogue if entry.id and entry.context == context}


def placeholders(pattern):
    return {(name, spec) for _text, name, spec, _conversion in string.Formatter().parse(pattern) if name is not None}


def test_every_pattern_is_in_danish():
    assert len(patterns()) > 300
    assert {pattern for pattern in patterns() if not all(entries("da").get(pattern, [""]))} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_is_stale(language):
    assert entries(language).keys() - patterns() == set()
    assert {name for (name,) in entries(language, "option")} - OPTIONS.keys() == {"yes", "no"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_entry_has_the_placeholders_of_its_pattern(language):
    for pattern, wording in entries(language).items():
        assert list(map(placeholders, wording)) == list(map(placeholders, pattern)), pattern


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_never_speaks_of_the_command(language):
    wordings = [form for pattern in patterns() for form in entries(language).get(pattern, pattern)]
    assert [form for form in wordings if "--" in form or "`" in form or "VALUE" in form] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_actual_size_is_also_said_as_a_percentage(language):
    advice = [entries(language).get(pattern, pattern)[0] for pattern in patterns() if "actual size" in pattern[0]]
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


@pytest.mark.parametrize("name", ["page", "problems", "built-ins"])
def test_the_danish_keeps_to_one_style(name):
    with (LOCALES / "da" / f"{name}.po").open("rb") as file:
        wordings = [form for entry in read_po(file) if entry.id for form in forms(entry.string)]
    assert [form for form in wordings if re.search(r'["“”]|\d ?%|[Uu]dskr', form)] == []
