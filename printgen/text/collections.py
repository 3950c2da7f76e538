"""The choice of a face in a font collection, which is one file with several fonts."""

import uharfbuzz as hb

from printgen.messages.message import English
from printgen.messages.problems import BadValueError, quoted

_MAX_FACES = 256


def face_names(data: bytes) -> list[str]:
    """Return the name of each face in a font file. A file that is no collection has one."""
    blob = hb.Blob(data)
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MAX_FACES))]
    return [_name_of(face) or str(index) for index, face in enumerate(faces)]


def _name_of(face: hb.Face) -> str:
    kinds = (hb.OTNameIdPredefined.FULL_NAME, hb.OTNameIdPredefined.FONT_FAMILY)
    return next(filter(None, map(face.get_name, kinds)), "")


def listed(names: list[str]) -> str:
    return ", ".join(f"{index} {quoted(name)}" for index, name in enumerate(names))


def face_index(file: str, data: bytes, wanted: str) -> int:
    """Return the face with this number, or else the one with the shortest name that has all these words."""
    names = face_names(data) if wanted else []
    if not names:
        return 0
    numbers = [str(index) for index in range(len(names))]
    if wanted in numbers:
        return int(wanted)
    words = set(wanted.casefold().split())
    matches = [name for name in names if words <= set(name.casefold().split())]
    if not matches:
        hint = English(f"give the number or a word from the name of one of these: {listed(names)}")
        raise BadValueError(English(f"{file} has no face {quoted(wanted)}"), hint)
    return names.index(min(matches, key=lambda name: len(name.split())))
