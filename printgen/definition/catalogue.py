"""The catalogue finds the built-in layouts, jobs, shared files and texts, which have a folder for each game."""

from functools import cache
from pathlib import Path

from printgen.model.folders import TEMPLATES

KIT = ("board", "board-slip", "score-sheet", "bonus-cards", "tile-rules")
# These have always come before a user's file of the same name. Later built-ins never do.
_FIRST_NAMES = (*KIT, "tile-set", "calibration")
SHOWN_AS = "built-in "
HOUSE_LOOK = "look"
FALLBACK_LANGUAGE = "en"


def _template_paths_by_name(pattern: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted(TEMPLATES.glob(pattern))}


@cache
def layouts() -> dict[str, Path]:
    """Return the path of each built-in layout by its name, with the kit first."""
    paths = _template_paths_by_name("*/*.yaml")
    return {name: paths[name] for name in KIT} | paths


@cache
def jobs() -> dict[str, Path]:
    return _template_paths_by_name("*/jobs/*.yaml")


def find(name: str, folder: Path = Path()) -> Path | None:
    """Return the built-in layout or job of this name, unless a file in the folder takes precedence."""
    built_in = (layouts() | jobs()).get(name.casefold())
    if built_in and name.casefold() not in _FIRST_NAMES and (folder / name).is_file():
        return None
    return built_in


@cache
def shared_files() -> dict[str, Path]:
    return _template_paths_by_name("*/shared/*.yaml")


@cache
def languages() -> dict[str, list[Path]]:
    """Return the files of built-in texts for each language. A game with many may sort them into folders."""
    files: dict[str, list[Path]] = {"da": [], "en": []}
    for path in sorted(TEMPLATES.glob("*/texts/**/*.yaml")):
        files.setdefault(path.stem, []).append(path)
    return files


def is_built_in(path: Path) -> bool:
    return path.is_relative_to(TEMPLATES)


def shown(path: Path) -> str:
    """Return a file's name for messages. Where the built-in ones are installed means nothing to a user."""
    return SHOWN_AS + path.name if is_built_in(path) else str(path)
