"""This module lets the page check a picture, a font and the names to print before anything is built."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printgen.definition.spec import images
from printgen.job.inputs.fallback_fonts import face_in
from printgen.messages.problems import BadValueError, Place, PrintgenError, Report
from printgen.model import files
from printgen.text.fonts import Family
from printgen.text.shaping import Part, shape_at_levels


def check_picture(path: Path) -> None:
    place = Place(path.name)
    try:
        images.load_image(files.read_bytes(path, images.MAX_MEGABYTES, Report()), path, place)
    except BadValueError as failure:
        raise PrintgenError(failure.at(place)) from failure


def check_font(path: Path) -> None:
    try:
        face_in(path, Report())
    except BadValueError as failure:
        raise PrintgenError(failure.at(None)) from failure


def unprintable_names(names: Sequence[str], fonts: Sequence[Path]) -> dict[str, BadValueError]:
    """Return what is wrong with each name that neither the usual fonts nor these can print."""
    faces = []
    for path in fonts:
        with suppress(BadValueError):  # the preview says what is wrong with a font
            faces.append(face_in(path, Report()))
    family, failures = Family(fallback_fonts=tuple(faces)), {}
    for name in names:
        try:
            if not (name.isascii() and name.isprintable()):
                shape_at_levels([Part(name)], family, [0] * len(name))
        except BadValueError as failure:
            failures[name] = failure
    return failures
