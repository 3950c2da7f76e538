"""The fonts from --font, which supply the characters that the usual ones lack."""

from printgen.job.job import Output
from printgen.model import files
from printgen.model.problems import BadValueError, PrintgenError, Report
from printgen.text.fonts import Face, load_face


def load_spare_fonts(output: Output, report: Report) -> tuple[Face, ...]:
    faces = []
    for path in output.font:
        try:
            faces.append(load_face(files.read_bytes(path, 50, report)))
        except BadValueError as failure:
            raise PrintgenError(failure.of_option(f"font {path}")) from failure
    return tuple(faces)


def tell_if_unused(spare: tuple[Face, ...], used: set[object], report: Report) -> None:
    if spare and used.isdisjoint(spare):
        report.note(
            "--font serves characters that the usual font lacks, and there are none",
            hint="to change the typeface, name it under `fonts` in a copy of the layout",
        )
