"""This module gives dropped files their places in an occasion: layouts, spreadsheets, lists, plans, logos and fonts."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printgen.job.description import JobDescription, describe_layout
from printgen.job.inputs import player_files
from printgen.job.inputs.art_files import check_font, check_picture
from printgen.job.inputs.list_files import LayoutParameters, read_list
from printgen.messages.message import Message, _
from printgen.messages.problems import Place, PrintgenError, Problem, Report, error
from printgen.occasions.named_files import SPREADSHEET_SUFFIXES, YAML_SUFFIXES, own_files
from printgen.occasions.names import safe_folder_name
from printgen.occasions.occasion import Item, Occasion
from printgen.occasions.outputs import described
from printgen.occasions.starting import LAYOUTS
from printgen.occasions.store import Opened
from printgen.web.forms.item_rows import original_name
from printgen.web.forms.loose_files import places_for
from printgen.web.forms.plan_file import results_at_risk
from printgen.web.forms.players import font_names, players_of, set_aside_plan, with_players

LIST_SUFFIXES = (*SPREADSHEET_SUFFIXES, ".txt", ".xlsm")
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


class HasNamesError(Exception):
    """The occasion has names already, and the person must say whether a dropped list is to replace them."""


def with_suffix(paths: Sequence[Path], suffixes: tuple[str, ...]) -> list[Path]:
    return [path for path in paths if path.suffix.casefold() in suffixes]


def _no_use_for(paths: Sequence[Path]) -> Problem:
    return Problem(
        _("there is no use here for {files}", files=short_names(paths)),
        hint=_(
            "drop a list or a plan (xlsx, ods, csv or txt), a logo (png, jpg or svg), a font, a layout, or an "
            "occasion's zip; names in a document can be copied, and pasted under “Names”"
        ),
    )


@dataclass
class Drop:
    """A drop works out one change to an occasion. Each file is either used, or has a problem in the report."""

    opened: Opened
    language: str
    report: Report
    earlier_names: str = ""  # "replace" or "keep", once the person has chosen
    item: int | None = None  # the item on whose field the files were dropped
    occasion: Occasion = field(init=False)
    files: dict[str, bytes | None] = field(init=False, default_factory=dict)
    _jobs: dict[int, JobDescription | None] = field(init=False, default_factory=dict)
    _naming: dict[str, Path] = field(init=False, default_factory=dict)  # files that may name others, by their places
    _filled: set[object] = field(init=False, default_factory=set)  # the places that have room for only one file

    def place(self, layouts: Sequence[Path], others: Sequence[Path]) -> None:
        self.occasion = self.opened.occasion
        self._jobs = {
            index: described(item.layout, self.opened.folder) for index, item in enumerate(self.occasion.items)
        }
        self._each(layouts, self._add_layout)
        named = places_for(others, self._naming)
        self._each([path for path in with_suffix(others, LIST_SUFFIXES) if path not in named.values()], self._add_list)
        named = places_for(others, self._files_of_items() | self._naming)
        self.files |= {place: path.read_bytes() for place, path in named.items()}
        if named:
            message = _("put where the layout looks: {files}", files=short_names(list(named.values())))
            self.report.note(message)
        rest = [path for path in others if path not in named.values() and path.suffix.casefold() not in LIST_SUFFIXES]
        pictures = with_suffix(rest, PICTURE_SUFFIXES)
        if len(pictures) > 1 or (pictures and layouts):
            message = _("no layout or row here asks for {files}", files=short_names(pictures))
            self.report.warn(message, hint=_("drop a logo by itself"))
        else:
            self._each(pictures, self._add_logo)
        self._each(with_suffix(rest, FONT_SUFFIXES), self._add_font)
        if unknown := [path for path in rest if path.suffix.casefold() not in (*PICTURE_SUFFIXES, *FONT_SUFFIXES)]:
            self.report.add(_no_use_for(unknown))

    def _each(self, paths: Sequence[Path], add: Callable[[Path], Message]) -> None:
        for path in paths:
            try:
                self.report.note(add(path))
            except PrintgenError as failure:
                self.report.add(*failure.problems)

    def _claim(self, place: object, path: Path) -> None:
        if place in self._filled:
            message = _("{file} is not used, as another of the files has taken its place", file=path.name)
            raise error(message, hint=_("drop it by itself to use it instead"))
        self._filled.add(place)

    def _files_of_items(self) -> dict[str, Path]:
        folder, names = self.opened.folder, []
        for item in self.occasion.items:
            names += [item.layout] if item.layout.casefold().endswith(YAML_SUFFIXES) else []
            names += [original_name(folder, item.data)] if item.data and isinstance(item.data, str) else []
        return {name: folder / name for name in names}

    def _keep(self, place: str, path: Path) -> str:
        self.files[place], self._naming[place] = path.read_bytes(), path
        return place

    def _add_layout(self, path: Path) -> Message:
        """Add a layout in a folder of its own, so that two layouts' pictures may have the same names."""
        place = self._keep(f"{safe_folder_name(path.stem)}/{path.name}", path)
        layouts = [item.layout for item in self.occasion.items]
        if place not in layouts:
            self.occasion = replace(self.occasion, items=(*self.occasion.items, Item(place)))
        index = [*layouts, place].index(place)
        self.occasion = self.occasion.with_item(index, is_ticked=True)
        try:
            self._jobs[index] = describe_layout(str(path), Report())
        except PrintgenError:  # the preview says what is wrong, and its spreadsheet is still known by its name
            self._jobs[index] = None
        return _("{file} is now among what to print", file=path.name)

    def _add_list(self, path: Path) -> Message:
        index = self.item if self.item in self._jobs else None
        if index is None and player_files.is_plan(path):
            return self._add_plan(path)
        index = self._item_that_reads(path) if index is None else index
        if index is None:
            return self._add_players(path)
        read_list(path, self.language, LayoutParameters(), can_seat=False, can_print_names=False)  # it may be empty
        self._claim(index, path)
        item = self.occasion.items[index]
        folder = item.layout.rpartition("/")[0]
        if not folder or item.layout.startswith(LAYOUTS):  # the copies there follow the person's own files
            folder = safe_folder_name(Path(item.layout).stem)
            self._copy_pictures_for(path, item, folder)
        options = {name: value for name, value in item.options.items() if name not in ("group", "column")}
        place = self._keep(posixpath.normpath(f"{folder}/{path.name}"), path)
        self.occasion = self.occasion.with_item(index, data=place, options=options, is_ticked=True)
        return _("{file} gives the rows to print", file=path.name)

    def _copy_pictures_for(self, spreadsheet: Path, item: Item, folder: str) -> None:
        """Put beside a spreadsheet those of its pictures that came with the item's layout."""
        if item.layout.startswith(LAYOUTS):
            pictures = with_suffix(own_files((self.opened.folder / item.layout).parent), PICTURE_SUFFIXES)
            places = places_for(pictures, {f"{folder}/{spreadsheet.name}": spreadsheet})
            self.files |= {place: path.read_bytes() for place, path in places.items()}

    def _item_that_reads(self, path: Path) -> int | None:
        """Return the item whose own rows a spreadsheet holds, or None if it is more likely a list of players."""
        is_of_players = player_files.has_headings_of_players(path)
        seats_players = any(job and job.seats for job in self._jobs.values())
        scores = {}
        for index, job in self._jobs.items():
            item = self.occasion.items[index]
            if item.layout.casefold().endswith(YAML_SUFFIXES) and Path(item.layout).stem == path.stem:
                return index
            if job and not job.seats and item.is_ticked:
                found = read_list(path, self.language, job.parameters, can_seat=False, can_print_names=False)
                is_own_layout = item.layout.casefold().endswith(YAML_SUFFIXES)
                # "Name" alone is as likely a player's, and so is any other column of a built-in, such as "Table".
                least = (2 if is_own_layout else 3) if is_of_players and seats_players else 1
                if len(found.columns) >= least or (is_own_layout and not seats_players):
                    scores[index] = len(found.columns)
        return max(scores, key=scores.__getitem__, default=None)

    def _add_plan(self, path: Path) -> Message:
        if self.occasion.plan and (problem := results_at_risk(self.opened, path)):
            raise PrintgenError(problem)
        self._claim("plan", path)
        name = f"plan{path.suffix.casefold()}"
        self.files |= set_aside_plan(self.opened) | {name: path.read_bytes()}
        self.occasion = replace(self.occasion, plan=name)
        return _("{file} is now the plan", file=path.name)

    def _add_players(self, path: Path) -> Message:
        if self.occasion.plan:
            message = _("{file} is not used, as the players come from the plan", file=path.name)
            raise error(message, hint=_("add and strike players where you type the results"))
        sheet = player_files.players_in_file(path, self.language, self.report)
        if not sheet.rows:
            raise error(_("it holds no names"), Place(path.name), _("write one name in each row"))
        self._claim("players", path)
        if self.occasion.players and not self.earlier_names:
            raise HasNamesError
        if self.earlier_names == "keep":
            sheet = players_of(self.opened, self.language).followed_by(sheet)
        self.occasion, files = with_players(self.occasion, sheet, self.language)
        self.files |= files
        return _("the names in {file} are now on the list", file=path.name)

    def _add_logo(self, path: Path) -> Message:
        if not any(job and "logo" in job.parameters for job in self._jobs.values()):
            message = _("nothing here has room for a logo, or asks for a picture named {file}", file=path.name)
            raise error(message, hint=_("drop it on the field that it is meant for"))
        check_picture(path)
        self.files[path.name] = path.read_bytes()
        self.occasion = replace(self.occasion, values={**self.occasion.values, "logo": path.name})
        return _("{file} is now the logo", file=path.name)

    def _add_font(self, path: Path) -> Message:
        check_font(path)
        self.files[path.name] = path.read_bytes()
        fonts = list(dict.fromkeys([*font_names(self.occasion), path.name]))
        options = {**self.occasion.options, "font": fonts if len(fonts) > 1 else path.name}
        self.occasion = replace(self.occasion, options=options)
        return _("{file} now supplies the signs that the usual font lacks", file=path.name)


def short_names(paths: Sequence[Path]) -> Message | str:
    names = list(dict.fromkeys(path.name for path in paths))
    shown = ", ".join(names[:3])
    return _("{items} and {count:,} more", items=shown, count=len(names) - 3) if names[3:] else shown
