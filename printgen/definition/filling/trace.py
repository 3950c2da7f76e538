"""Filling returns a value and its trace, which says what the value came from."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from printgen.definition.source.nodes import Node, Scalar
from printgen.messages.problems import Problem
from printgen.model.memo import Dependencies


class Trace(NamedTuple):
    """A record of what went into a value. It names only the parameters that differ between copies."""

    decided_by: Dependencies = Dependencies()
    inserted: tuple[Scalar, ...] = ()  # the texts in it that hold a parameter's value
    parts: frozenset[str] = frozenset()
    wording: tuple[str, ...] = ()  # every text that the layout itself supplied
    notes: tuple[Problem, ...] = ()  # about the copy's values, so they are reported with its row

    def dependencies(self, left_open: Container[Scalar] = ()) -> Dependencies:
        """Return the parameters that the value depends on. Open texts get theirs later, and do not count."""
        if not self.inserted:
            return self.decided_by
        names = {span.variable for text in self.inserted if text not in left_open for span in text.spans}
        return Dependencies(self.decided_by.values | (names - {""}), self.decided_by.presence)

    def as_decision(self) -> "Trace":
        """Return the trace for a value that chooses what is printed, and is not printed itself."""
        dependencies = self.dependencies()
        return Trace(dependencies) if dependencies.values or dependencies.presence else NO_TRACE

    def as_presence(self) -> "Trace":
        """Return the trace for a value of which it matters only whether it is empty."""
        if not self.inserted:
            return self.as_decision()
        inserted = Trace(inserted=self.inserted).dependencies().values
        return Trace(self.decided_by | Dependencies(presence=inserted))


NO_TRACE = Trace()


def joined(traces: Iterable[Trace]) -> Trace:
    """Return the trace of a value that was made from all of these."""
    found = [trace for trace in traces if trace is not NO_TRACE]
    if len(found) < 2:
        return found[0] if found else NO_TRACE
    decided_by, parts = NO_TRACE.decided_by, NO_TRACE.parts
    inserted: list[Scalar] = []
    wording: list[str] = []
    notes: tuple[Problem, ...] = ()
    for trace in found:
        if trace.decided_by is not decided_by and trace.decided_by is not NO_TRACE.decided_by:
            decided_by = trace.decided_by if decided_by is NO_TRACE.decided_by else decided_by | trace.decided_by
        if trace.parts:
            parts |= trace.parts
        inserted += trace.inserted
        wording += trace.wording
        notes += trace.notes
    return Trace(decided_by, tuple(inserted), parts, tuple(wording), notes)


class Filled(NamedTuple):
    """A filled node and its trace."""

    node: Node | None  # None where a lookup has no answer
    trace: Trace = NO_TRACE

    def after(self, *traces: Trace) -> "Filled":
        """Return the same node, with the traces of the decisions that led to it added."""
        trace = joined([self.trace, *traces])
        return self if trace is self.trace else Filled(self.node, trace)


def with_text(text: Scalar, trace: Trace) -> Filled:
    """Return a text that was made of other texts. It takes their place in the trace."""
    return Filled(text, trace._replace(inserted=(text,) if text.varies else ()))
