"""What number a text spells."""

from decimal import Decimal

import pytest

from printgen.messages.problems import BadValueError
from printgen.model.numbers import decimal_signs_in, number_in, plain_digits, readings

SPELLINGS = {
    "1": ["1", "1.0", "1,00", "+1", "01", "1.", " 1 ", "1.00E+00", "\uff11", "\u200f1"],
    "-3": ["-3", "−3", "–3", "- 3", "-3,0"],
    "7.5": ["7,5", "7.5", "7,50", "+7,5"],
    "0.125": ["0,125", "0.125", ",125"],
    "1200": ["1 200", "1\u00a0200", "1\u202f200", "1'200", "1.200,00", "1200.000", "1,200E+03"],
    "1200.5": ["1,200.5", "1.200,5", "1 200,5"],
    "1200000": ["1.200.000", "1,200,000"],
}


@pytest.mark.parametrize("decimal_sign", ["", ".", ","])
def test_a_clear_spelling_means_the_same_in_any_file(decimal_sign):
    for number, texts in SPELLINGS.items():
        assert [number_in(text, decimal_sign) for text in texts] == [Decimal(number)] * len(texts)


def test_other_texts_are_no_numbers():
    texts = ["", "-", ".", "3-5", "1.2.3", "1,20,000", "12 34", "1.200 000", "1e3", "NaN", "²", "4a", "9" * 5000]
    assert [text for text in texts if readings(text)] == []


def test_a_spelling_that_could_be_either_needs_the_decimal_sign():
    assert [number_in("1.200", sign) for sign in ".,"] == [Decimal("1.2"), 1200]
    assert [number_in("-1,200", sign) for sign in ".,"] == [-1200, Decimal("-1.2")]
    with pytest.raises(BadValueError) as caught:
        number_in("1.125")
    assert str(caught.value.hint) == "write 1125 or 1.1250"


def test_plain_digits_read_back_as_the_same_number():
    for text in ("1.125", "-1.125", "1200", "0", "0.001", "100.10"):
        assert readings(plain_digits(Decimal(text))) == (Decimal(text),)


def test_only_some_texts_give_the_decimal_sign_away():
    assert decimal_signs_in(["12", "1.200", "1 200", "3.", "Bo"]) == set()
    assert decimal_signs_in(["7,5", "1.200.000"]) == {","}
    assert decimal_signs_in(["1,200.5"]) == {"."}
