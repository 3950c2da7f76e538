"""Print-ready PDFs for games played on paper and at the table.

The names in `__all__` are the whole public interface. The modules inside the package are private.
"""

import inspect
import os
from typing import Any

from printgen.job.options import OPTIONS
from printgen.messages.problems import PrintgenError, Report
from printgen.model.written import Written

__all__ = ["PrintgenError", "Written", "__version__", "build"]
__version__ = "1.0.0"


def build(*layouts: str | os.PathLike[str], **options: Any) -> list[Written]:
    """Do what `printgen build` does, with its options spelt as keywords, and return the files written.

    Raises PrintgenError, whose text is what the command would print. Nothing is written then.
    """
    # These are loaded here, so that importing the package stays quick.
    from printgen.job.build import make
    from printgen.job.files.saving import job_files
    from printgen.job.request import read_job
    from printgen.job.results import save

    for name in options:
        if name not in OPTIONS:
            raise TypeError(f"build() got an unexpected keyword argument {name!r}")
    report = Report()
    # The order of the keywords must not change a saved job.
    job = read_job(layouts, {name: options.get(name) for name in OPTIONS}, report)
    return save(make(job, report), report, job_files(job, report))


def _document_keywords(function: Any) -> None:
    """Put each option in the function's signature and docstring, for `help` and `inspect.signature`."""
    signature = inspect.signature(function)
    parameters = [signature.parameters["layouts"]]
    lines = [inspect.getdoc(function) or "", "", "Keywords:"]
    for name, option in OPTIONS.items():
        default, annotation = (False, bool) if option.form == "switch" else (None, option.python_type | None)
        parameters.append(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        )
        lines.append(f"    {name}: {option.help}")
    function.__signature__ = signature.replace(parameters=parameters)
    function.__doc__ = "\n".join(lines)


_document_keywords(build)
