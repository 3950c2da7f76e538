"""The zip's launchers run this. It keeps the page's work in Documents, where a new version finds it again."""

import ctypes
import os
import shutil
import sys
from pathlib import Path

from printgen.cli.start import run

PROGRAM = Path(__file__).resolve().parent
CSIDL_PERSONAL = 5
CSIDL_FLAG_CREATE = 0x8000
MAX_PATH = 260

STARTING = """printgen åbner i din browser. Lad dette vindue stå åbent imens, og luk det, når du er færdig.
Dine arrangementer gemmes i {folder}

printgen opens in your browser. Leave this window open meanwhile, and close it when you are done.
Your occasions are saved in {folder}
"""
CANNOT_SAVE = """{failure}

printgen kan ikke gemme i Dokumenter. Tjek, at du kan åbne mappen, at der er plads,
og at et antivirusprogram ikke spærrer for den.
printgen cannot save in Documents. Check that you can open the folder, that there is room,
and that no antivirus program blocks it."""


def documents() -> Path:
    """Ask Windows, as OneDrive or a school may have moved the folder."""
    path = ctypes.create_unicode_buffer(MAX_PATH)
    ctypes.oledll.shell32.SHGetFolderPathW(None, CSIDL_PERSONAL | CSIDL_FLAG_CREATE, None, 0, path)
    return Path(path.value)


def go_to_documents() -> None:
    """The page saves in the current folder, and offers the examples that it finds there."""
    sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")  # as the command does for a pipe
    try:
        folder = documents() / "printgen"
        if not folder.is_dir():
            shutil.copytree(PROGRAM / "examples", folder / "examples", copy_function=shutil.copyfile)
        os.chdir(folder)
    except OSError as failure:
        sys.exit(CANNOT_SAVE.format(failure=failure))
    print(STARTING.format(folder=folder), file=sys.stderr)


def main() -> None:
    if sys.argv[1:2] == ["--double-click"]:
        sys.argv[1] = "open"
        go_to_documents()
    elif sys.argv[1:2] == ["open"] and Path.cwd().resolve() == PROGRAM.parent:
        go_to_documents()
    run()


if __name__ == "__main__":
    main()
