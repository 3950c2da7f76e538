"""Pages to streams of operators. A frame that is printed more than once is stored once, as a form."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from printgen.model import outlines
from printgen.model.artwork import Artwork
from printgen.model.frame import Bitmap, Frame, Icon, Nested, Path, Picture, Run
from printgen.model.geometry import Rect, Transform
from printgen.model.sheets import Page
from printgen.render.artwork import ArtWriter
from printgen.render.document import Document
from printgen.render.operators import clip, matrix, number, painted, traced
from printgen.render.text import TextWriter

_WORTH_A_FORM = 200  # characters of operators; fewer take less room than the form would
_UNMOVED = Transform()


@dataclass
class _Stream:
    operators: list[str] = field(default_factory=list)
    names: dict[str, None] = field(default_factory=dict)  # of the forms and images that it uses
    widths: dict[Bitmap, float] = field(default_factory=dict)  # the widest that each image is in it, in points

    def shows(self, bitmap: Bitmap, width: float) -> None:
        self.widths[bitmap] = max(self.widths.get(bitmap, 0.0), width)


def shared_frames(pages: Iterable[Page]) -> set[Frame]:
    uses = Counter(placement.impression.frame for page in pages for placement in page.placements)
    waiting = list(uses)
    for frame in waiting:
        for item in frame.items:
            if type(item) is Nested:
                if item.frame not in uses:
                    waiting.append(item.frame)
                uses[item.frame] += 1
    return {frame for frame, count in uses.items() if count > 1}


class Drawing:
    def __init__(self, document: Document, text: TextWriter, shared: set[Frame]) -> None:
        self.document, self.text, self.shared = document, text, shared
        self.images: dict[Bitmap, str] = {}
        self.widths: dict[Bitmap, float] = {}  # the widest that each image is printed, in points
        self._art = ArtWriter(document, text.grey)
        self._forms: dict[Frame, tuple[str, dict[Bitmap, float]]] = {}

    def add(self, page: Page) -> None:
        stream = _Stream(widths=self.widths)
        operators = stream.operators
        for (frame, lettering), transform, window in page.placements:
            operators.append(_opening(transform, window, page.size.height))
            magnified = transform.scale
            self._frame(frame, _UNMOVED, magnified, stream)
            for (_, at), runs in zip(frame.slots, lettering, strict=True):
                for run in runs:
                    self._run(run, at, magnified, stream)
            operators.append("Q\n")
        self.document.add_page(page, "".join(operators), tuple(stream.names))

    def _frame(self, frame: Frame, transform: Transform, magnified: float, stream: _Stream) -> None:
        """`magnified` is the scale that the stream already has."""
        if frame in self.shared and (form := self._forms.get(frame) or self._new_form(frame)):
            name, widths = form
            stream.names[name] = None
            stream.operators.append(
                f"/{name} Do\n" if transform is _UNMOVED else f"q {matrix(transform)} cm/{name} Do Q\n"
            )
            for bitmap, width in widths.items():
                stream.shows(bitmap, width * transform.scale * magnified)
        else:
            self._items(frame, transform, magnified, stream)

    def _items(self, frame: Frame, transform: Transform, magnified: float, stream: _Stream) -> None:
        if frame.clip:
            stream.operators.append(f"q {traced([outlines.of_area(frame.clip)], transform)} W n\n")
        for item in frame.items:
            if type(item) is Nested:
                self._frame(item.frame, transform.after(item.transform), magnified, stream)
            elif type(item) is Run:
                self._run(item, transform, magnified, stream)
            elif type(item) is Path:
                stream.operators.append(painted(item, transform, self.text.grey))
            elif type(item) is Picture:
                self._picture(item, transform, magnified, stream)
        if frame.clip:
            stream.operators.append("Q\n")

    def _run(self, run: Run, transform: Transform, magnified: float, stream: _Stream) -> None:
        if isinstance(run.face, Icon):
            for picture in run.face.pictures(run):
                self._picture(picture, transform, magnified, stream)
        else:
            stream.operators.append(self.text.write(run, run.face, transform))

    def _new_form(self, frame: Frame) -> tuple[str, dict[Bitmap, float]] | None:
        stream = _Stream()
        self._items(frame, _UNMOVED, 1.0, stream)
        operators = "".join(stream.operators)
        if len(operators) < _WORTH_A_FORM:
            self.shared.remove(frame)
            return None
        name = f"S{len(self._forms)}"
        self.document.add_form(name, operators, tuple(stream.names))
        self._forms[frame] = (name, stream.widths)
        return self._forms[frame]

    def _picture(self, picture: Picture, transform: Transform, magnified: float, stream: _Stream) -> None:
        box, image = picture.box, picture.image
        if isinstance(image, Artwork):
            name, colours = self._art.form(image, picture.ink)
        else:
            name, colours = self.images.setdefault(image, f"I{len(self.images)}"), ""
            stream.shows(image, box.width * transform.scale * magnified)
        stream.names[name] = None
        window = "" if picture.window == box else clip(picture.window)
        size = " ".join(map(number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        stream.operators.append(f"q {matrix(transform)} cm {window}{colours}{size} cm/{name} Do Q\n")


@lru_cache(maxsize=1024)
def _opening(transform: Transform, window: Rect | None, page_height: float) -> str:
    return f"q {clip(window, page_height) if window else ''}{matrix(transform, page_height)} cm "
