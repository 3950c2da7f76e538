"""This module numbers an edition's copies, and gives each the values of all its parameters."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from printgen.definition.edition import Edition
from printgen.definition.layout import BACK_OFFSET, COUNTERS, DRAW_KEY
from printgen.definition.spec.parameters import Values
from printgen.job.inputs.copy_request import CopyRequest, CopyRequests
from printgen.job.job import Output
from printgen.model.units import MM
from printgen.text.faces import Face


@dataclass(frozen=True)
class Copies:
    """The copies that an output asks for of one edition."""

    edition: Edition
    requests: CopyRequests
    output: Output
    fallback_fonts: tuple[Face, ...] = ()  # from --font
    sample: frozenset[int] | None = None  # for a proof: the only ones to compose, counted from 0

    @cached_property
    def defaults(self) -> Values:
        """Return the value that each parameter has unless --set or a row gives one."""
        values = self.edition.defaults()
        offset = self.output.press.back_offset
        if offset and self.edition.layout.asks_for_offset:
            # As it is typed, so that it can be copied from the page.
            values[BACK_OFFSET] = ",".join(f"{round(length / MM, 2) + 0:g}mm" for length in offset)
        return values

    @cached_property
    def counters(self) -> list[str]:
        """Return the names that number the copies, if the output numbers them."""
        output = self.output
        if output.start is None and output.copies is None and output.data is None:
            return []
        return [name for name in COUNTERS if name not in self.edition.layout.parameters]

    @property
    def varying(self) -> frozenset[str]:
        """Return the names whose values may differ between the copies."""
        layout = self.edition.layout
        return self.requests.varying | {*self.counters, *layout.page_numbers, *([DRAW_KEY] if layout.picks else [])}

    def count(self, times: int) -> int:
        return times * sum(request.copies for request in self.requests.requests)

    def each(self, times: int) -> Iterator[tuple[Values, CopyRequest]]:
        """Yield each copy's values and request, with every request printed so many times. The dict is reused."""
        number = 1 if self.output.start is None else self.output.start
        ends = {"first-number": str(number), "last-number": str(number + self.count(times) - 1)}
        shared = self.defaults | {name: value for name, value in ends.items() if name in self.counters}
        is_numbered, picks = "number" in self.counters, self.edition.layout.picks
        for request in self.requests.requests:
            values = shared | request.values
            for _ in range(request.copies * times):
                if is_numbered:
                    values["number"] = str(number)
                if picks:
                    values[DRAW_KEY] = str(number)
                yield values, request
                number += 1
