"""Where the built-in layouts, shared files and texts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
KIT = ("board", "board-slip", "score-sheet", "bonus-cards", "tile-rules")
SHOWN_AS = "built-in "
HOUSE_LOOK = "look"
FALLBACK_LANGUAGE = "en"


def _by_name(folder: Path, first: tuple[str, ...] = ()) -> dict[str, Path]:
    paths = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
    return {name: paths[name] for name in first} | paths


def layouts() -> dict[str, Path]:
    return _by_name(TEMPLATES, KIT)


def shared_files() -> dict[str, Path]:
    return _by_name(TEMPLATES / "shared")


def languages() -> dict[str, Path]:
    return _by_name(TEMPLATES / "texts", ("da", "en"))


def is_built_in(path: Path) -> bool:
    return path.parent in (TEMPLATES, TEMPLATES / "shared", TEMPLATES / "texts")


def shown(path: Path) -> str:
    """A file as messages name it. Where the built-in ones are installed means nothing to a user."""
    return SHOWN_AS + path.name if is_built_in(path) else str(path)
