"""This module finds the files that a layout, a job or a spreadsheet needs, so that an occasion can hold copies."""

import glob
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from printgen.definition.source.nodes import Scalar, walk
from printgen.definition.top_level import read_root
from printgen.messages.problems import BadValueError, PrintgenError, Report
from printgen.model import files
from printgen.occasions.names import is_safe_path
from printgen.tables.spreadsheets import open_tables

YAML_SUFFIXES = (".yaml", ".yml")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".ttf", ".otf", ".ttc")
_SUFFIXES = (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES, *_ART_SUFFIXES, ".txt")
PLACEHOLDER = re.compile(r"\$\{[^}]*\}|\$[\w-]+|\{[^}]*\}")
_MAX_NAME_LENGTH = 250


def with_named_files(path: Path) -> list[Path]:
    """Return the file, those that it names, and those that they name. All are in or below its folder."""
    found = {path: None}
    waiting = [path]
    for file in waiting:
        for text in file_names_in(file):
            for named in _matches(text, file, path.parent):
                if named not in found:
                    found[named] = None
                    waiting.append(named)
    return [file for file in found if file.is_file()]


def contents(path: Path, prefix: str = "") -> dict[str, bytes]:
    """Return the bytes of a file and of all that it needs, by their names from its folder after the prefix."""
    return {prefix + file.relative_to(path.parent).as_posix(): file.read_bytes() for file in with_named_files(path)}


def own_files(folder: Path) -> list[Path]:
    """Return an occasion's files, without hidden ones, spreadsheets' locks, links and what the command has built."""
    found = []
    for parent, folders, names in os.walk(folder):
        is_top = Path(parent) == folder
        folders[:] = [name for name in folders if not name.startswith(".") and not (is_top and name == "output")]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(path for path in found if not path.is_symlink())


def file_names_in(path: Path) -> tuple[str, ...]:
    return _texts(path, files.file_stamps([path])[path])


@lru_cache(maxsize=200)
def _texts(path: Path, _stamp: object) -> tuple[str, ...]:
    """Return the values in a file that look like files' names. A broken file has none, and the build says why."""
    suffix = path.suffix.casefold()
    texts: list[str] = []
    try:
        if suffix in YAML_SUFFIXES:
            texts = [node.text for node, _depth in walk(read_root(path, Report())) if isinstance(node, Scalar)]
        elif suffix in SPREADSHEET_SUFFIXES:
            texts = _cells(path)
    except (PrintgenError, BadValueError):
        return ()
    # A font may be followed by #FACE.
    names = (re.sub(r"(?i)(?<=\.ttc)#.*", "", text.strip()) for text in texts if len(text) < _MAX_NAME_LENGTH)
    return tuple(dict.fromkeys(name for name in names if name.casefold().endswith(_SUFFIXES)))


def _cells(path: Path) -> list[str]:
    return [cell for table in open_tables(path, "en", Report()) for _number, cells in table.rows() for cell in cells]


def _matches(text: str, beside: Path, folder: Path) -> Iterator[Path]:
    """Yield the files that a name means. With a placeholder, as in art/$animal.svg, it may mean many pictures."""
    try:
        path = files.path_within(text, beside, folder)
    except BadValueError:
        return
    paths = [path]
    if PLACEHOLDER.search(text) and not Path(text).anchor and text.casefold().endswith(_ART_SUFFIXES):
        pattern = "*".join(map(glob.escape, PLACEHOLDER.split(text.replace("\\", "/"))))
        paths += sorted(beside.parent.glob(re.sub(r"\*+", "*", pattern)))
    for path in paths:
        name = Path(os.path.relpath(path, folder)).as_posix()
        if is_safe_path(name) and path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            yield folder / name
