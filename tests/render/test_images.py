import os
import random
import shutil
import struct
import subprocess
import sys
import zlib
from itertools import product
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps
from reading import Pdf, box_of

from printgen.render.pdf import render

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


def stored(pdf):
    """The one image in the PDF."""
    (image,) = pdf.objects(Subtype="/Image")
    return image


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


def photo(name, size=(3000, 1500), **how):
    noise(60, 30).resize(size, Image.Resampling.BILINEAR).save(name, **how)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_in_every_format(page, name, orientation):
    image, exif = halves(), Image.Exif()
    image.paste("white", (0, 0, 300, 150))
    exif[ExifTags.Base.Orientation] = orientation
    image.save(name, exif=exif)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    upright = ImageOps.exif_transpose(image)
    drawn = page(name)
    assert box_of(drawn.parsed.images[0]).size == pytest.approx([side / 15 for side in upright.size], abs=0.01)
    for x, y in product((upright.width // 4, upright.width * 3 // 4), (upright.height // 4, upright.height * 3 // 4)):
        assert drawn.colour_at(x / 15, y / 15) == pytest.approx(upright.getpixel((x, y)), abs=10)


@pytest.mark.parametrize(("name", "coding"), [("a.jpg", "/DCTDecode"), ("a.bmp", "/FlateDecode")])
def test_a_photo_is_stored_at_300_dpi(build, layout, name, coding):
    photo(name)
    pdf = build(layout(f"front: [{{image: {name}, width: 2in}}]"))
    image = stored(pdf)
    assert (image["/Width"], image["/Height"]) == pytest.approx((600, 300), abs=1)
    assert image["/Filter"] == coding
    assert build("mine.yaml").data == pdf.data


def test_the_largest_print_decides_and_copies_of_a_file_are_stored_once(build, layout):
    photo("a.jpg")
    shutil.copy("a.jpg", "b.jpg")
    pdf = build(layout("front: [{image: a.jpg, width: 1in}]\nback: [{image: b.jpg, width: 3in}]") + " --copies 2")
    assert stored(pdf)["/Width"] == pytest.approx(900, abs=1)


@pytest.mark.parametrize(("keys", "options"), [("", "--poster 2x2"), (", zoom: 200%", ""), ("", "--up 4")])
def test_magnifying_counts(build, layout, keys, options):
    photo("a.jpg")
    pdf = build(layout(f"front: [{{image: a.jpg, width: 1in{keys}}}]") + f" {options}")
    inches = max(max(box_of(image).size) for page in pdf for image in page.parsed.images) / 25.4
    assert stored(pdf)["/Width"] / inches == pytest.approx(300, abs=3)


@pytest.mark.parametrize(
    "profile", [None, ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()], ids=bool
)
def test_a_jpeg_that_needs_no_change_is_untouched(page, profile):
    photo("a.jpg", (600, 300), icc_profile=profile)
    assert Path("a.jpg").read_bytes() in page("a.jpg").pdf.data


def test_small_images_and_line_art_keep_every_pixel(page):
    for image in (noise(900, 400), halves().resize((2400, 1200), Image.Resampling.NEAREST)):
        image.save("a.png")
        assert stored(page("a.png").pdf).get_data() == image.tobytes()


def test_a_shrunken_image_has_no_fringe_of_its_hidden_colour(page):
    image = Image.new("RGBA", (3000, 1500), (0, 0, 255, 0))
    image.paste((255, 255, 0, 255), (1001, 0, 3000, 1500))
    image.save("a.png")
    drawn = page("a.png", "width: 20mm")
    assert max(image["/Width"] for image in drawn.pdf.objects(Subtype="/Image")) < 3000
    assert drawn.picture(300).getchannel("B").crop((5, 5, 400, 400)).getextrema()[1] < 10


def adobe_rgb():
    def xyz(*values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))

    white = xyz(0.9642, 1, 0.8249)
    tags = {
        b"wtpt": white,
        b"rXYZ": xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], b"curv" + struct.pack(">IIHH", 0, 1, 563, 0)),
    }
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, tag in tags.items():
        table += name + struct.pack(">II", start + len(body), len(tag))
        body += tag
    header = struct.pack(">I4xI12s12x4s28x12s48x", start + len(body), 0x2100000, b"mntrRGB XYZ ", b"acsp", white[8:])
    return header + table + body


@pytest.mark.parametrize(("mode", "name"), [("RGB", "a.jpg"), ("RGBA", "a.png"), ("P", "a.png"), ("RGB", "a.tif")])
@pytest.mark.parametrize("width", [300, 1500])
def test_a_colour_profile_is_honoured(page, mode, name, width):
    image = Image.new("RGB", (width, width), (83, 139, 68)).convert(mode, palette=Image.Palette.ADAPTIVE)
    image.save(name, icc_profile=adobe_rgb())
    assert page(name).colour_at(10, 10) == pytest.approx((30, 140, 60), abs=5)


@pytest.mark.parametrize(
    ("mode", "profile"), [("RGB", b"words"), ("RGB", adobe_rgb()[:200]), ("L", adobe_rgb())], ids=len
)
def test_a_broken_profile_is_passed_over(page, mode, profile):
    Image.new(mode, (300, 300), "#606060").save("a.jpg", icc_profile=profile)
    assert page("a.jpg").colour_at(10, 10) == (96, 96, 96)


def png(depth, clear, solid):
    """The left half in the colour that is named transparent. Pillow writes few of these depths."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    bits = "".join(f"{value:0{depth}b}" for value in clear * 128 + solid * 128)
    row = b"\0" + int(bits, 2).to_bytes(len(bits) // 8)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        [
            chunk(b"IHDR", struct.pack(">IIBB3x", 256, 128, depth, 0 if len(clear) == 1 else 2)),
            chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear)),
            chunk(b"IDAT", zlib.compress(row * 128)),
            chunk(b"IEND", b""),
        ]
    )


@pytest.mark.parametrize(
    ("depth", "clear", "solid", "shown"),
    [
        (1, [1], [0], 0),
        (2, [3], [1], 85),
        (2, [1], [3], 255),
        (4, [15], [1], 17),
        (8, [200], [100], 100),
        (8, [1, 2, 3], [3, 3, 3], 3),
        (16, [65535], [0], 0),
        (16, [0x8000], [0x8001], 128),
        (16, [0x1234, 0x5678, 0x9ABC], [0, 0, 0], 0),
        (16, [0x8000] * 3, [0x8000, 0x8000, 0x8001], 128),
    ],
)
def test_a_transparent_colour_at_every_depth(page, depth, clear, solid, shown):
    Path("a.png").write_bytes(png(depth, clear, solid))
    drawn = page("a.png")
    assert (drawn.colour_at(10, 10), drawn.colour_at(30, 10)) == ((255, 255, 0), (shown,) * 3)


@pytest.mark.parametrize("stray", [b"\xff", b"\xff\xff\xff", b"\0\0", b"\xff\xd0"])
def test_a_jpeg_with_stray_bytes_prints(page, stray):
    halves().save("a.jpg")
    Path("a.jpg").write_bytes(Path("a.jpg").read_bytes().replace(b"\xff\xdb", stray + b"\xff\xdb", 1))
    drawn = page("a.jpg")
    assert drawn.colour_at(10, 10) == pytest.approx(RED, abs=5)
    assert Path("a.jpg").read_bytes() not in drawn.pdf.data  # some readers would refuse it


@pytest.mark.parametrize(
    "how", [{"progressive": True}, {"keep_rgb": True}, {"format": "MPO", "save_all": True, "append_images": [halves()]}]
)
def test_other_kinds_of_jpeg_print(page, how):
    halves().save("a.jpg", **how)
    assert page("a.jpg").colour_at(10, 10) == pytest.approx(RED, abs=5)


@pytest.mark.parametrize("command", ["check", "build"])
def test_every_file_that_is_cut_short_is_named(run, layout, command):
    for name in ("a.jpg", "b.png"):
        photo(name, (600, 300))
        Path(name).write_bytes(Path(name).read_bytes()[:5000])
    result = run(f"{command} " + layout("front:\n- {image: a.jpg, width: 5cm}\n- {image: b.png, width: 5cm}"))
    assert result.exit_code == 1
    for words in ("a.jpg: it is damaged", "mine.yaml:3", "b.png: it is damaged", "mine.yaml:4"):
        assert words in result.stderr


@pytest.mark.parametrize(
    ("change", "words"),
    [(lambda: Image.new("RGB", (600, 300)).save("a.bmp"), "it changed"), (Path("a.bmp").unlink, "it can no longer")],
)
def test_a_file_that_changes_during_the_build(refused, layout, monkeypatch, change, words):
    def render_later(*arguments):
        change()
        return render(*arguments)

    halves().save("a.bmp")
    monkeypatch.setattr("printgen.job.build.render", render_later)
    assert f"a.bmp: {words}" in refused(layout("front: [image: a.bmp]"))


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs setrlimit and /proc to limit memory")


def build_within(megabytes, *arguments):
    """Build in a process that may take this much more than it has when loaded."""
    program = f"""
import resource, printgen.job.build, printgen.cli.main, PIL.Image
PIL.Image.init()
limit = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + {megabytes} * 10**6
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
printgen.cli.main.main()
"""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-c", program, "build", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)


@linux_only
def test_memory_does_not_grow_with_the_number_of_photos(layout, write):
    photo("a.jpg", (2000, 1500))
    for number in range(40):  # 120 MB of files, and 480 MB of pixels
        Path(f"{number}.jpg").write_bytes(Path("a.jpg").read_bytes() + bytes([number]) * 3_000_000)
    write("cards.csv", "\n".join(["photo", *(f"{number}.jpg" for number in range(40))]))
    layout("parameters: {photo: {type: file}}\npiece: {size: 63x88mm}\nfront: [image: $photo]")
    result = build_within(80, "mine.yaml", "--data", "cards.csv", "-o", "cards.pdf")
    assert result.returncode == 0, result.stderr
    assert len(Pdf(Path("cards.pdf").read_bytes()).objects(Subtype="/Image")) == 40


@linux_only
@pytest.mark.parametrize(
    ("name", "how"),
    [("a.png", {}), ("a.jpg", {"progressive": True, "subsampling": 0}), ("a.webp", {"lossless": True, "method": 0})],
)
def test_running_out_of_memory_is_not_called_damage(layout, name, how):
    Image.new("RGB", (6000, 5000)).save(name, **how)
    result = build_within(80, layout(f"front: [{{image: {name}, width: 5cm}}]"))
    assert result.returncode == 1
    assert f"{name}: there is not enough memory" in result.stderr
