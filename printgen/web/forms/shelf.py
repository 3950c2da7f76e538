"""The shelf is what the page offers: the built-ins, and the layouts and jobs in the folder where it was started."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printgen.job import catalogue
from printgen.messages.message import LayoutLabel, Message, _
from printgen.occasions.starting import evening_kit, game_of
from printgen.occasions.store import Listed

_FOLDER_HEADINGS = {Path(): _("From your folder"), Path("examples"): _("Examples")}
_MAX_FILES_PER_FOLDER = 100
_LAYOUT_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class CatalogueEntry:
    """An entry is one layout or job on the shelf."""

    key: str  # its name in the page's addresses
    path: Path
    label: str
    description: str
    game: str
    output_count: int  # a layout has none

    @property
    def is_job(self) -> bool:
        return self.output_count > 0

    @property
    def heading(self) -> Message:
        return _FOLDER_HEADINGS.get(self.path.parent) or LayoutLabel(self.game)

    @property
    def pictured(self) -> list[tuple[str, int]]:
        """Return the editions in its picture on the shelf, each as a key and an index, with the foremost last."""
        indexes = [self.output_count - 1, self.output_count // 2, 0] if self.output_count > 1 else [0]
        return [(self.key, index) for index in indexes]

    @property
    def is_user_file(self) -> bool:
        return not catalogue.is_built_in(self.path)

    @property
    def name(self) -> str:
        """Return the name that `printgen build` takes."""
        return str(self.path) if self.is_user_file else self.key


class Beginning(NamedTuple):
    """A beginning is a way to start an occasion, with the usual paper for it ticked."""

    key: str
    label: Message
    game: str
    names: tuple[str, ...]  # of layouts, or of a job
    pictured: list[tuple[str, int]]


def beginnings() -> dict[str, Beginning]:
    """Return an evening and a tournament of each game, by their keys."""
    found = []
    for key, path in catalogue.built_ins().items():
        job = _entry(key, path)
        if job is None or not job.is_job:
            continue
        game = game_of(job.key)
        kit = evening_kit(game)
        pictured = [(name, 0) for name in (kit[-1], kit[len(kit) // 2], kit[0])]
        found.append(Beginning(game, _("An evening or a class"), game, kit, pictured))
        found.append(Beginning(job.key, _("A tournament"), game, (job.key,), job.pictured))
    return {beginning.key: beginning for beginning in found}


def game_label(game: str) -> Message | None:
    """Return what the page calls a game, or None if there is no such game."""
    kit = evening_kit(game)
    summary = catalogue.summarise_file(catalogue.built_ins()[kit[0]]) if kit else None
    return LayoutLabel(summary.game) if summary else None


def ticked_labels(listed: Listed) -> list[Message]:
    """Return what a saved occasion prints, by which a person knows one that has no name."""
    layouts = [item.layout for item in listed.occasion.items if item.is_ticked] if listed.occasion else []
    paths = (catalogue.built_ins().get(layout, listed.folder / layout) for layout in layouts)
    return [LayoutLabel(summary.label) for summary in map(catalogue.summarise_file, paths) if summary]


def catalogue_entries() -> list[CatalogueEntry]:
    """Return everything that the page offers, in the order of its first screen."""
    entries = [_entry(key, path) for key, path in _paths().items()]
    return sorted(filter(None, entries), key=_shelf_order)


def _shelf_order(entry: CatalogueEntry) -> tuple[int, str]:
    """Put the person's files first, then each game's, then what suits any game, and last the examples."""
    if entry.is_user_file:
        return (0 if entry.path.parent == Path() else 3), ""
    return (2 if catalogue.suits_any_game(entry.path) else 1), entry.game


def find_entry(key: str) -> CatalogueEntry | None:
    path = _paths().get(key)
    return _entry(key, path) if path else None


def _paths() -> dict[str, Path]:
    local_files = [path for folder in _FOLDER_HEADINGS for path in _files(folder, _LAYOUT_SUFFIXES)]
    return catalogue.built_ins() | {path.as_posix(): path for path in local_files}


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    found = [path for path in folder.glob("[!.~]*") if path.suffix.casefold() in suffixes and path.name.isprintable()]
    return sorted(found)[:_MAX_FILES_PER_FOLDER]


def _entry(key: str, path: Path) -> CatalogueEntry | None:
    summary = catalogue.summarise_file(path)
    return CatalogueEntry(key, path, *summary) if summary else None
