"""What a job makes, and how that reaches the disk."""

from dataclasses import dataclass
from pathlib import Path

from printgen.job.job import Output
from printgen.model.problems import Report
from printgen.model.written import Written
from printgen.render import writing


@dataclass(frozen=True)
class Result:
    """One PDF, in memory."""

    output: Output
    name: str
    pdf: bytes
    pages: int
    sheets: int
    advice: str

    @property
    def path(self) -> Path | None:
        """None is standard output."""
        destination = self.output.destination
        if destination == "-":
            return None
        return Path(destination) if self.output.is_one_file else Path(destination, f"{self.name}.pdf")


def save(results: list[Result], report: Report) -> list[Written]:
    writing.write_all([(result.path, result.pdf) for result in results if result.path], report.files)
    for result in results:
        if result.path is None:
            writing.write_to_standard_output(result.pdf)
    warnings = tuple(map(str, report.problems))
    return [
        Written(path=result.path, sheets=result.sheets, pages=result.pages, advice=result.advice, warnings=warnings)
        for result in results
    ]
