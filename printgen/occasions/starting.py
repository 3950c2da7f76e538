"""This module makes an occasion from layouts and job files, with copies of the person's files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printgen.definition import catalogue
from printgen.definition.layout import load_layout
from printgen.definition.source.nodes import Map
from printgen.definition.spec.values import as_list
from printgen.definition.top_level import read_root
from printgen.job.files.reading import KEYS, SHARED_KEYS, find_job, read_about, read_entries
from printgen.job.inputs.set_values import has_parameter
from printgen.job.options import OPTIONS
from printgen.messages.problems import Report
from printgen.model.folders import TEMPLATES
from printgen.occasions.job_file import JOB_FILE, plain
from printgen.occasions.named_files import SPREADSHEET_SUFFIXES, contents, with_named_files
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.sharing import OCCASIONS_OPTIONS, said_once

# Below this, an occasion has copies of the person's layouts, placed as in the folder where the page was started.
LAYOUTS = "layouts/"
_FOR_AN_EVENING = {
    "score-sheet": Item("score-sheet", copies=4),  # each round takes a sheet, and a game takes a few rounds
    "board-slip": Item("board-slip", is_ticked=False),  # each board has its own
}


class Start(NamedTuple):
    occasion: Occasion
    files: dict[str, bytes]


def start_from(names: Sequence[str], home: Path) -> Start:
    """Return an occasion that prints these built-ins, or files named from the home folder."""
    occasion, files = Occasion(), dict[str, bytes]()
    for name in names:
        path = catalogue.find(name, home) or home / name
        if find_job(name if catalogue.is_built_in(path) else str(path.absolute())):
            part = from_job(path)
        else:
            part = from_layout(path, home)
        first = occasion if occasion.items else part.occasion
        items = occasion.items + part.occasion.items
        occasion = replace(first, game=first.game or part.occasion.game, items=items)
        files |= part.files
    return Start(occasion, files)


def from_layout(path: Path, home: Path) -> Start:
    """Return an occasion with one layout. A spreadsheet that is named after it comes along."""
    if catalogue.is_built_in(path):
        return Start(Occasion(game=game_of(path.stem), items=(Item(path.stem),)), {})
    name = path.relative_to(home).as_posix()
    prefix = LAYOUTS + name.removesuffix(path.name)
    files = contents(path, prefix)
    for spreadsheet in _own_spreadsheets(path):
        files |= contents(spreadsheet, prefix)
    return Start(Occasion(items=(Item(LAYOUTS + name),)), files)


def originals(item: Item, home: Path) -> Iterator[tuple[str, Path]]:
    """Yield each file that an item's layout was copied with, or needs by now, after its name in the occasion."""
    path = home / item.layout.removeprefix(LAYOUTS)
    if item.layout.startswith(LAYOUTS) and path.is_file():
        for root in (path, *_own_spreadsheets(path)):
            for file in with_named_files(root):
                yield LAYOUTS + file.relative_to(home).as_posix(), file


def game_of(layout: str) -> str:
    """Return the game that a built-in belongs to, or "" if it suits any or is no built-in."""
    path = (catalogue.layouts() | catalogue.jobs()).get(layout)
    game = path.relative_to(TEMPLATES).parts[0] if path else ""
    return game if game in catalogue.shared_files() else ""


def evening_kit(game: str) -> tuple[str, ...]:
    """Return the layouts that an evening of a game begins with."""
    return tuple(name for name in catalogue.KIT if game_of(name) == game)


def evening_item(layout: str) -> Item:
    """Return a built-in as an evening begins with it."""
    return _FOR_AN_EVENING.get(layout, Item(layout))


def from_job(path: Path) -> Start:
    """Return an occasion that prints what a job file does, or raise an error with the file's mistakes."""
    report = Report()
    entries = read_entries(path, report)
    root = read_root(path, report)
    shared = {KEYS[key].name: plain(node) for key, node in root.only(SHARED_KEYS).items()}
    values = shared.pop("set", {})
    options = {name: shared.pop(name) for name in OCCASIONS_OPTIONS if name in shared}
    items: list[Item] = []
    for entry, node in zip(entries, as_list(root["outputs"]), strict=True):
        own = plain(node) if isinstance(node, Map) else {}
        items += [_item(Path(layout), path, shared, own) for layout in entry.layouts]
    game = next(filter(None, (game_of(item.layout) for item in items)), "")
    occasion = Occasion(game=game, options=options, values=values, items=tuple(items))
    if catalogue.is_built_in(path):
        return Start(replace(occasion, is_tournament=True), {})
    files = contents(path)
    for entry in entries:
        for layout in map(Path, entry.layouts):
            if not catalogue.is_built_in(layout):  # its name may lack a suffix
                files |= contents(layout, _name_from(layout, path).removesuffix(layout.name))
    files = {name: data for name, data in files.items() if name not in (path.name, JOB_FILE)}
    occasion = said_once(occasion, path.parent)
    return Start(replace(occasion, name=read_about(path, report)["label"] or path.stem), files)


def _item(layout: Path, job: Path, shared: Mapping[str, Any], own: Mapping[str, Any]) -> Item:
    """Return one layout of an output, with the options from the top of the job that an occasion does not share."""
    options = {**shared, **{KEYS[key].name: value for key, value in own.items() if key in KEYS}}
    if "column" in shared and "column" in own:
        options["column"] = shared["column"] | own["column"]
    values = options.pop("set", {})
    if isinstance(own.get("layout"), list):  # a value need only suit one of an output's layouts
        loaded = load_layout(layout, Report())
        values = {name: value for name, value in values.items() if has_parameter(loaded, name)}
    copies, data = options.pop("copies", None), options.pop("data", "")
    name = layout.stem if catalogue.is_built_in(layout) else _name_from(layout, job)
    return Item(
        name if catalogue.is_built_in(layout) or not catalogue.find(name) else f"./{name}",
        copies=None if copies is None else int(str(OPTIONS["copies"].parse(copies))),
        values=values,
        options=options,
        data=data.replace("\\", "/").removeprefix("./") if isinstance(data, str) else data,
        gather=own.get("gather"),
    )


def _name_from(path: Path, job: Path) -> str:
    return path.resolve().relative_to(job.parent.resolve()).as_posix()


def _own_spreadsheets(layout: Path) -> list[Path]:
    return [path for suffix in SPREADSHEET_SUFFIXES if (path := layout.with_suffix(suffix)).is_file()]
