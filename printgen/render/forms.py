"""Each side of a piece, and each image, is drawn once as a form that pages refer to."""

import io

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printgen.frame import Bitmap, Path, Picture, Point, Run, Transform
from printgen.render.operators import Lettering, ink, matrix
from printgen.sheets import Side

_BLEED_ROOM = 72  # points around a form, which clips at its bounds


class Forms:
    def __init__(self, canvas: Canvas, lettering: Lettering) -> None:
        self.canvas, self.lettering, self.grey = canvas, lettering, lettering.grey
        self.sides: dict[Side, str] = {}
        self.images: dict[Bitmap, str] = {}

    def name(self, side: Side) -> str:
        if side not in self.sides:
            self.sides[side] = f"S{len(self.sides)}"
            self._draw(side)
        return self.sides[side]

    def _draw(self, side: Side) -> None:
        frame, canvas = side.frame, self.canvas
        leaves = list(frame.leaves())
        for leaf, _, _ in leaves:
            if isinstance(leaf, Picture) and leaf.bitmap not in self.images:
                self._store(leaf.bitmap)
        canvas.beginForm(
            self.sides[side],
            -_BLEED_ROOM,
            -int(frame.height) - _BLEED_ROOM,
            int(frame.width) + _BLEED_ROOM,
            _BLEED_ROOM,
        )
        for leaf, transform, _ in leaves:
            if isinstance(leaf, Run):
                canvas.addLiteral(self.lettering.write([leaf], transform))
            elif isinstance(leaf, Path) and leaf.outlines and (leaf.stroke or leaf.fill):
                self._path(leaf, transform)
            elif isinstance(leaf, Picture):
                self._picture(leaf, transform)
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
        canvas.doForm(self.images[picture.bitmap])
        canvas.restoreState()

    def _store(self, bitmap: Bitmap) -> None:
        self.images[bitmap] = f"I{len(self.images)}"
        self.canvas.beginForm(self.images[bitmap], 0, 0, 1, 1)
        self.canvas.drawImage(ImageReader(self._encoded(bitmap)), 0, 0, 1, 1, mask="auto")
        self.canvas.endForm()

    def _encoded(self, bitmap: Bitmap) -> io.BytesIO | Image.Image:
        image = bitmap.image
        if self.grey and image.mode != "L":
            image = image.convert("LA" if image.mode == "RGBA" else "L")
        elif bitmap.jpeg:
            return io.BytesIO(bitmap.jpeg)
        if not bitmap.photo:
            return image.copy()  # a copy forgets its file, which reportlab would look for
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=93)
        return io.BytesIO(jpeg.getvalue())
