"""start.py, in a small project whose one library comes from a folder and whose page only says how it was started."""

import ast
import os
import runpy
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

START = Path(__file__).parent.parent / "start.py"
PAGE = """
import os, sys, time, dice
try:
    print("page", sys.argv[1:], "in", os.getcwd(), flush=True)
    if "--wait" in sys.argv:
        time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5)
    print("tidied up")
    sys.exit(130)
sys.exit("--fail" in sys.argv)
"""
VENV_WITHOUT_PIP = """
import subprocess, sys
sys.exit(subprocess.call([sys.executable, "-I", "-m", "venv", "--without-pip", *sys.argv[1:]]))
"""
needs_terminal = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals or process groups")


def make_project(parent):
    project = parent / "Sørens spil"
    (project / "printgen").mkdir(parents=True)
    (project / "printgen/__init__.py").touch()
    (project / "printgen/__main__.py").write_text(PAGE)
    (project / "pyproject.toml").write_text('[project]\ndependencies = ["dice"]')
    shutil.copy(START, project)
    with zipfile.ZipFile(parent / "dice-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("dice.py", "")
        wheel.writestr("dice-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: dice\nVersion: 1\n")
        wheel.writestr("dice-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("dice-1.dist-info/RECORD", "")
    return project


def launch(project, *arguments, online=True, before="", **more):
    settings = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": project.parent.as_uri() if online else "", "PYTHONUTF8": "1"}
    script = f"import runpy, sys\n{before}\nrunpy.run_path(sys.argv.pop(1), run_name='__main__')"
    command = [sys.executable, "-c", script, project / "start.py", *arguments]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} | more
    return subprocess.Popen(command, env=os.environ | settings, encoding="utf-8", errors="replace", **streams)


def start(project, *arguments, status=0, **more):
    process = launch(project, *arguments, **more)
    said, _ = process.communicate()
    assert process.returncode == status, said
    assert "Traceback" not in said
    return said


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path)


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("ready"))
    start(project)
    return project


@pytest.fixture
def borrowed_pip(ready, tmp_path, monkeypatch):
    """New environments borrow the pip of the ready project, as installing pip takes seconds each time."""
    shutil.copytree(next(ready.glob(".start-venv/**/site-packages/pip")), tmp_path / "borrowed/pip")
    (tmp_path / "borrowed/venv.py").write_text(VENV_WITHOUT_PIP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "borrowed"))


def test_a_later_start_needs_no_network_and_passes_arguments_on(ready):
    said = start(ready, "--port", "8123", online=False)
    assert f"page ['open', '--port', '8123'] in {ready}" in said
    assert "Setting up" not in said


def test_it_sets_up_again_after_a_failure_a_move_or_a_change(project, borrowed_pip):
    said = start(project, online=False, status=1)
    assert "på internettet" in said and "on the internet" in said
    said = start(project)
    assert "Gør printgen klar" in said and "minutes.\n\n." in said and "page ['open']" in said
    moved = project.rename(project.with_name("moved"))
    said = start(moved)
    assert "Setting up" in said and f"in {moved}" in said
    (moved / "pyproject.toml").write_text('[project]\ndependencies = ["dice>=2"]')
    assert "dice>=2" in start(moved, status=1)


def test_a_page_that_fails_is_reported(ready):
    assert "the error above" in start(ready, "--fail", status=1)


@needs_terminal
def test_ctrl_c_lets_the_page_tidy_up(ready):
    before = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    with launch(ready, "--wait", before=before, start_new_session=True) as process:
        next(line for line in process.stdout if line.startswith("page"))
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read() == "tidied up\n"
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("before", "danish", "english"),
    [
        ("sys.version_info = (3, 10, 9)", "for gammel", "too old"),
        ("sys.modules['ensurepip'] = None", "mangler modulet venv", "python3-venv"),
        ("sys.modules['venv'] = None; sys.stdout.reconfigure(encoding='ascii')", "pr?v igen", "python3-venv"),
    ],
)
def test_a_python_that_will_not_do(project, before, danish, english):
    said = start(project, before=before, status=1)
    assert danish in said and english in said
    assert not (project / ".start-venv").exists()


def test_a_folder_that_cannot_hold_the_environment(project):
    (project / ".start-venv").touch()
    assert "cannot save in its folder" in start(project, status=1)


@needs_terminal
def test_in_an_unopened_zip_file_the_message_stays_until_enter(tmp_path):
    shutil.copy(START, tmp_path)
    keyboard, terminal = os.openpty()
    with launch(tmp_path, stdin=terminal) as process:
        assert "Pak hele zip-filen ud" in process.stdout.readline()
        assert "Extract the whole zip file" in process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        os.write(keyboard, b"\n")
        assert process.wait() == 1
    os.close(keyboard)
    os.close(terminal)


def test_an_old_python_can_read_it():
    tree = ast.parse(START.read_text("utf-8"), feature_version=(3, 6))
    newer = (ast.JoinedStr, ast.AnnAssign, ast.Starred, ast.Nonlocal)
    assert not any(isinstance(node, newer) for node in ast.walk(tree))
    assert not any(getattr(node, key, None) for node in ast.walk(tree) for key in ("annotation", "returns", "cause"))


def test_it_asks_for_the_python_that_the_project_does():
    required = tomllib.loads(START.with_name("pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    starter = runpy.run_path(str(START))
    version = ".".join(map(str, starter["OLDEST_PYTHON"]))
    assert required == f">={version}"
    assert starter["TOO_OLD"].count(version) == 2
