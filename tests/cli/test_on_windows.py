"""What differs on Windows: names, held files, pipes and the Command Prompt. Most of it is tried on every system."""

import errno
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.messages.problems import as_typed
from printgen.model import windows

PRINTGEN = [sys.executable, "-m", "printgen"]
PLAYERS = "name\nŁukasz\nÅse\nBo\nIda"
windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows keeps others from replacing an open file")


@pytest.fixture
def as_on_windows(monkeypatch):
    monkeypatch.setattr(windows, "IS_WINDOWS", True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("build board -o con.pdf", 'keeps the name "con"'),
        ("build board -o NUL", 'keeps the name "NUL"'),
        ("build board -o 'kl. 19:30.pdf'", "allows no :"),
        ("build board -o 'Hvem vinder?/board.pdf'", "allows no ?"),
        ("build board -o 'Cup 2. kl./board.pdf'", "end in a full stop"),
        ("build board -o 'My folder\"'", "leave out the \\ before the closing quote mark"),
        ("check board --save-job aux.yaml", 'keeps the name "aux"'),
        ("new board com1.da.yaml", 'keeps the name "com1"'),
        ("seat list.csv -o prn.xlsx", 'keeps the name "prn"'),
        ("seat list.csv -o 'runde:2.xlsx'", "allows no :"),
    ],
)
def test_a_name_that_windows_refuses(as_on_windows, run, write, folder, line, message):
    write("list.csv", PLAYERS)
    result = run(line)
    assert result.exit_code == 1
    assert message in result.stderr
    assert [path.name for path in folder.iterdir()] == ["list.csv"]


@pytest.mark.parametrize("name", ["contact.pdf", "com10.pdf", "a.con.pdf", "../work/Åse & Bo (2).pdf"])
def test_a_name_that_windows_takes(as_on_windows, run, name):
    assert run(f"build board -o '{name}'").exit_code == 0
    assert Path(name).read_bytes().startswith(b"%PDF")


def test_every_part_gets_a_file_of_its_own(as_on_windows, run, write, layout):
    names = ["con", "19:30", "19?30", "Bo Jr.", "a\\b"]
    write("list.csv", "\n".join(["who", *names]))
    layout("parameters: {who: }\nfront: [$who]")
    for name in names:
        assert run(f"build mine.yaml --data list.csv --only 'who={name}'").exit_code == 0
    assert len(list(Path("output").glob("*.pdf"))) == len(names)


@windows_only
def test_a_pdf_that_is_held_open_leaves_the_whole_set_as_it_was(run, write):
    earlier = [Path(write(f"output/{name}.da.pdf", "earlier")) for name in ("board", "score-sheet")]
    with earlier[1].open("rb"):
        result = run("build board score-sheet")
    assert result.exit_code == 1
    assert f"cannot replace {earlier[1]}: a PDF viewer" in result.stderr
    assert [path.read_bytes() for path in Path("output").iterdir()] == [b"earlier"] * 2
    assert run("build board score-sheet").exit_code == 0


def test_a_plan_that_is_held_open_can_be_printed_and_kept(run, build, write):
    run(f"seat {write('list.csv', PLAYERS)}")
    with Path("plan.xlsx").open("r+b"):
        assert "Łukasz" in build("score-sheet --data plan.xlsx").text
        assert run("seat --keep plan.xlsx --played 1 --rounds 2 -o next.xlsx").exit_code == 0


@windows_only
@pytest.mark.parametrize(
    ("held", "message"), [("plan.xlsx", "close it in other programs"), ("standings.xlsx", "Excel or another program")]
)
def test_a_workbook_that_another_program_keeps_to_itself(run, write, held, message):
    import _winapi

    run(f"seat {write('list.csv', PLAYERS)}")
    assert run("standings plan.xlsx -o standings.xlsx").exit_code == 0
    handle = _winapi.CreateFile(held, _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)  # shared with none
    result = run("standings plan.xlsx -o standings.xlsx")
    _winapi.CloseHandle(handle)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("call", ["rename", "replace"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(as_on_windows, run, write, monkeypatch, call):
    earlier = Path(write("board.pdf", "earlier"))
    real, refusals = getattr(os, call), [PermissionError(errno.EACCES, "denied")] * 2

    def held_at_first(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, call, held_at_first)
    assert run("build board -o board.pdf").exit_code == 0
    assert earlier.read_bytes().startswith(b"%PDF")
    assert not refusals


@pytest.mark.skipif(os.name != "nt", reason="other systems replace a read-only file")
def test_a_read_only_pdf(run, write):
    earlier = Path(write("board.pdf", "earlier"))
    earlier.chmod(stat.S_IREAD)
    result = run("build board -o board.pdf")
    earlier.chmod(stat.S_IWRITE)
    assert "it is read-only" in result.stderr
    assert earlier.read_bytes() == b"earlier"


def test_a_path_that_is_too_long(as_on_windows, run, monkeypatch):
    def not_found(path, *_, **__):
        raise FileNotFoundError(errno.ENOENT, "not found", str(path))

    monkeypatch.setattr(Path, "mkdir", not_found)
    assert "longer than Windows allows" in run(f"build board -o {'turnering/' * 26}").stderr


def test_a_drive_that_does_not_number_its_files(run, write, monkeypatch):
    real = Path.stat

    def unnumbered(path, **how):
        status = real(path, **how)
        return os.stat_result((status.st_mode, 0, *status[2:]), {"st_mtime_ns": status.st_mtime_ns})

    write("list.pdf", "table\n1")
    write("earlier.pdf", "earlier")
    monkeypatch.setattr(Path, "stat", unnumbered)
    result = run("build score-sheet --data list.pdf -o earlier.pdf")
    assert result.exit_code == 0, result.stderr
    assert "the job reads that file" in run("build score-sheet --data list.pdf -o ../work/list.pdf").stderr


@pytest.mark.parametrize(("encoding", "shown"), [(None, "Łukasz"), ("cp850", "?ukasz")])
def test_names_in_a_pipe(run, write, monkeypatch, encoding, shown):
    run(f"seat {write('list.csv', PLAYERS)}")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    if encoding:
        monkeypatch.setenv("PYTHONIOENCODING", encoding)
    table = subprocess.run([*PRINTGEN, "standings", "plan.xlsx"], capture_output=True, check=True)
    assert {shown, "Åse"} <= set(table.stdout.decode(encoding or "utf-8").split())
    failure = subprocess.run([*PRINTGEN, "check", "Łukasz på.yaml"], capture_output=True)
    assert f"{shown} på.yaml" in failure.stderr.decode(encoding or "utf-8")


def test_a_pipe_that_nobody_reads():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*PRINTGEN, "build", "board", "-o", "-"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.returncode == 1
    assert result.stderr.startswith(b"error: cannot write to standard output: Broken pipe")


@pytest.mark.parametrize("name", ["SIGINT", "SIGBREAK" if hasattr(signal, "SIGBREAK") else "SIGTERM"])
def test_ctrl_c_and_ctrl_break_leave_the_earlier_file(write, name):
    earlier = Path(write("output/board.da.pdf", "earlier"))
    script = (
        "import os, signal\nfrom printgen.cli.start import run\n"
        f"os.fsync = lambda _: signal.raise_signal(signal.{name})\nrun()"
    )
    result = subprocess.run([sys.executable, "-c", script, "build", "board"], capture_output=True)
    assert (result.returncode, result.stderr.strip()) == (130, b"Stopped. Earlier files are as they were.")
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"earlier"]


@pytest.mark.parametrize(
    ("word", "on_windows", "elsewhere"),
    [
        ("lister/Åse-2.xlsx", "lister/Åse-2.xlsx", "lister/Åse-2.xlsx"),
        ("C:\\lister\\plan.xlsx", "C:\\lister\\plan.xlsx", "'C:\\lister\\plan.xlsx'"),
        ("Åse&Bo.xlsx", '"Åse&Bo.xlsx"', '"Åse&Bo.xlsx"'),
        ("name=Dit navn!", '"name=Dit navn!"', "'name=Dit navn!'"),
        ('name=Dit "navn"', '"name=Dit ""navn"""', "'name=Dit \"navn\"'"),
        ("min mappe\\", '"min mappe\\\\"', "'min mappe\\'"),
    ],
)
def test_a_hint_is_quoted_for_the_shell_at_hand(monkeypatch, word, on_windows, elsewhere):
    for is_windows, typed in [(True, on_windows), (False, elsewhere)]:
        monkeypatch.setattr(windows, "IS_WINDOWS", is_windows)
        assert as_typed(word) == typed


def test_stars_stand_for_files_and_brackets_do_not(as_on_windows, build, write):
    for name in ("spil [2]/a.yaml", "spil [2]/b.yaml", "spil 2/a.yaml"):
        write(name, f"format: 1\nfront: [{Path(name).stem * 3}]")
    assert build("'spil [2]/*.yaml'").text.split() == ["aaa", "bbb"]


def test_a_saved_job_has_forward_slashes_and_either_kind_opens(run, build, write):
    names = Path(write("lister/navne.csv", "table\n1"))
    assert run(f"build score-sheet --data '{names}' -o '{Path('ud/ark.pdf')}' --save-job job.yaml").exit_code == 0
    saved = Path("job.yaml").read_text("utf-8")
    assert "lister/navne.csv" in saved and "ud/ark.pdf" in saved
    write("job.yaml", saved.replace("/", "\\").replace("\n", "\r\n"))
    assert build("job.yaml").data == Path("ud/ark.pdf").read_bytes()


@pytest.mark.parametrize("name", ["lister\\plan.csv", "lister\\navne.csv", "C:\\Users\\plan.csv"])
def test_a_backslash_in_double_quotes(refused, write, name):
    message = refused(write("job.yaml", f'format: 1\noutputs:\n- layout: score-sheet\n  data: "{name}"'))
    assert "job.yaml:4" in message
    assert "with / " in message
