"""An open text gets its parameters' values late, so an element is checked once for all the copies that print it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Self

from printgen.definition.source.nodes import Scalar
from printgen.model.memo import Recent
from printgen.model.spans import Span


class OpenText(tuple[Span, ...]):
    """A text in which some spans differ between copies."""

    source: Scalar
    is_slot: bool  # one line, which stays open even when it is composed

    @classmethod
    def of(cls, source: Scalar, is_slot: bool) -> Self:
        text = cls(source.spans)
        text.source, text.is_slot = source, is_slot
        return text


class HoldsTexts:
    """A checked value, whose fields may hold open texts at any depth."""

    def fields(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def with_fields(self, changes: Mapping[str, Any]) -> Self:
        raise NotImplementedError

    @property
    def open_texts(self) -> tuple[OpenText, ...]:
        # Every cell of a long list is asked once, and cached_property would take a lock for each.
        texts: tuple[OpenText, ...] | None = vars(self).get("_open_texts")
        if texts is None:
            texts = vars(self)["_open_texts"] = _open_texts(self.fields().values())
        return texts

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """Return the parameters that the value needs before it can be composed."""
        return _variables(self.open_texts)

    @cached_property
    def waiting_fields(self) -> dict[str, Any]:
        """Return the fields that wait for a parameter's value."""
        return {name: value for name, value in self.fields().items() if _variables(_open_texts([value]))}


def _open_texts(values: Iterable[object]) -> tuple[OpenText, ...]:
    texts: list[OpenText] = []
    for value in values:
        if isinstance(value, HoldsTexts):
            texts += value.open_texts
        elif type(value) is tuple:
            texts += _open_texts(value)
        elif isinstance(value, OpenText):
            texts.append(value)
    return tuple(texts)


def _variables(texts: tuple[OpenText, ...]) -> tuple[str, ...]:
    names = (span.variable for text in texts if not text.is_slot for span in text)
    return tuple(dict.fromkeys(filter(None, names)))


def completed(value: Any, values: Mapping[str, str], known: Recent[Any]) -> Any:
    """Return the value with one copy's words in its open texts, but not its slots. Equal words give one object."""
    if type(value) is tuple:
        return tuple([completed(item, values, known) for item in value])
    if isinstance(value, OpenText) and not value.is_slot:
        return tuple([span.settled(values) for span in value])
    if not isinstance(value, HoldsTexts) or not value.variables:
        return value
    inputs = (value, *map(values.get, value.variables))
    if (earlier := known.find(inputs)) is not None:
        return earlier
    changes = {name: completed(inner, values, known) for name, inner in value.waiting_fields.items()}
    return known.keep(inputs, value.with_fields(changes))
