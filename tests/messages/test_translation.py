import pytest

from printgen.messages import translation
from printgen.messages.message import Joined, _, ngettext

CATALOGUE = """
msgid "{what} is too long"
msgstr "{what} er for lang"

msgid "{count:,} row"
msgid_plural "{count:,} rows"
msgstr[0] "{count:,} række"
msgstr[1] "{count:,} rækker"

msgid " or "
msgstr " eller "
"""


@pytest.fixture(autouse=True)
def catalogue(write, folder, monkeypatch):
    write("da/all.po", CATALOGUE)
    monkeypatch.setattr(translation, "LOCALES", folder)
    translation._catalogue.cache_clear()
    yield
    translation._catalogue.cache_clear()


def test_a_message_is_english_until_it_is_translated_with_its_parts():
    rows = [ngettext("{count:,} row", "{count:,} rows", count) for count in (1, 2000)]
    message = _("{what} is too long", what=Joined(_(" or "), rows))
    assert str(message) == translation.translated(message, "en") == "1 row or 2,000 rows is too long"
    assert translation.translated(message, "da") == "1 række eller 2.000 rækker er for lang"


def test_a_persons_words_stay_as_they_are():
    assert translation.translated(_("{what} is too long", what=" or "), "da") == " or  er for lang"
    assert translation.translated(_("{what} is too long", what="{what.x}"), "da") == "{what.x} er for lang"


def test_a_message_cannot_be_added_or_joined_as_text():
    with pytest.raises(TypeError):
        _(" or ") + "else"
    with pytest.raises(TypeError):
        ", ".join([_(" or ")])
