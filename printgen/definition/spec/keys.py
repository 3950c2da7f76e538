"""A checked mapping declares its keys with these. The same declarations give the schema and the reference."""

import types
import typing
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Reads:
    """An annotation that gives a type the function which reads it from a node and a checker."""

    read: Callable[[Any, Any], Any]
    label: str
    schema: dict[str, Any]


class Declared(NamedTuple):
    """What `option` or `required` says about a key."""

    description: str
    default: Any = None
    is_required: bool = False
    alias: str | None = None


def option(default: T, description: str, alias: str | None = None) -> T:
    """Declare a key that may be left out."""
    return typing.cast(T, Declared(description, default, False, alias))


def required(description: str, alias: str | None = None) -> Any:
    """Declare a key that must be given. `alias` is its name in a layout, if Python reserves that word."""
    return Declared(description, None, True, alias)


class Key(NamedTuple):
    """A declared key, with the way to read it that its annotation gives."""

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
