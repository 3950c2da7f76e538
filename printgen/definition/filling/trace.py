"""What filling returns: a value, and what it came from."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from printgen.definition.source.nodes import Node, Scalar
from printgen.model.memo import Dependencies


class Trace(NamedTuple):
    """What went into a value. Of the parameters, it names only those that differ between copies."""

    decided_by: Dependencies = Dependencies()
    inserted: tuple[Scalar, ...] = ()  # the texts in it that hold a parameter's value
    parts: frozenset[str] = frozenset()
    wording: tuple[str, ...] = ()  # every text that the layout itself supplied

    def dependencies(self, left_open: Container[Scalar] = ()) -> Dependencies:
        """Texts that are left open get their values later, so nothing depends on those yet."""
        if not self.inserted:
            return self.decided_by
        names = {span.variable for text in self.inserted if text not in left_open for span in text.spans}
        return Dependencies(self.decided_by.values | (names - {""}), self.decided_by.presence)

    def as_decision(self) -> "Trace":
        """For a value that chooses what is printed, and is not printed itself."""
        dependencies = self.dependencies()
        return Trace(dependencies) if dependencies.values or dependencies.presence else NO_TRACE

    def as_presence(self) -> "Trace":
        """For a value of which it matters only whether it is empty."""
        if not self.inserted:
            return self.as_decision()
        inserted = Trace(inserted=self.inserted).dependencies().values
        return Trace(self.decided_by | Dependencies(presence=inserted))


NO_TRACE = Trace()


def joined(traces: Iterable[Trace]) -> Trace:
    found = [trace for trace in traces if trace is not NO_TRACE]
    if len(found) < 2:
        return found[0] if found else NO_TRACE
    decided_by, parts = NO_TRACE.decided_by, NO_TRACE.parts
    inserted: list[Scalar] = []
    wording: list[str] = []
    for trace in found:
        if trace.decided_by is not decided_by and trace.decided_by is not NO_TRACE.decided_by:
            decided_by = trace.decided_by if decided_by is NO_TRACE.decided_by else decided_by | trace.decided_by
        if trace.parts:
            parts |= trace.parts
        inserted += trace.inserted
        wording += trace.wording
    return Trace(decided_by, tuple(inserted), parts, tuple(wording))


class Filled(NamedTuple):
    node: Node | None  # None where a lookup has no answer
    trace: Trace = NO_TRACE

    def after(self, *traces: Trace) -> "Filled":
        trace = joined([self.trace, *traces])
        return self if trace is self.trace else Filled(self.node, trace)


def with_text(text: Scalar, trace: Trace) -> Filled:
    """A text that was made of others takes their place in the trace."""
    return Filled(text, trace._replace(inserted=(text,) if text.varies else ()))
