import pytest
from PIL import ExifTags, Image
from reading import box_of

RED, BLUE = (200, 30, 30), (30, 30, 200)


def halves():
    """Red to the left of blue."""
    image = Image.new("RGB", (600, 300), RED)
    image.paste(BLUE, (300, 0, 600, 300))
    return image


@pytest.fixture
def page(build, layout):
    def built(name, keys=""):
        text = f"piece: {{size: 40x40mm, margin: 0mm, background: yellow}}\nfront: [{{image: {name}, {keys}}}]"
        return build(layout(text) + " --paper piece")[0]

    return built


@pytest.mark.parametrize(
    ("mode", "name"),
    [("RGB", "a.png"), ("RGB", "a.jpg"), ("CMYK", "a.jpg"), ("CMYK", "a.tif"), ("P", "a.png"), ("P", "a.gif")],
)
def test_colours_survive(page, mode, name):
    halves().convert(mode, palette=Image.Palette.ADAPTIVE).save(name)
    drawn = page(name)
    slack = 70 if mode == "CMYK" else 5  # the reader imitates printing inks
    assert drawn.colour_at(10, 10) == pytest.approx(RED, abs=slack)
    assert drawn.colour_at(30, 10) == pytest.approx(BLUE, abs=slack)
    assert box_of(drawn.parsed.images[0]).size == pytest.approx((40, 20), abs=0.01)


@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_transparency_shows_what_is_behind(page, mode):
    image = Image.new("RGBA", (600, 300))
    image.paste((0, 0, 0, 255), (300, 0, 600, 300))
    image.convert(mode).save("a.png")
    drawn = page("a.png")
    assert (drawn.colour_at(10, 10), drawn.colour_at(30, 10)) == ((255, 255, 0), (0, 0, 0))


def test_a_phone_photo_is_turned_upright(page):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    halves().save("a.jpg", exif=exif)
    drawn = page("a.jpg")
    assert drawn.colour_at(10, 10) == pytest.approx(RED, abs=10)
    assert drawn.colour_at(10, 30) == pytest.approx(BLUE, abs=10)


def test_fill_crops_to_the_box(page):
    halves().save("a.png")
    drawn = page("a.png", "scale: fill, width: 20mm, height: 30mm")
    assert [drawn.colour_at(x, 28) for x in (2, 18, 22)] == [RED, BLUE, (255, 255, 0)]


def test_a_logo_from_anywhere_is_stored_once(build):
    halves().save("../logo.png")
    pdf = build("board score-sheet --set logo=../logo.png --set cover=yes --copies 3 --strict")
    assert [len(page.parsed.images) for page in pdf] == [1] * 7
    assert len(pdf.objects(Subtype="/Image")) == 1


def test_a_file_that_is_no_image(refused, write):
    assert "save it as PNG or JPEG" in refused(f"board --set logo={write('logo.png', 'words')}")
    assert "there is no file gone.png" in refused("board --set logo=gone.png")
