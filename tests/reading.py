"""Measures a finished PDF with readers that did not write it. Lengths are millimetres from the top left."""

import io
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
import pypdf
import pypdfium2
from PIL import ImageOps

MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return (self.right - self.left, self.bottom - self.top)

    @property
    def middle(self):
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def holds(self, x, y):
        return self.left < x < self.right and self.top < y < self.bottom


def box_of(thing):
    return Box(*(thing[key] / MM for key in ("x0", "top", "x1", "bottom")))


class Page:
    def __init__(self, pdf, index):
        self.pdf, self.index = pdf, index
        self.pictures = {}

    @cached_property
    def parsed(self):
        return self.pdf.parsed.pages[self.index]

    @cached_property
    def text(self):
        """As a viewer would copy it, following columns and turned text."""
        return " ".join(self.pdf.drawn[self.index].get_textpage().get_text_range().replace("\ufffe", "-").split())

    @property
    def size(self):
        return tuple(side / MM for side in self.pdf.drawn[self.index].get_size())

    @cached_property
    def chars(self):
        return [char for char in self.parsed.chars if char["text"].strip()]

    @property
    def shapes(self):
        return [*self.parsed.lines, *self.parsed.rects, *self.parsed.curves]

    @cached_property
    def words(self):
        return self.parsed.extract_words(extra_attrs=["fontname", "size"])

    @property
    def spaced_text(self):
        """Its words from the top down. A viewer runs together lines of one character."""
        return " ".join(word["text"] for word in self.words)

    def find(self, word):
        return [box_of(found) for found in self.words if found["text"] == word]

    def headings(self, word):
        """The word's places on the highest line that has it, as over the columns of a table."""
        found = self.find(word)
        return [box for box in found if box.top < min(other.top for other in found) + 1]

    def filled(self):
        return [box_of(shape) for shape in self.shapes if shape["fill"]]

    def lines(self, dashed=False):
        return [box_of(line) for line in self.parsed.lines if bool(line["dash"] and line["dash"][0]) == dashed]

    def grids(self):
        """The column widths and row heights of each grid, and its bounds, from the left."""
        spans = Counter((round(line.left, 2), round(line.right, 2)) for line in self.lines() if line.size[0] > 30)
        lines, found = self.lines(), []
        for left, right in sorted(span for span, count in spans.items() if count > 2):
            within = [line for line in lines if left - 0.1 < line.left and line.right < right + 0.1]
            ys = sorted({round(line.top, 2) for line in within if line.size[0] > right - left - 0.1})
            xs = sorted({round(line.left, 2) for line in lines if line.size[1] > ys[-1] - ys[0] - 0.1})
            xs = [x for x in xs if left - 0.1 < x < right + 0.1]
            found.append((steps(xs), steps(ys), Box(left, ys[0], right, ys[-1])))
        return found

    def picture(self, dpi=72):
        if dpi not in self.pictures:
            self.pictures[dpi] = self.pdf.drawn[self.index].render(scale=dpi / 72).to_pil().convert("RGB")
        return self.pictures[dpi]

    def colour_at(self, x, y):
        return self.picture().getpixel((int(x * MM), int(y * MM)))

    def ink(self):
        """The bounds of all that is not white, or None."""
        return self._ink

    @cached_property
    def _ink(self):
        picture = self.pdf.drawn[self.index].render(scale=127 / 72, rev_byteorder=True).to_pil()
        bounds = ImageOps.invert(picture).getbbox()
        return bounds and Box(*(value / 5 for value in bounds))

    def clear_edge(self):
        ink, (width, height) = self.ink(), self.size
        return min(ink.left, ink.top, width - ink.right, height - ink.bottom)


def steps(positions):
    return [after - before for before, after in pairwise(positions)]


class Pdf(list):
    """A list of pages."""

    def __init__(self, data, notes=""):
        self.data, self.notes = data, notes
        self.drawn = pypdfium2.PdfDocument(data)
        super().__init__(Page(self, index) for index in range(len(self.drawn)))

    @cached_property
    def parsed(self):
        return pdfplumber.open(io.BytesIO(self.data))

    @cached_property
    def reader(self):
        return pypdf.PdfReader(io.BytesIO(self.data), strict=True)

    @property
    def text(self):
        return " ".join(page.text for page in self)

    @property
    def preferences(self):
        return self.reader.root_object["/ViewerPreferences"]

    def objects(self, **entries):
        """The dictionaries and streams that have these entries, such as Subtype="/Image"."""
        every = (self.reader.get_object(number) for number in self.reader.xref[0])
        return [
            found
            for found in every
            if isinstance(found, dict) and all(found.get(f"/{key}") == value for key, value in entries.items())
        ]

    def operators(self):
        streams = [*self.objects(Subtype="/Form"), *(page["/Contents"] for page in self.reader.pages)]
        parsed = (pypdf.generic.ContentStream(stream, self.reader) for stream in streams)
        return {operator.decode() for stream in parsed for _, operator in stream.operations}
