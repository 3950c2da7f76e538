"""This module loads the fonts from --font, which supply the characters that the usual ones lack."""

from printgen.job.job import Job, Output
from printgen.messages.message import _
from printgen.messages.problems import BadValueError, PrintgenError, Report
from printgen.model import files
from printgen.model.frame import FontFile
from printgen.text.faces import Face
from printgen.text.fonts import load_face

MAX_MEGABYTES = 50


def load_fallback_fonts(job: Job, report: Report) -> dict[Output, tuple[Face, ...]]:
    """Return each output's fonts. Outputs that name the same files share one loading of them."""
    outputs_by_fonts = {output.font: output for output in job.outputs}
    loaded = {paths: _faces(output, report) for paths, output in outputs_by_fonts.items()}
    return {output: loaded[output.font] for output in job.outputs}


def _faces(output: Output, report: Report) -> tuple[Face, ...]:
    faces = []
    for path in output.font:
        try:
            faces.append(load_face(FontFile(path.name, files.read_bytes(path, MAX_MEGABYTES, report))))
        except BadValueError as failure:
            raise PrintgenError(output.located(failure.of_option("font"))) from failure
    return tuple(faces)


def report_unused_fonts(fallback_fonts: list[Face], used: set[object], report: Report) -> None:
    """Add a note if fonts were given but no character came from them."""
    used_files = {face.data for face in used if isinstance(face, Face)}
    if fallback_fonts and not any(face.data in used_files for face in fallback_fonts):
        report.note(
            _("--font serves characters that the usual font lacks, and there are none"),
            hint=_("to change the typeface, name it under `fonts` in a copy of the layout"),
            causes=("font",),
        )
