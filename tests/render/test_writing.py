"""An earlier file stays whole, whatever goes wrong."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from files import link
from PIL import Image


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


@pytest.mark.parametrize("folder_name", [".", "../work", "linked"])
def test_an_input_is_never_overwritten(run, layout, folder_name):
    Image.new("RGB", (999, 999)).save("mine.en.1.png")
    if folder_name == "linked":
        link("linked", ".")
    picture = Path("mine.en.1.png").read_bytes()
    result = run(f"preview {layout('front: [image: mine.en.1.png]')} -o {folder_name}")
    assert (result.exit_code, Path("mine.en.1.png").read_bytes()) == (1, picture)
    assert "the job reads that file" in result.stderr


def test_a_roster_is_never_overwritten(refused, write):
    assert "the job reads that file" in refused("score-sheet -o list.pdf --data " + write("list.pdf", "table\n1"))


def shell(line):
    command = line.replace("printgen", f'"{sys.executable}" -m printgen')
    return subprocess.run(["sh", "-c", command], capture_output=True, text=True, errors="replace")


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh, ulimit and /dev/full")
@pytest.mark.parametrize(
    "line",
    [
        "ulimit -f 10; PYTHONUNBUFFERED=1 printgen build board -o - > cut.pdf",
        "printgen build board -o - >&-",
        "printgen build board -o - > /dev/full",
        "printgen schema > /dev/full",
        "printgen list > /dev/full",
    ],
)
def test_standard_output_that_cannot_be_written(line):
    result = shell(line)
    assert result.returncode == 1
    assert result.stderr.startswith("error: cannot write to standard output")
    assert len(result.stderr.splitlines()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_that_is_not_utf_8():
    result = shell(r"""name=$(printf 'p\345.yaml'); printgen new score-sheet $name && sed -i /^title/d $name
        printgen build $name -o $name.pdf && printgen preview $name""")
    assert result.returncode == 0, result.stderr
    assert len(list(Path().glob("*.pdf"))) == 1


def test_ctrl_c_during_start_up():
    interrupted = (
        "import sys\nfrom printgen.cli.start import run\n"
        "class Interrupting:\n    def find_spec(self, name, *_):\n        if name == 'click': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupting())\nrun()"
    )
    result = subprocess.run([sys.executable, "-c", interrupted], capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (130, "Stopped. Earlier files are as they were.")


PICTURES = "build board --copies 3 --up 1 --format png --dpi 10"


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no SIGHUP")
@pytest.mark.parametrize(("before", "status", "files"), [("SIG_DFL", 130, 0), ("SIG_IGN", 0, 3)])
def test_closing_the_terminal_leaves_no_temporary_files_and_nohup_carries_on(before, status, files):
    script = (
        "import os, signal\nfrom printgen.cli.start import run\n"
        f"signal.signal(signal.SIGHUP, signal.{before})\n"
        "os.fsync = lambda _: signal.raise_signal(signal.SIGHUP)\nrun()"
    )
    result = subprocess.run([sys.executable, "-c", script, *PICTURES.split()], capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    assert [path.suffix for path in Path("output").iterdir()] == [".png"] * files


@pytest.mark.parametrize(
    ("failure", "status", "message", "new"),
    [
        (KeyboardInterrupt(), 130, "The new files are all in place", 3),
        (PermissionError(errno.EACCES, "denied"), 1, f"written before that: output{os.sep}board.da.001.png\n", 1),
    ],
)
def test_a_stop_among_the_renamings_tells_what_is_new(run, write, monkeypatch, failure, status, message, new):
    for number in (1, 2, 3):
        write(f"output/board.da.00{number}.png", "earlier")
    replace, calls = os.replace, []

    def failing_at_the_second(*paths):
        calls.append(paths)
        if len(calls) == 2 or (len(calls) > 2 and isinstance(failure, OSError)):
            raise failure
        replace(*paths)

    monkeypatch.setattr(os, "replace", failing_at_the_second)
    result = run(PICTURES)
    assert result.exit_code == status
    assert message in result.stderr
    is_new = [path.read_bytes() != b"earlier" for path in sorted(Path("output").iterdir())]
    assert is_new == [True] * new + [False] * (3 - new)
