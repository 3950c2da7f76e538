"""This module works out what each edition is to print: a copy request from --set, or one for each row of --data."""

from collections.abc import Mapping

from printgen.definition.edition import Edition
from printgen.definition.spec.parameters import Parameters, Values
from printgen.job.inputs.copy_request import CopyRequest, CopyRequests, Reader
from printgen.job.inputs.gathering import gathered, with_parameters_to_gather_by
from printgen.job.inputs.set_values import read_set_values, refuse_unknown_values
from printgen.job.job import Output
from printgen.job.options import MAX_COPIES
from printgen.messages.message import Joined, _
from printgen.messages.problems import (
    BadValueError,
    Report,
    UsageError,
    error,
    flag,
    parameter_term,
    usage_error,
)


def read_copy_requests(editions: Mapping[Edition, Output], report: Report) -> dict[Edition, CopyRequests]:
    """Return each edition's copy requests. Editions that share a spreadsheet have it read together."""
    refuse_unknown_values(editions)
    readers = []
    for edition, output in editions.items():
        parameters = with_parameters_to_gather_by(edition, output, editions)
        readers.append(Reader(edition, output, parameters, read_set_values(edition.layout.parameters, output)))
    requests: dict[Edition, CopyRequests] = {}
    for reader in readers:
        if reader.edition not in requests:
            requests |= _requests_for(reader, readers, report)
    for edition, output, parameters, _given in readers:
        if spec := output.gather or edition.layout.file.gather:
            requests[edition] = gathered(requests[edition], spec, parameters, edition)
    _refuse_none_or_too_many(requests, editions, report)
    return requests


def _refuse_none_or_too_many(
    requests: dict[Edition, CopyRequests], editions: Mapping[Edition, Output], report: Report
) -> None:
    counts = {edition: sum(request.copies for request in requests[edition].requests) for edition in requests}
    if not all(counts.values()):
        report.stop_on_errors()
        raise error(_("there is nothing to print: every row asks for 0 copies"), hint=_("change the copies column"))
    total = sum(count * (editions[edition].copies or 1) for edition, count in counts.items())
    if total > MAX_COPIES:
        message = _("{total:,} copies in all is over the limit of {most:,}", total=total, most=MAX_COPIES)
        raise error(message, hint=_("split the job; --start carries the numbers on"), causes=("copies",))


def _requests_for(first: Reader, readers: list[Reader], report: Report) -> dict[Edition, CopyRequests]:
    """Return the requests of one reader, and of those whose rows are read with its own."""
    if first.output.data is None:
        return {first.edition: CopyRequests([_request_without_rows(first.parameters, first.set_values)])}
    # Reading spreadsheets takes long to import, and most jobs have none.
    from printgen.job.inputs.list_requests import read_shared_rows

    return read_shared_rows(first, list(filter(first.shares_rows_with, readers)), report)


def _request_without_rows(parameters: Parameters, set_values: Values) -> CopyRequest:
    """Return the one request that the values from --set make."""
    try:
        values = parameters.settle(set_values, {})
    except BadValueError as failure:
        raise UsageError(failure.of_option("set")) from failure
    missing = [name for name, spec in parameters.items() if spec.required and not values.get(name, spec.has_default)]
    if missing:
        causes = tuple(f"set {name}" for name in missing)
        settings = Joined(" ", (_("{option}=VALUE", option=flag(cause)) for cause in causes))
        names = Joined(", ", map(parameter_term, missing))
        raise usage_error(
            _("a value is required for {names}", names=names),
            _("add {settings}, or --data FILE", settings=settings),
            causes=causes,
        )
    return CopyRequest(values)
