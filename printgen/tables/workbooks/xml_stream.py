"""This module reads the XML files inside an xlsx or ods file, a little at a time."""

import zipfile
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, iterparse

import defusedxml.ElementTree

from printgen.messages.message import _
from printgen.messages.problems import BadValueError

_MAX_HELD = 200_000  # elements; a row has at most 16,384 cells
_HINT = _("open it in a spreadsheet and save it again, as .xlsx or .csv")


def elements(archive: zipfile.ZipFile, name: str, wanted: Collection[str], opening: str = "") -> Iterator[Element]:
    """Yield each outermost element with a wanted tag, once it is whole. All else is dropped as it is read.

    An element with the tag `opening` is yielded as it begins, for the sake of its attributes.
    Tags lose their namespace, which differs between the strict and the common kind of xlsx.
    """
    parents: list[Element] = []
    taken: Element | None = None
    held = 0
    _refuse_entities(archive, name)
    for event, element in _events(archive, name):
        if event == "start":
            element.tag = element.tag.rpartition("}")[2]
            parents.append(element)
            held += 1
            if held > _MAX_HELD:
                raise BadValueError(_("the workbook cannot be read, as a part of it is too intricate"), _HINT)
            if taken is None and element.tag in wanted:
                taken = element
            elif taken is None and element.tag == opening:
                yield element
            continue
        parents.pop()
        if element is taken:
            taken = None
            yield element
        if taken is None and parents:
            del parents[-1][:]
            held = len(parents)


def _events(archive: zipfile.ZipFile, name: str) -> Iterator[tuple[str, Element]]:
    with archive.open(name) as stream:
        yield from iterparse(stream, ("start", "end"))


def _refuse_entities(archive: zipfile.ZipFile, name: str) -> None:
    """Raise an error if the file defines entities. They come first, so the slow, guarded parser stops early."""
    with archive.open(name) as stream:
        try:
            next(defusedxml.ElementTree.iterparse(stream, ("start",), forbid_dtd=True))
        except defusedxml.DefusedXmlException as failure:
            raise BadValueError(
                _("the workbook cannot be read, as it has XML definitions of its own"), _HINT
            ) from failure
