"""Build dist/printgen-windows.zip on Linux. This needs only the standard library, pip and micromamba."""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from fnmatch import fnmatchcase
from importlib.metadata import distributions
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
PROJECT = PACKAGING.parent
ZIP = PROJECT / "dist" / "printgen-windows.zip"
MAX_BYTES = 60_000_000

PYTHON_FILES = ("python.exe", "python3*.dll", "DLLs/*.pyd", "Lib/*")
UNUSED = (
    "DLLs/_*test*",
    "DLLs/xxlimited*",
    "DLLs/_sqlite3.pyd",
    "DLLs/_tkinter.pyd",
    "DLLs/_wmi.pyd",  # `platform` does without it, and Wine 8 crashes in it
    "Lib/idlelib",
    "Lib/sqlite3",
    "Lib/test",
    "Lib/tkinter",
    "Lib/turtle*",
    "Lib/site-packages/bin",
    "Lib/site-packages/share",
    "Lib/site-packages/*.dist-info/direct_url.json",  # it names a folder on the machine that built the zip
    "**/__pycache__",
)
LICENCE_WORDS = ("licence", "license", "copying", "notice")


def pins(name: str) -> list[str]:
    lines = (PACKAGING / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(map(str, command))}")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def add_licences(part: str, files: dict[Path, Path], licences: Path) -> None:
    """Copy a part's licence files, each to its given name, into a folder of the part's own."""
    if not files:
        sys.exit(f"{part} has no licence file, so it cannot go in the zip.")
    for name, source in files.items():
        copy(source, licences / part / name)


def add_python(program: Path, licences: Path, prefix: Path) -> None:
    source = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
    run("micromamba", "create", "--yes", "--no-deps", "--prefix", prefix, *source, *pins("conda-packages.txt"))
    # micromamba adds packages such as pip unasked, so only the files of the pinned ones are taken.
    for pin in pins("conda-packages.txt"):
        package = json.loads((prefix / "conda-meta" / f"{pin.replace('=', '-')}.json").read_bytes())
        for name in package["files"]:
            if fnmatchcase(name, "Library/bin/*.dll"):  # beside python.exe, it is found with no change to PATH
                copy(prefix / name, program / Path(name).name)
            elif any(fnmatchcase(name, pattern) for pattern in PYTHON_FILES):
                copy(prefix / name, program / name)
        folder = Path(package["extracted_package_dir"], "info", "licenses")
        files = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
        add_licences(f"{package['name']}-{package['version']}", files, licences)


def add_wheels(libraries: Path, licences: Path, wheels: Path) -> None:
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, PROJECT)
    version = dict(pin.split("=")[:2] for pin in pins("conda-packages.txt"))["python"]
    windows = ["--platform", "win_amd64", "--python-version", version, "--only-binary", ":all:"]
    parts = [*pins("wheels.txt"), *map(str, wheels.glob("printgen-*.whl"))]
    run(*pip, "install", "--no-deps", "--no-compile", "--target", libraries, *windows, *parts)
    for wheel in distributions(path=[str(libraries)]):
        if wheel.name == "printgen":
            continue
        files = {}
        for file in wheel.files or []:
            if any(word in str(file).casefold() for word in LICENCE_WORDS) and file.suffix != ".py":
                files[Path(*file.parts[1:])] = libraries / file
        add_licences(f"{wheel.name}-{wheel.version}", files, licences)


def add_own_files(folder: Path) -> None:
    for path in (PACKAGING / "files").glob("*.*"):
        # cmd.exe loses its place in a file with Unix line endings.
        text = path.read_text("utf-8")
        target = folder / "program" if path.suffix == ".py" else folder
        (target / path.name).write_text(text, "utf-8", newline="\r\n")
    shutil.copytree(PROJECT / "examples", folder / "program" / "examples")


def remove_unused(program: Path) -> None:
    for pattern in UNUSED:
        for path in list(program.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def write_zip(folder: Path, target: Path) -> None:
    """The zip has no folder at its top, as Extract All makes one."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(path, path.relative_to(folder))


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not on PATH. Install it, and try again.")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        folder = work / "printgen-windows"
        program, licences = folder / "program", folder / "licences"
        add_python(program, licences, work / "conda")
        add_wheels(program / "Lib" / "site-packages", licences, work / "wheels")
        add_own_files(folder)
        remove_unused(program)
        write_zip(folder, work / ZIP.name)
        size = (work / ZIP.name).stat().st_size
        if size > MAX_BYTES:
            sys.exit(f"The zip would be {size / 1e6:.1f} MB, and may be at most {MAX_BYTES / 1e6:.0f} MB.")
        copy(work / ZIP.name, ZIP)
    print(f"{ZIP}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
