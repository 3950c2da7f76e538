"""The materials that the page offers: the built-ins, and the layouts and jobs in the folder where it was started."""

from dataclasses import dataclass
from pathlib import Path

from printgen.definition import catalogue
from printgen.definition.source.nodes import Seq
from printgen.definition.top_level import read_root
from printgen.job.files.reading import read_about
from printgen.messages.message import LayoutLabel, Message, _
from printgen.messages.problems import PrintgenError, Report

_FOLDERS = {Path(): _("From your folder"), Path("examples"): _("Examples")}
_MAX_OF_A_FOLDER = 100
_LAYOUTS = (".yaml", ".yml")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True)
class CatalogueEntry:
    key: str  # in the page's addresses
    path: Path
    label: str
    description: str
    game: str
    outputs: int  # none, for a layout

    @property
    def is_job(self) -> bool:
        return self.outputs > 0

    @property
    def heading(self) -> Message:
        return _FOLDERS.get(self.path.parent) or LayoutLabel(self.game)

    @property
    def shown(self) -> list[int]:
        """The editions in its picture, with the foremost last."""
        return [self.outputs - 1, self.outputs // 2, 0] if self.outputs > 1 else [0]

    @property
    def is_own(self) -> bool:
        return not catalogue.is_built_in(self.path)

    @property
    def name(self) -> str:
        """As `build` takes it."""
        return str(self.path) if self.is_own else self.key

    def spreadsheets_beside(self) -> list[Path]:
        """Used where they lie, they find the pictures that their cells name. One named like a layout is for that."""
        if not self.is_own:
            return []
        others = {path.stem for path in _files(self.path.parent, _LAYOUTS)} - {self.path.stem}
        return [path for path in _files(self.path.parent, _SPREADSHEETS) if path.stem not in others]


def materials() -> list[CatalogueEntry]:
    """The person's own first, then each game's, then what suits any game, and last the examples."""
    house = catalogue.shared_files()[catalogue.HOUSE_LOOK].parents[1]

    def rank(material: CatalogueEntry) -> tuple[int, str]:
        if material.is_own:
            return (0 if material.path.parent == Path() else 3), ""
        return (2 if material.path.is_relative_to(house) else 1), material.game

    return sorted((material for key, path in _paths().items() if (material := _material(key, path))), key=rank)


def find_material(key: str) -> CatalogueEntry | None:
    path = _paths().get(key)
    return _material(key, path) if path else None


def _paths() -> dict[str, Path]:
    built_in = catalogue.layouts() | catalogue.jobs()
    own = [path for folder in _FOLDERS for path in _files(folder, _LAYOUTS)]
    return built_in | {path.as_posix(): path for path in own}


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    found = [path for path in folder.glob("[!.~]*") if path.suffix.casefold() in suffixes and path.name.isprintable()]
    return sorted(found)[:_MAX_OF_A_FOLDER]


def _material(key: str, path: Path) -> CatalogueEntry | None:
    """None, if the file is YAML of another kind. A broken layout stays, so that its page can say what is wrong."""
    try:
        report = Report()
        root = read_root(path, report)
        said = read_about(path, report)
    except PrintgenError:
        return CatalogueEntry(key, path, _label_from_name(path), "", "", 0) if _begins_like_a_layout(path) else None
    if root.keys().isdisjoint(("front", "pieces", "outputs")) or (report.errors and not _begins_like_a_layout(path)):
        return None
    label = said["label"] or _label_from_name(path)
    outputs = root.get("outputs")
    count = 0 if outputs is None else len(outputs) if isinstance(outputs, Seq) and outputs else 1
    return CatalogueEntry(key, path, label, said["description"], said["game"], count)


def _label_from_name(path: Path) -> str:
    words = path.stem.replace("-", " ")
    return words[:1].upper() + words[1:]


def _begins_like_a_layout(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return b"format:" in file.read(4000)
    except OSError:
        return False
