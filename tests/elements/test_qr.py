"""These tests scan QR codes from a picture of the page."""

import pytest
import zxingcpp


def scanned(page):
    return [code.text for code in zxingcpp.read_barcodes(page.picture(200))]


def test_each_copy_has_its_own_code_in_the_width_asked_for(build, layout):
    pdf = build(layout('front: [{qr: "${number:000}", width: 20mm}]') + " --copies 2 --strict")
    assert [scanned(page) for page in pdf] == [["001"], ["002"]]
    assert pdf[0].filled()[0].size == pytest.approx((20, 20), abs=0.01)


@pytest.mark.parametrize("text", ["https://example.org/?a=1&b=**2**", "Åse Østergård", "€ שרה 漢"])
def test_any_text_scans_as_it_was_given_even_on_a_dark_piece(build, layout, text):
    layout(
        "parameters: {link: ''}\npiece: {size: 50x50mm, background: black, up: 1}\nfront: [{qr: $link, width: 30mm}]"
    )
    assert scanned(build(f"mine.yaml --set 'link={text}'")[0]) == [text]


def test_a_code_too_small_to_read_is_refused(refused, layout):
    assert "needs 7.2 mm to be read" in refused(layout("front: [{qr: A, width: 5mm}]"))


def test_too_long_a_text_is_refused(refused, layout):
    assert "limit of 1,000" in refused(layout(f"front: [qr: {'x' * 1001}]"))


def test_an_empty_code_is_told_of(build, layout):
    assert "nothing to hold" in build(layout("front: [A, qr: $number]")).notes


def test_an_address_that_lacks_its_number_is_told_of(build, layout):
    layout('front: [qr: "https://example.org/?n=${number:000}"]')
    assert "warning: a value in the QR code is empty" in build("mine.yaml").notes
    assert "warning" not in build("mine.yaml --copies 1").notes
