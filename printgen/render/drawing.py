"""Drawing: pages become streams of PDF operators. A frame that is printed more than once is stored once, as a form."""

from collections.abc import Iterable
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

_WORTH_A_FORM = 1000  # characters of operators; fewer take less room than the form would
_MAX_DRAWN = 16384  # shared frames, each at one position, whose operators are kept
_UNMOVED = Transform()


class _Stream:
    """The operators of a page or of a frame, and what they refer to."""

    __slots__ = ("image_widths", "names", "operators")

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.names: dict[str, None] = {}  # of the forms and images that it uses
        self.image_widths: dict[Bitmap, float] = {}  # the widest that each image is in it, in points

    def note_image(self, bitmap: Bitmap, width: float) -> None:
        self.image_widths[bitmap] = max(self.image_widths.get(bitmap, 0.0), width)


def shared_frames(pages: Iterable[Page]) -> set[Frame]:
    """Return the frames that are placed or nested more than once."""
    seen, shared = set[Frame](), set[Frame]()
    waiting = [placement.impression.frame for page in pages for placement in page.placements]
    for frame in waiting:
        if frame in seen:
            shared.add(frame)
            continue
        seen.add(frame)
        for item in frame.items:
            if type(item) is Nested:
                waiting.append(item.frame)
    return shared


class Drawing:
    """The drawing of one document's pages, which keeps track of the forms and images that they use."""

    def __init__(self, document: Document, text: TextWriter, shared: set[Frame]) -> None:
        self.document, self.text, self.shared = document, text, shared
        self.images: dict[Bitmap, str] = {}
        self.image_widths: dict[Bitmap, float] = {}  # the widest that each image is printed, in points
        self._art = ArtWriter(document, text.grey)
        self._forms: dict[Frame, tuple[str, dict[Bitmap, float]]] = {}
        self._too_small_for_forms: set[Frame] = set()
        self._drawn: dict[tuple[Frame, Transform, bool], _Stream] = {}

    def add(self, page: Page) -> None:
        """Draw a page, and add it to the document."""
        stream = _Stream()
        stream.image_widths = self.image_widths
        operators = stream.operators
        for placement in page.placements:
            frame, lettering = placement.impression.frame, placement.impression.lettering
            opening, magnified = _opening(placement.transform, placement.window, page.size.height)
            operators.append(opening)
            self._frame(frame, _UNMOVED, magnified, stream)
            for index, (_slot, transform) in enumerate(frame.slots):
                for run in lettering[index]:
                    self._run(run, transform, magnified, stream)
            operators.append("Q\n")
        self.document.add_page(page, "".join(operators), tuple(stream.names))

    def _frame(self, frame: Frame, transform: Transform, magnified: float, stream: _Stream) -> None:
        """Draw a frame into a stream, which already has the scale `magnified`."""
        if frame not in self.shared:
            self._items(frame, transform, magnified, stream)
            return
        key = (frame, transform, transform is _UNMOVED)
        drawn = self._drawn.get(key)
        if drawn is None:
            if len(self._drawn) >= _MAX_DRAWN:
                self._drawn.clear()
            drawn = self._drawn[key] = self._draw_shared(frame, transform)
        stream.operators += drawn.operators
        stream.names |= drawn.names
        for bitmap, width in drawn.image_widths.items():
            stream.note_image(bitmap, width * magnified)

    def _draw_shared(self, frame: Frame, transform: Transform) -> _Stream:
        """Draw a shared frame at one position, in a stream that serves every copy that has it there."""
        stream = _Stream()
        if frame not in self._forms and frame not in self._too_small_for_forms:
            self._store_form(frame)
        if frame in self._too_small_for_forms:
            self._items(frame, transform, 1.0, stream)
            return stream
        name, image_widths = self._forms[frame]
        stream.names[name] = None
        stream.operators.append(f"/{name} Do\n" if transform is _UNMOVED else f"q {matrix(transform)} cm/{name} Do Q\n")
        for bitmap, width in image_widths.items():
            stream.note_image(bitmap, width * transform.scale)
        return stream

    def _items(self, frame: Frame, transform: Transform, magnified: float, stream: _Stream) -> None:
        """Draw a frame's items straight into the stream. Its slots are left to `add`."""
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

    def _store_form(self, frame: Frame) -> None:
        """Store the frame as a form, unless it is too small to be worth one."""
        stream = _Stream()
        self._items(frame, _UNMOVED, 1.0, stream)
        operators = "".join(stream.operators)
        if len(operators) < _WORTH_A_FORM:
            self._too_small_for_forms.add(frame)
            return
        name = f"S{len(self._forms)}"
        self.document.add_form(name, operators, tuple(stream.names))
        self._forms[frame] = (name, stream.image_widths)

    def _picture(self, picture: Picture, transform: Transform, magnified: float, stream: _Stream) -> None:
        box, image = picture.box, picture.image
        if isinstance(image, Artwork):
            name, colours = self._art.form(image, picture.ink)
        else:
            name, colours = self.images.setdefault(image, f"I{len(self.images)}"), ""
            stream.note_image(image, box.width * transform.scale * magnified)
        stream.names[name] = None
        window = "" if picture.window == box else clip(picture.window)
        size = " ".join(map(number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        stream.operators.append(f"q {matrix(transform)} cm {window}{colours}{size} cm/{name} Do Q\n")


@lru_cache(maxsize=1024)
def _opening(transform: Transform, window: Rect | None, page_height: float) -> tuple[str, float]:
    """Return the operators that begin a placement, and the scale that they set."""
    clipping = clip(window, page_height) if window else ""
    return f"q {clipping}{matrix(transform, page_height)} cm ", transform.scale
