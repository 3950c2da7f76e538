"""The base of every checked mapping. Pydantic finds the mistakes; this says them in a user's words."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from printgen.definition.source.nodes import Map, Node, Scalar
from printgen.definition.spec.open_texts import HoldsTexts
from printgen.model.memo import Recent
from printgen.model.problems import BadValueError, Place, Problem, Report, closest, quoted, suggest

T = TypeVar("T")
_FONT_HINT = "; a font comes from a .ttf or .otf file beside the layout, as in fonts: {mine: mine.ttf}"
_STYLE_KEYS = ("font", "size", "font-size", "leading", "bold", "italic", "colour", "color")


class ReportedError(ValueError):
    """Stops the checking of a value whose mistake is already in the report."""


@dataclass
class Checker:
    """What checking a value may need to know."""

    report: Report
    folder: Path = Path()
    kinds: Mapping[str, Any] = field(default_factory=dict)
    # Named colours, fonts, styles and notices. None stands for one with a mistake in it.
    named: dict[str, dict[str, Any]] = field(default_factory=dict)
    loaded: dict[tuple[str, Path], Any] = field(default_factory=dict)
    surveying: bool = False  # parts that do not print are being checked, so parameters prove nothing
    checked: Recent[Any] = field(default_factory=Recent)  # elements, by their nodes

    def read(self, node: Node) -> str:
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, list) else "several keys"
            raise BadValueError(
                f"one value is due here, not {found}",
                'put text in quotes if it holds ": " or starts with [ or {',
            )
        if node.broken:
            raise ReportedError
        return node.text

    def look_up(self, what: str, node: Node) -> Any:
        name, known = self.read(node), self.named.get(what, {})
        if name not in known:
            hint = suggest(name, known) if known else f'define it under "{what}s:"'
            raise BadValueError(f"unknown {what} {quoted(name)}", hint + (_FONT_HINT if what == "font" else ""))
        if known[name] is None:
            raise ReportedError
        return known[name]


def option(default: T, description: str) -> T:
    return Field(default, description=description)


def required(description: str, alias: str | None = None) -> Any:
    """`alias` is the key, where that is a word that Python keeps for itself."""
    return Field(description=description, alias=alias)


class Spec(BaseModel, HoldsTexts):
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, alias_generator=lambda name: name.replace("_", "-")
    )

    # As a node is, so that results can be kept by it.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def fields(self) -> Mapping[str, Any]:
        return {name: getattr(self, name) for name in sorted(self.model_fields_set)}

    def with_fields(self, changes: Mapping[str, Any]) -> Self:
        return self.model_copy(update=changes)

    @classmethod
    def noun(cls) -> str:
        return cls.__name__.removesuffix("Spec").lower()

    @classmethod
    def accepted(cls) -> list[str]:
        return list(fields_of(cls))

    @classmethod
    def suggested(cls) -> Iterable[str]:
        return cls.accepted()

    @classmethod
    def check(cls, node: Node, checker: Checker) -> Self | None:
        """The typed value, or None once its mistakes are in the report."""
        try:
            return cls.model_validate(node, context=checker)
        except ValidationError:
            return None

    @classmethod
    def widen(cls, node: Node) -> Node:
        """The mapping for which a short form stands."""
        return node

    def verify(self) -> None:
        """Raise BadValueError if the values do not go together."""

    @model_validator(mode="wrap")
    @classmethod
    def _report_mistakes(cls, node: Any, handler: Any, info: ValidationInfo) -> Any:
        checker: Checker = info.context  # type: ignore[assignment]
        node = cls.widen(node)
        try:
            if isinstance(node, Scalar) and node.broken:
                raise ReportedError
            spec = handler(node)
            spec.verify()
        except ValidationError as failure:
            mistakes = (_explain(detail, cls, node, checker) for detail in failure.errors(include_url=False))
            checker.report.add(*filter(None, mistakes))
        except BadValueError as failure:
            if not checker.surveying:
                checker.report.add(failure.at(node.place, cls.noun()))
        else:
            return spec
        raise ReportedError


@cache
def fields_of(spec: type[Spec]) -> dict[str, FieldInfo]:
    """The fields by the keys that a layout writes."""
    return {info.alias or name.replace("_", "-"): info for name, info in spec.model_fields.items()}


def unknown_key(key: str, mapping: Map, noun: str, known: Collection[str]) -> Problem:
    place, value = mapping.key_places[key], mapping[key]
    hint = suggest(key, known)
    if key in _STYLE_KEYS and "style" in known:
        name = {"font-size": "size", "color": "colour"}.get(key, key)
        hint = f"for text, it goes inside a style, such as style: {{{name}: ...}}"
    if isinstance(value, Scalar) and not value.text:
        if ":" in key:
            hint = 'put a space after the ":"'
        elif place.source[: place.column - 1].rstrip().endswith(",") and not closest(key, known):
            hint = "between { and }, put text with a comma in quotes"
    return Problem(f"unknown key {quoted(key)} in {noun}", place, hint)


def _explain(detail: ErrorDetails, spec: type[Spec], node: Node, checker: Checker) -> Problem | None:
    noun, found = spec.noun(), detail["input"]
    if not isinstance(node, Map):
        example = f"{{{spec.accepted()[0]}: ...}}"
        return Problem(f"{noun} takes keys and values", node.place, f"write it like {example}")
    key = str(detail["loc"][0])
    if detail["type"] == "extra_forbidden":
        return unknown_key(key, node, noun, list(spec.suggested()))
    if detail["type"] == "missing":
        if closest(key, node.keys() - spec.accepted()):
            return None  # misspelt, and reported as that
        description = fields_of(spec)[key].description
        return Problem(f'{noun} lacks "{key}"', node.place, f'add "{key}". {description}')
    cause = detail.get("ctx", {}).get("error")
    is_scalar = isinstance(found, Scalar)
    if isinstance(cause, ReportedError) or (is_scalar and (found.broken or (checker.surveying and found.parameters))):
        return None
    place: Place = found.place
    if not isinstance(cause, BadValueError):
        return Problem(f'"{key}" takes a list', place, 'begin each item with "- ", or write [first, second]')
    if is_scalar and not found.text and "#" in place.source[place.column - 1 :]:
        return Problem(f'"{key}" has no value, as # begins a comment', place, 'put it in quotes, such as "#c0392b"')
    return cause.at(place, key)
