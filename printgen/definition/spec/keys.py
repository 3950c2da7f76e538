"""How a checked mapping declares its keys. The same declarations give the schema and the reference."""

import types
import typing
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Reads:
    """Annotates a type with the function that reads it from a node and a checker."""

    read: Callable[[Any, Any], Any]
    label: str
    schema: dict[str, Any]


class Declared(NamedTuple):
    description: str
    default: Any = None
    is_required: bool = False
    alias: str | None = None


def option(default: T, description: str, alias: str | None = None) -> T:
    return typing.cast(T, Declared(description, default, False, alias))


def required(description: str, alias: str | None = None) -> Any:
    """`alias` is the key, where that is a word that Python keeps for itself."""
    return Declared(description, None, True, alias)


class Key(NamedTuple):
    attribute: str
    description: str
    is_required: bool
    takes: Any  # a Reads, or a kind of checked mapping
    is_list: bool  # of those

    @staticmethod
    def of(attribute: str, annotation: Any, declared: Declared) -> "Key":
        is_list = False
        while (origin := typing.get_origin(annotation)) is not None:
            first, *others = typing.get_args(annotation)
            assert origin in (Annotated, tuple, typing.Union, types.UnionType)
            is_list |= origin is tuple
            annotation = others[0] if origin is Annotated else first
        return Key(attribute, declared.description, declared.is_required, annotation, is_list)
