import shlex
import textwrap
from pathlib import Path

import hypothesis
import pytest
from click.testing import CliRunner
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reading import Pdf

from printgen.cli.main import main

hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in an empty folder, with none of the user's settings."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    for name in ("PRINTGEN_LANG", "PRINTGEN_PAPER", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "work"


@pytest.fixture
def run():
    """A command line, as it is typed after `printgen`."""
    return lambda line, **how: CliRunner().invoke(main, shlex.split(line), catch_exceptions=False, **how)


@pytest.fixture
def build(run):
    def built(line):
        result = run(f"build {line} -o -")
        assert result.exit_code == 0, result.stderr
        return Pdf(result.stdout_bytes, result.stderr)

    return built


@pytest.fixture
def refused(run):
    """The message of a build that must fail, and write nothing."""

    def message(line, status=1):
        result = run(f"build {line}")
        assert result.exit_code == status, result.stderr
        assert not Path("output").exists()
        return result.stderr

    return message


@pytest.fixture
def write():
    def written(name, text, encoding="utf-8"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode(encoding))
        return name

    return written


@pytest.fixture
def layout(write):
    """A layout file. The text begins on its second line."""
    return lambda text: write("mine.yaml", "format: 1\n" + textwrap.dedent(text).lstrip("\n"))


@pytest.fixture
def svg(write):
    def written(body, root='viewBox="0 0 40 40"', name="a.svg", before=""):
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        return write(name, f"{before}<svg {spaces} {root}>{body}</svg>")

    return written


@pytest.fixture
def font():
    """A TrueType file that shows each of its characters as a wedge."""

    def written(name, characters):
        pen = TTGlyphPen(None)
        pen.moveTo((50, 0))
        pen.lineTo((300, 700))
        pen.lineTo((550, 0))
        pen.closePath()
        glyphs = dict.fromkeys([".notdef", *(f"uni{ord(one):04X}" for one in characters)], pen.glyph())
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({ord(one): f"uni{ord(one):04X}" for one in characters})
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 50)))
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.setupNameTable({"familyName": "Wedge", "styleName": "Regular", "psName": "Wedge"})
        builder.setupOS2(fsType=0)
        builder.setupPost()
        builder.save(name)
        return name

    return written
