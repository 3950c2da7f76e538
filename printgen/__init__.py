"""Print-ready PDFs for games played on paper and at the table.

The names in `__all__` are the whole public interface. The modules inside the package are private.
"""

import os
from collections.abc import Mapping, Sequence

from printgen.messages.problems import PrintgenError, Report
from printgen.model.written import Written

__all__ = ["PrintgenError", "Written", "__version__", "build"]
__version__ = "1.0.0"


def build(
    *layouts: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    format: str | None = None,
    dpi: int | None = None,
    lang: str | os.PathLike[str] | None = None,
    paper: str | None = None,
    margin: str | None = None,
    set: Mapping[str, object] | None = None,
    copies: int | None = None,
    start: int | None = None,
    seed: int | None = None,
    data: str | os.PathLike[str] | Sequence[Mapping[str, object]] | None = None,
    column: Mapping[str, str] | None = None,
    group: int | None = None,
    only: Mapping[str, object] | None = None,
    up: int | str | None = None,
    stack: bool = False,
    crop_marks: bool = False,
    no_guides: bool = False,
    bleed: str | None = None,
    duplex: str | None = None,
    back_offset: str | None = None,
    side: str | None = None,
    fold: str | None = None,
    poster: str | None = None,
    ink: str | None = None,
    font: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None = None,
    save_job: str | os.PathLike[str] | None = None,
    strict: bool = False,
) -> list[Written]:
    """Do what `printgen build` does, with its options spelt as keywords, and return the files written.

    Raises PrintgenError, whose text is what the command would print. Nothing is written then.
    """
    given = {name: value for name, value in locals().items() if name != "layouts"}
    # Loaded here, so that importing the package stays quick.
    from printgen.job.build import make
    from printgen.job.files.saving import job_files
    from printgen.job.request import read_job
    from printgen.job.results import save

    report = Report()
    job = read_job(layouts, given, report)
    return save(make(job, report), report, job_files(job, report))
