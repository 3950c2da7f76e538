"""This module loads the fonts from --font, which supply the characters that the usual ones lack."""

import os
from pathlib import Path

from printgen.job.job import Job, Output
from printgen.messages.message import _, for_command
from printgen.messages.problems import BadValueError, PrintgenError, Report, quoted
from printgen.model import files
from printgen.model.frame import FontFile
from printgen.text.collections import face_names, listed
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
            faces.append(face_in(path, report))
        except BadValueError as failure:
            raise PrintgenError(output.located(failure.of_option("font"))) from failure
    return tuple(faces)


def face_in(named: Path, report: Report) -> Face:
    """Return the face that FILE or FILE#FACE names."""
    path, choice = _file_and_face(named)
    return load_face(FontFile(path.name, files.read_bytes(path, MAX_MEGABYTES, report)), choice=choice)


def _file_and_face(path: Path) -> tuple[Path, str]:
    """Split FILE#FACE, unless a file has that very name."""
    name, _sign, choice = path.name.rpartition("#")
    if not Path(name).suffix or os.path.lexists(path):
        return path, ""
    return path.with_name(name), choice.strip()


def _report_unchosen_face(face: Face, report: Report) -> None:
    """Add a note if the face is only the first of a collection, whose others may have another language's forms."""
    names = [] if face.choice else face_names(face.data)
    if len(names) > 1:
        message = _("{file} holds several fonts, and the first is used: {name}", file=face.file, name=quoted(names[0]))
        hint = for_command(
            _("to use another, choose a file that holds only that one"),
            f"to use another, end the file's name with # and its number, as in {face.file}#1: {listed(names)}",
        )
        report.note(message, hint=hint, causes=("font",))


def report_unused_fonts(fallback_fonts: list[Face], used: set[object], report: Report) -> None:
    """Add a note if fonts were given but no character came from them, or if a collection's face was not chosen."""
    used_files = {face.data for face in used if isinstance(face, Face)}
    for face in dict.fromkeys(fallback_fonts):
        if face.data in used_files:
            _report_unchosen_face(face, report)
    if fallback_fonts and not any(face.data in used_files for face in fallback_fonts):
        report.note(
            _("--font serves characters that the usual font lacks, and there are none"),
            hint=_("to change the typeface, name it under `fonts` in a copy of the layout"),
            causes=("font",),
        )
