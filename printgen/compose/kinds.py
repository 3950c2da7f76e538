"""The kinds of element, found by file name: `cut-line` is elements/cut_line.py, or the same in a game's folder."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from printgen.compose.drawable import Drawable

_PACKAGE = Path(__file__).parents[1]


class _Kinds(Mapping[str, type[Drawable]]):
    """The class of each kind of element. Its module is loaded only when a layout uses it."""

    def __init__(self) -> None:
        files = [*sorted(_PACKAGE.glob("elements/[a-z]*.py")), *sorted(_PACKAGE.glob("games/*/elements/[a-z]*.py"))]
        self._files = {file.stem.replace("_", "-"): file for file in files}

    def __getitem__(self, kind: str) -> type[Drawable]:
        return _load(kind, self._files[kind])

    def __contains__(self, kind: object) -> bool:
        return kind in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


@cache
def _load(kind: str, file: Path) -> type[Drawable]:
    module = import_module(".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts))
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Drawable)]
    (element,) = (value for value in classes if getattr(value, "kind", "") == kind)
    return element


KINDS = _Kinds()
