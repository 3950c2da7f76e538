"""This module collects the warnings of an edition's copies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from printgen.job.inputs.copy_request import CopyRequest
from printgen.messages.message import English, _
from printgen.messages.problems import Place, Problem
from printgen.rosters.row_lists import rows_in_words


@dataclass
class RowWarnings:
    """The warnings so far, each with the rows that caused it."""

    _rows: dict[Problem, list[Place]] = field(default_factory=dict)
    _request_count: int = 0
    _latest: CopyRequest | None = None

    def add(self, warnings: Iterable[Problem], request: CopyRequest) -> None:
        self._request_count += request is not self._latest
        self._latest = request
        for warning in warnings:
            rows = self._rows.setdefault(warning, [])
            if request.row and not request.gathered and request.row not in rows[-1:]:
                rows.append(request.row)

    def problems(self) -> Iterator[Problem]:
        """Yield each warning once. One that only some rows cause names those rows."""
        for warning, rows in self._rows.items():
            is_of_the_layout = len(rows) == self._request_count > 1
            if not rows or is_of_the_layout:
                yield warning
                continue
            named = rows_in_words([row.line for row in rows])
            message = _("{message} ({file}, {rows})", message=warning.message, file=rows[0].file, rows=named)
            yield replace(warning, message=English(str(message)) if isinstance(warning.message, English) else message)
