"""A copy request says what to print: the values of a row or of --set, and the number of copies."""

from typing import NamedTuple

from printgen.definition.edition import Edition
from printgen.definition.gathering import GatheredRows
from printgen.definition.results import NO_RESULTS, Results
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.job import Output
from printgen.messages.problems import Place


class CopyRequest(NamedTuple):
    """The values of one row, or of several gathered rows, and how many copies to print with them."""

    values: Values
    copies: int = 1
    row: Place | None = None
    gathered: GatheredRows = ()  # the rows that were gathered into this request, if any


class CopyRequests(NamedTuple):
    """All the copy requests of one edition."""

    requests: list[CopyRequest]
    varying: frozenset[str] = frozenset()  # the parameters that may differ between the requests
    pooled: frozenset[str] = frozenset()  # the varying parameters that come from several gathered rows
    results: Results = NO_RESULTS  # of the plan that the rows come from, if the layout asks for them


class Reader(NamedTuple):
    """An edition that reads the rows, with its parameters and its values from --set."""

    edition: Edition
    output: Output
    parameters: Parameters
    set_values: Values

    def shares_rows_with(self, other: "Reader") -> bool:
        ours, theirs = self.output, other.output
        return (ours.data, ours.column, ours.group) == (theirs.data, theirs.column, theirs.group)
