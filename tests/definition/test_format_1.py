"""Files that were written for format 1 open, whole, in every release. Never edit them."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def released_files(folder):
    shutil.copytree(Path(__file__).parents[1] / "format-1", folder, dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("line", "pages", "words"),
    [
        ("board.yaml --set fields=3 --set slip=back", 4, ["Felt 3", "Samlet stilling", "Ophavsret:"]),
        ("score-sheet.yaml --set names=Åse,Bo --copies 2 --set cover=yes", 3, ["Pointblok", "Åse", "nr. 2", "+70"]),
        ("bonus-cards.yaml --lang en --set backs=yes", 2, ["1 + 3 + 5 + 70 = 79", "Play to"]),
        ("own.yaml --lang sv", 2, ["Välkommen", "Start", "1. Throw 2. Move", "© The club"]),
    ],
)
def test_released_files_still_build(build, line, pages, words):
    pdf = build(f"{line} --strict")
    assert len(pdf) == pages
    assert [word for word in words if word not in pdf.text] == []
