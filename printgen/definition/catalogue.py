"""Where the built-ins are: a folder for each game and one for the house, with layouts, jobs, shared files and texts."""

from functools import cache
from pathlib import Path

from printgen.model.folders import TEMPLATES

KIT = ("board", "board-slip", "score-sheet", "bonus-cards", "tile-rules")
# These have always come before a user's file of the same name. Later built-ins never do.
_FIRST_NAMES = (*KIT, "tile-set", "calibration")
SHOWN_AS = "built-in "
HOUSE_LOOK = "look"
FALLBACK_LANGUAGE = "en"


def _by_name(pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(TEMPLATES.glob(pattern))}


@cache
def layouts() -> dict[str, Path]:
    paths = _by_name("*/*.yaml")
    return {name: paths[name] for name in KIT} | paths


@cache
def jobs() -> dict[str, Path]:
    return _by_name("*/jobs/*.yaml")


def find(name: str, folder: Path = Path()) -> Path | None:
    """The built-in layout or job that a name means in a folder."""
    built_in = (layouts() | jobs()).get(name.casefold())
    if built_in and name.casefold() not in _FIRST_NAMES and (folder / name).is_file():
        return None
    return built_in


@cache
def shared_files() -> dict[str, Path]:
    return _by_name("*/shared/*.yaml")


@cache
def languages() -> dict[str, list[Path]]:
    """The files of texts in each language. A game with many may sort them into folders."""
    files: dict[str, list[Path]] = {"da": [], "en": []}
    for path in sorted(TEMPLATES.glob("*/texts/**/*.yaml")):
        files.setdefault(path.stem, []).append(path)
    return files


def is_built_in(path: Path) -> bool:
    return path.is_relative_to(TEMPLATES)


def shown(path: Path) -> str:
    """A file as messages name it. Where the built-in ones are installed means nothing to a user."""
    return SHOWN_AS + path.name if is_built_in(path) else str(path)
