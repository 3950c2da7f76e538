"""Dropped files come with no folders. This module puts each where the layout or spreadsheet that names it looks."""

import glob
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from printgen.occasions.named_files import PLACEHOLDER, file_names_in
from printgen.occasions.names import is_safe_path


def places_for(loose: Iterable[Path], naming: Mapping[str, Path]) -> dict[str, Path]:
    """Return the loose files that the `naming` files ask for, or that those ask for in turn, by their places.

    A place is a name from the occasion's folder, as are the keys of `naming`.
    """
    loose = list(loose)
    places: dict[str, Path] = {}
    waiting = list(naming.items())
    for own_place, file in waiting:
        for place, named in _named_by(file, posixpath.dirname(own_place), loose):
            if place not in places and place not in naming:
                # A file that names itself from a folder would otherwise go ever deeper.
                if named not in (*places.values(), *naming.values()):
                    waiting.append((place, named))
                places[place] = named
    return places


def _named_by(file: Path, folder: str, loose: list[Path]) -> Iterator[tuple[str, Path]]:
    for text in file_names_in(file):
        parent, name = posixpath.split(text.replace("\\", "/"))
        if any(separator in parent for separator in ",;\t"):  # a whole row, read with the wrong separator
            continue
        is_pattern = bool(PLACEHOLDER.search(name))
        pattern = "*".join(map(glob.escape, PLACEHOLDER.split(name.casefold())))
        for path in loose:
            if fnmatchcase(path.name.casefold(), pattern):
                place = posixpath.normpath(posixpath.join(folder, parent, path.name if is_pattern else name))
                is_inside = not folder or place.startswith(folder.partition("/")[0] + "/")
                if is_inside and is_safe_path(place) and not PLACEHOLDER.search(parent):
                    yield place, path
