"""This module tells a record's keys, such as `hp` or `by`, from the languages and lookups that look like them."""

from collections.abc import Iterable
from itertools import chain

from printgen.definition.source import placeholders
from printgen.definition.source.nodes import Map, Node, Scalar, walk


def record_keys(roots: Iterable[Node], declared: Iterable[str]) -> frozenset[str]:
    """Return the names that a layout uses without declaring them, which only a record can give."""
    asked, given = set[str](), {"item", *declared}
    for node, _ in chain.from_iterable(map(walk, roots)):
        if isinstance(node, Scalar) and "$" in node.text:
            asked.update(token.text for token in placeholders.tokens(node.text) if token.is_placeholder)
        elif isinstance(node, Map):
            when, arguments, alias = node.get("when"), node.get("with"), node.get("as")
            if isinstance(when, Map):
                asked.update(name.lstrip("$") for name in when)
            if isinstance(subject := node.get("by"), Scalar):
                asked.add(subject.text.lstrip("$"))
            if isinstance(arguments, Map):
                given.update(arguments)
            if isinstance(alias, Scalar):
                given.add(alias.text)
    return frozenset(asked - given)
