"""`Spec` is the base of every checked mapping. It finds the mistakes in one, and says them in a user's words."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from printgen.definition.source.nodes import Map, Node, Scalar, Seq
from printgen.definition.spec.keys import Declared, Key, Reads
from printgen.definition.spec.keys import option as option
from printgen.definition.spec.keys import required as required
from printgen.definition.spec.open_texts import HoldsTexts
from printgen.messages.message import English
from printgen.messages.problems import BadValueError, Problem, Report, closest, quoted, suggest
from printgen.model.memo import LARGE_LIMIT, Recent

_FAULTY = object()  # stands for a value whose mistake is in the report
_FONT_HINT = "; a font comes from a .ttf or .otf file beside the layout, as in fonts: {mine: mine.ttf}"
_STYLE_KEYS = ("font", "size", "font-size", "leading", "bold", "italic", "colour", "color")


class ReportedError(ValueError):
    """An error that stops the checking of a value whose mistake is already in the report."""


@dataclass
class Checker:
    """All that checking a value may need to know."""

    report: Report
    folder: Path = Path()
    kinds: Mapping[str, Any] = field(default_factory=dict)
    # Named colours, fonts, styles and notices. None stands for one with a mistake in it.
    named: dict[str, dict[str, Any]] = field(default_factory=dict)
    loaded: dict[tuple[str, Path], Any] = field(default_factory=dict)
    surveying: bool = False  # parts that do not print are being checked, so parameters prove nothing
    hugging: bool = False  # inside an element whose width follows its words
    checked: Recent[Any] = field(default_factory=lambda: Recent(LARGE_LIMIT))  # typed values, by their nodes

    def read(self, node: Node) -> str:
        """Return the text of a single value. Raise BadValueError for a list or a mapping."""
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, list) else "several keys"
            raise BadValueError(
                English(f"one value is due here, not {found}"),
                English('put text in quotes if it holds ": " or starts with [ or {'),
            )
        if node.broken:
            raise ReportedError
        return node.text

    def look_up(self, what: str, node: Node) -> Any:
        """Return the named colour, font, icon, style or notice that a node refers to."""
        name, known = self.read(node), self.named.get(what, {})
        if name not in known:
            hint = suggest(name, known) if known else f'define it under "{what}s:"'
            raise BadValueError(
                English(f"unknown {what} {quoted(name)}"), English(f"{hint}{_FONT_HINT if what == 'font' else ''}")
            )
        if known[name] is None:
            raise ReportedError
        return known[name]


class Spec(HoldsTexts):
    """An immutable checked mapping. A subclass declares each key with a type and `option` or `required`."""

    keys: ClassVar[dict[str, Key]] = {}  # as a layout writes them
    _required_keys: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        cls.keys = dict(cls.keys)
        for name, annotation in cls.__annotations__.items():
            declared = vars(cls).get(name)
            if isinstance(declared, Declared):
                cls.keys[declared.alias or name.replace("_", "-")] = Key.of(name, annotation, declared)
                setattr(cls, name, declared.default)
        cls._required_keys = frozenset(name for name, key in cls.keys.items() if key.is_required)

    def __init__(self, **given: Any) -> None:
        self._given = given
        vars(self).update(given)

    def fields(self) -> Mapping[str, Any]:
        """Return the fields that the layout gives, without the defaults."""
        return self._given

    def with_fields(self, changes: Mapping[str, Any]) -> Self:
        return type(self)(**{**self._given, **changes})

    @classmethod
    def noun(cls) -> str:
        """Return what messages call this mapping."""
        return cls.__name__.removesuffix("Spec").lower()

    @classmethod
    def accepted(cls) -> Collection[str]:
        """Return the keys that it may have."""
        return cls.keys.keys()

    @classmethod
    def suggested(cls) -> Iterable[str]:
        """Return the keys to suggest in place of an unknown one."""
        return cls.accepted()

    @classmethod
    def expand_short_form(cls, node: Node) -> Node:
        """Return the mapping for which a short form stands."""
        return node

    def verify(self) -> None:
        """Raise BadValueError if the values do not go together."""

    @classmethod
    def check(cls, node: Node, checker: Checker) -> Self | None:
        """Return the typed value, or None once its mistakes are in the report."""
        node = cls.expand_short_form(node)
        if not isinstance(node, Map):
            if not (isinstance(node, Scalar) and node.broken):
                hint = English(f"write it like {{{next(iter(cls.keys))}: ...}}")
                checker.report.add(Problem(English(f"{cls.noun()} takes keys and values"), node.place, hint))
            return None
        given = {
            key.attribute: _read_key(name, key, node[name], checker) for name, key in cls.keys.items() if name in node
        }
        if not cls._has_its_keys(node, checker) or _FAULTY in given.values():
            return None
        spec = cls(**given)
        try:
            spec.verify()
        except BadValueError as failure:
            if not checker.surveying:
                checker.report.add(failure.in_element(node.place, cls.noun()))
            return None
        return spec

    @classmethod
    def _has_its_keys(cls, node: Map, checker: Checker) -> bool:
        """Return whether no key is missing or unknown, and report those that are."""
        if cls._required_keys <= node.keys() <= cls.keys.keys():
            return True
        unknown = [name for name in node if name not in cls.keys]
        missing = [name for name, key in cls.keys.items() if key.is_required and name not in node]
        for name in missing:
            if not closest(name, unknown):  # or else misspelt, and reported as that
                hint = English(f'add "{name}". {cls.keys[name].description}')
                checker.report.add(Problem(English(f'{cls.noun()} lacks "{name}"'), node.place, hint))
        for name in unknown:
            checker.report.add(unknown_key(name, node, cls.noun(), list(cls.suggested())))
        return False


def _read_key(name: str, key: Key, node: Node, checker: Checker) -> object:
    if not key.is_list:
        return _read_value(name, key, node, checker)
    if isinstance(node, Seq):
        items = tuple([_read_value(name, key, item, checker) for item in node])
        return _FAULTY if _FAULTY in items else items
    if not _is_excused(node, checker):
        hint = English('begin each item with "- ", or write [first, second]')
        checker.report.add(Problem(English(f'"{name}" takes a list'), node.place, hint))
    return _FAULTY


def _read_value(name: str, key: Key, node: Node, checker: Checker) -> object:
    if not isinstance(key.takes, Reads):
        return _check_once(key.takes, node, checker) or _FAULTY
    try:
        return key.takes.read(node, checker)
    except ReportedError:
        pass
    except BadValueError as failure:
        if not _is_excused(node, checker):
            checker.report.add(_explain(failure, name, node))
    return _FAULTY


def _check_once(kind: type[Spec], node: Node, checker: Checker) -> Spec | None:
    """Return the same typed value for the same node, so that composing knows a cell that it has seen before."""
    inputs: tuple[Any, ...] = (kind, node, checker.hugging)
    spec: Spec | None = checker.checked.find(inputs)
    if spec is None and (spec := kind.check(node, checker)):
        checker.checked.keep(inputs, spec)
    return spec


def _is_excused(node: Node, checker: Checker) -> bool:
    """Return whether a bad value goes unreported: it was reported before, or is a parameter's in a survey."""
    return isinstance(node, Scalar) and (node.broken or (checker.surveying and bool(node.parameters)))


def _explain(failure: BadValueError, key: str, node: Node) -> Problem:
    place = node.place
    if isinstance(node, Scalar) and not node.text and "#" in place.source[place.column - 1 :]:
        return Problem(
            English(f'"{key}" has no value, as # begins a comment'),
            place,
            English('put it in quotes, such as "#c0392b"'),
        )
    is_from_a_value = isinstance(node, Scalar) and node.parameters
    return failure.in_element(place, key) if is_from_a_value else failure.in_file(place, key)


def unknown_key(key: str, mapping: Map, noun: str, known: Collection[str]) -> Problem:
    """Return the problem of an unknown key, with a hint at its likeliest cause."""
    place, value = mapping.key_places[key], mapping[key]
    hint = suggest(key, known)
    if key in _STYLE_KEYS and "style" in known:
        name = {"font-size": "size", "color": "colour"}.get(key, key)
        hint = English(f"for text, it goes inside a style, such as style: {{{name}: ...}}")
    if isinstance(value, Scalar) and not value.text:
        if ":" in key:
            hint = English('put a space after the ":"')
        elif place.source[: place.column - 1].rstrip().endswith(",") and not closest(key, known):
            hint = English("between { and }, put text with a comma in quotes")
    return Problem(English(f"unknown key {quoted(key)} in {noun}"), place, hint)
