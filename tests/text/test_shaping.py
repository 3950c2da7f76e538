"""Kerning, scripts and fonts, measured on the page."""

import sys
from pathlib import Path

import fontpkg_source_sans_3
import pytest
from bidi import get_display
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from hypothesis import assume, given
from hypothesis import strategies as st
from ordering import as_seen
from PIL import ImageOps

from printgen.text.fonts import Family, first_face

VARIABLE = fontpkg_source_sans_3.ROOT / "files" / "SourceSans3[wght].ttf"


@pytest.fixture
def page(build, layout):
    def built(front, head="", options=""):
        text = f"{head}\npiece: {{size: 120x60mm, margin: 10mm}}\nfront: {front}"
        return build(f"{layout(text)} --paper piece {options}")[0]

    return built


def from_the_left(page):
    return "".join(char["text"] for char in sorted(page.chars, key=lambda char: char["x0"]))


def darkness(page):
    return sum(level * count for level, count in enumerate(ImageOps.invert(page.picture(150).convert("L")).histogram()))


def test_letters_are_kerned(page):
    capital, small, *_ = page("[{text: Trekant, style: title}]").chars
    assert small["x0"] < capital["x1"] - 0.5


@pytest.mark.parametrize(
    "name", ["محمد علاء", "שרה כהן", "अनुष्का किशोर", "สมศักดิ์ น้ำใจ", "♠♥♦♣★●□", "office after", "Adéṣọ́lá"]
)
@pytest.mark.parametrize("element", ["label", "text"])
def test_every_name_prints_and_can_be_copied(page, element, name):
    assert page(f"[{element}: {name}]").text == name


def test_arabic_letters_join(page):
    joined, apart = (page(f'[{{label: "{text}", style: title}}]').ink().size[0] for text in ("ببب", "ب\u200cب\u200cب"))
    assert joined < 0.75 * apart


def test_a_devanagari_vowel_stands_before_its_letter(page):
    assert from_the_left(page("[कि]")) == "िक"


@pytest.mark.parametrize(
    ("text", "shown"), [("Bo (שרה) 12", "Bo(הרש)12"), ("שרה (Bo) 12", "12(Bo)הרש"), ("$name has won", "הרשhaswon")]
)
@pytest.mark.parametrize("element", ["label", "text"])
def test_mixed_directions(page, element, text, shown):
    assert from_the_left(page(f"[{element}: {text}]", "parameters: {name: שרה}")) == shown


def test_a_right_to_left_paragraph_begins_on_its_first_line(page):
    drawn = page("[{text: אאא בבב גגג דדד, width: 16mm}]")
    assert [word["text"][0] for word in drawn.words] == ["ב", "א", "ד", "ג"]


@given(st.text("abשרمل12٣ ()[].,-%", min_size=1, max_size=16), st.booleans())
def test_the_order_agrees_with_another_implementation(text, right_to_left):
    text = text.strip()
    assert as_seen(text, right_to_left) == get_display(text, base_dir="R" if right_to_left else "L")


def test_an_accent_sits_over_its_letter(page):
    plain, marked = (page(f"[{{label: {text}, style: title}}]").ink() for text in ("ẹ", "ẹ́"))
    assert marked.top < plain.top - 1
    assert marked.right == pytest.approx(plain.right, abs=0.45)


def test_stacked_marks_take_no_width(page):
    bare, marked = (page(f"[{{label: {text}, style: title}}]").ink() for text in ("ครง", "ครั้ง"))
    assert marked.right == pytest.approx(bare.right, abs=0.3)


def test_greek_and_cyrillic_have_italics(page):
    assert all(char["fontname"].endswith("It") for char in page("[{text: Ωμέγα Жанна, style: {italic: yes}}]").chars)


def test_a_variable_font_is_set_in_the_weight_asked_for(page):
    Path("var.ttf").write_bytes(VARIABLE.read_bytes())

    def ink(font, style=""):
        return darkness(page(f"[{{text: Weight, style: {{size: 30pt, {style}}}}}]", font))

    own = "fonts: {own: var.ttf}\nstyles: {body: {font: own}}"
    assert ink(own) == pytest.approx(ink(""), rel=0.12)
    assert ink(own, "bold: yes") == pytest.approx(ink("", "bold: yes"), rel=0.12)
    assert ink(own.replace("var.ttf", "{regular: var.ttf, weight: 200}")) < 0.6 * ink(own)


def test_an_opentype_font(page):
    pen = T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    for corner in ((0, 500), (500, 500), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "gap", "square"])
    builder.setupCharacterMap({ord("A"): "square"})
    empty = T2CharStringPen(600, None)
    builder.setupCFF(
        "Block", {}, {".notdef": empty.getCharString(), "gap": empty.getCharString(), "square": pen.getCharString()}, {}
    )
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "gap", "square"], (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"psName": "Block"})
    builder.save("block.otf")
    drawn = page("[{text: A, style: {font: own, size: 20mm}}]", "fonts: {own: block.otf}")
    assert drawn.text == "A"
    assert drawn.ink().size == pytest.approx((10, 10), abs=0.4)


@pytest.mark.parametrize(
    ("permissions", "is_refused"), [(2, True), (0x200, True), (4, False), (8, False), (0x100, False)]
)
def test_a_fonts_licence(run, layout, font, permissions, is_refused):
    with TTFont(font("wedge.ttf", "A"), lazy=False) as file:
        file["OS/2"].fsType = permissions
        file.save("own.ttf")
    result = run("check " + layout("fonts: {own: own.ttf}\nfront: [{text: A, style: {font: own}}]"))
    assert (
        ("own.ttf: the font cannot be embedded, as its licence" in result.stderr)
        == is_refused
        == bool(result.exit_code)
    )


@pytest.mark.parametrize(("system", "file"), [("win32", "msyh.ttc"), ("darwin", "Hiragino Sans GB.ttc")])
def test_the_error_for_chinese_names_a_usual_font(refused, layout, monkeypatch, system, file):
    monkeypatch.setattr("printgen.text.missing.sys", type(sys)("sys"))
    monkeypatch.setattr("printgen.text.missing.sys.platform", system, raising=False)
    assert file in refused(layout("front: [李]"))


def test_kerning_never_makes_a_word_too_wide(page):
    unkerned = sum(char["width"] for char in page('["(jf)"]').chars)
    assert page(f'[{{text: "(jf)", width: {unkerned + 0.01:.2f}pt}}]').text == "(jf)"


def lines(page):
    return page.parsed.extract_text().splitlines()


def test_a_paragraph_does_not_end_in_a_lone_word(page):
    assert lines(page("[{text: one two three four five six, width: 36mm}]")) == ["one two three four", "five six"]


def test_a_line_does_not_end_in_a_lone_capital(page):
    assert lines(page("[{text: Derefter spiller I runden helt færdig, width: 30mm}]"))[0] == "Derefter spiller"


@given(st.text("AVTLYfijtrsyoæøÅ1.,-()’ \xadΩЖ", min_size=1, max_size=12), st.booleans(), st.booleans())
def test_looking_up_pairs_gives_what_shaping_gives(text, bold, italic):
    face = first_face(Family(), bold, italic)
    assume(face.characters.issuperset(text))
    pairs = [face.shaper.first_of_pair(*pair) for pair in zip(text, [*text[1:], ""], strict=True)]
    assume(all(glyph.number for glyph in pairs))
    assert tuple(pairs) == face.shaper.shape_whole(text, False)


def test_a_word_is_shaped_alike_however_many_came_before_it():
    face = first_face(Family(), False, False)
    for number in range(2000):
        face.shape(str(number))
    for word in ("іїю", "мЇЇн", "χ AV", "AVAT"):
        assert face.shape(word) == face.shaper.shape_whole(word, False)
