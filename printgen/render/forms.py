"""Each side of a piece is drawn once, as a form that pages refer to."""

from reportlab.pdfgen.canvas import Canvas

from printgen.model.frame import Bitmap, Path, Picture, Point, Run, Transform
from printgen.model.sheets import Side
from printgen.render.operators import Lettering, ink, matrix

_BLEED_ROOM = 72  # points around a form, which clips at its bounds


class Forms:
    def __init__(self, canvas: Canvas, lettering: Lettering) -> None:
        self.canvas, self.lettering, self.grey = canvas, lettering, lettering.grey
        self.sides: dict[Side, str] = {}
        self.images: dict[Bitmap, str] = {}
        self.widths: dict[Bitmap, float] = {}  # the widest that each is printed, in points
        self._pictures: dict[str, list[tuple[Bitmap, float]]] = {}  # those of each form, and their widths in it

    def name(self, side: Side) -> str:
        if side not in self.sides:
            self.sides[side] = f"S{len(self.sides)}"
            self._draw(side)
        return self.sides[side]

    def placed(self, name: str, scale: float) -> None:
        """Take note that a page shows this form so many times its size."""
        for bitmap, width in self._pictures.get(name, ()):
            self.widths[bitmap] = max(self.widths.get(bitmap, 0.0), width * scale)

    def _draw(self, side: Side) -> None:
        frame, canvas = side.frame, self.canvas
        canvas.beginForm(
            self.sides[side],
            -_BLEED_ROOM,
            -int(frame.height) - _BLEED_ROOM,
            int(frame.width) + _BLEED_ROOM,
            _BLEED_ROOM,
        )
        for leaf, transform, _ in frame.leaves():
            if isinstance(leaf, Run):
                canvas.addLiteral(self.lettering.write([leaf], transform))
            elif isinstance(leaf, Path) and leaf.outlines and (leaf.stroke or leaf.fill):
                self._path(leaf, transform)
            elif isinstance(leaf, Picture):
                self._picture(leaf, transform)
                self._pictures.setdefault(self.sides[side], []).append((leaf.bitmap, leaf.box.width * transform.scale))
        canvas.endForm()

    def _path(self, path: Path, transform: Transform) -> None:
        canvas, stroke = self.canvas, path.stroke

        def flat(*points: Point) -> list[float]:
            return [value for x, y in map(transform.apply, points) for value in (x, -y)]

        drawn = canvas.beginPath()
        for start, steps, closed in path.outlines:
            drawn.moveTo(*flat(start))
            for step in steps:
                if len(step) == 1:
                    drawn.lineTo(*flat(*step))
                else:
                    drawn.curveTo(*flat(*step))
            if closed:
                drawn.close()
        if path.fill:
            canvas.addLiteral(ink(path.fill, self.grey))
        if stroke:
            canvas.addLiteral(ink(stroke.colour, self.grey).upper())
            canvas.setLineWidth(stroke.width * transform.scale)
            canvas.setLineCap(1 if stroke.round else 0)
            canvas.setLineJoin(1 if stroke.round else 0)
            canvas.setDash([length * transform.scale for length in stroke.dash])
        canvas.drawPath(drawn, stroke=int(bool(stroke)), fill=int(bool(path.fill)))

    def _picture(self, picture: Picture, transform: Transform) -> None:
        canvas, box, window = self.canvas, picture.box, picture.window
        canvas.saveState()
        canvas.addLiteral(f"{matrix(transform)} cm")
        if window != box:
            clip = canvas.beginPath()
            clip.rect(window.x, -window.bottom, window.width, window.height)
            canvas.clipPath(clip, stroke=0)
        canvas.transform(box.width, 0, 0, box.height, box.x, -box.bottom)
        canvas.doForm(self.images.setdefault(picture.bitmap, f"I{len(self.images)}"))
        canvas.restoreState()
