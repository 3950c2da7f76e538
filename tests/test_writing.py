"""An earlier file stays whole, whatever goes wrong."""

import errno
import os
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("call", "failure", "status", "message"),
    [
        ("fsync", OSError(errno.ENOSPC, "full"), 1, "the disk is full"),
        ("fsync", KeyboardInterrupt(), 130, "Earlier files are as they were"),
        ("replace", PermissionError(errno.EACCES, "denied"), 1, "a PDF viewer"),
    ],
)
def test_a_failed_write(run, write, monkeypatch, call, failure, status, message):
    def fail(*_):
        raise failure

    earlier = Path(write("output/board.da.pdf", "earlier"))
    monkeypatch.setattr(os, call, fail)
    result = run("build board score-sheet")
    assert result.exit_code == status
    assert message in result.stderr
    assert list(Path("output").iterdir()) == [earlier]
    assert earlier.read_text() == "earlier"


def test_all_layouts_are_checked_before_any_is_written(refused, layout):
    assert "unknown element" in refused(f"board {layout('front: [txet: A]')}")


def test_a_file_in_the_way_of_the_folder(run, write):
    result = run(f"build board -o {write('taken', 'mine')}")
    assert result.exit_code == 1
    assert "a file is in the way" in result.stderr
    assert Path("taken").read_text() == "mine"
