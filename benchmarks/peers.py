"""The benchmark's two documents, made with other tools at their best: python peers.py TOOL PAGES FILE

With 0 pages it is the one sheet (two 10×9 grids and a paragraph), and else a numbered pad of ruled tables.
"""

import sys

import fontpkg_source_sans_3

FONT = str(fontpkg_source_sans_3.ROOT / "files" / "SourceSans3[wght].ttf")
PARAGRAPH = "Each player in turn makes a mark in the start row or on top of another mark. " * 25
WIDTH, HEIGHT = 595.28, 841.89


def grid(left: float, top: float, columns: int, rows: int, width: float, height: float) -> list[tuple[float, ...]]:
    right, bottom = left + columns * width, top + rows * height
    across = [(left, top + row * height, right, top + row * height) for row in range(rows + 1)]
    return across + [(left + column * width, top, left + column * width, bottom) for column in range(columns + 1)]


BOARD = grid(40, 40, 10, 9, 25, 25) + grid(305, 40, 10, 9, 25, 25)
TABLE = grid(40, 70, 9, 31, 57, 23)


def with_reportlab(pages: int, file: str) -> None:
    from reportlab import rl_config
    from reportlab.pdfbase import pdfmetrics, ttfonts
    from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = 0
    pdfmetrics.registerFont(ttfonts.TTFont("Body", FONT))
    canvas = Canvas(file, (WIDTH, HEIGHT), initialFontName="Body", invariant=1)
    if pages:
        canvas.beginForm("table")
        canvas.lines(TABLE)
        canvas.endForm()
    else:
        from reportlab.lib.styles import ParagraphStyle
        from reportlab.platypus import Paragraph

        canvas.lines(BOARD)
        paragraph = Paragraph(PARAGRAPH, ParagraphStyle("body", fontName="Body"))
        paragraph.wrapOn(canvas, 515, 400)
        paragraph.drawOn(canvas, 40, 400)
    for number in range(1, pages + 1):
        canvas.doForm("table")
        canvas.drawString(40, 800, f"No. {number}")
        canvas.showPage()
    canvas.save()


def with_typst(pages: int, file: str) -> None:
    import typst

    lines = "".join(
        f"#place(line(start: ({x1}pt, {y1}pt), end: ({x2}pt, {y2}pt)))"
        for x1, y1, x2, y2 in (TABLE if pages else BOARD)
    )
    body = f"#for n in range(1, {pages + 1}) [#ruled #pad(40pt)[No. #n] #pagebreak(weak: true)]"
    if not pages:
        body = f"#ruled #pad(x: 40pt, top: 300pt)[{PARAGRAPH}]"
    source = f'#set page(paper: "a4", margin: 0pt)\n#set text(font: "Source Sans 3")\n#let ruled = [{lines}]\n{body}'
    typst.compile(
        source.encode(),
        output=file,
        font_paths=[str(fontpkg_source_sans_3.ROOT / "files")],
        ignore_system_fonts=True,
    )


def with_fpdf2(pages: int, file: str) -> None:
    from fpdf import FPDF

    pdf = FPDF(unit="pt")
    pdf.add_font("Body", fname=FONT)
    pdf.set_font("Body", size=10)
    for number in range(1, max(1, pages) + 1):
        pdf.add_page()
        for line in TABLE if pages else BOARD:
            pdf.line(*line)
        if pages:
            pdf.text(40, 50, f"No. {number}")
        else:
            pdf.set_xy(40, 300)
            pdf.multi_cell(515, 12, PARAGRAPH)
    pdf.output(file)


if __name__ == "__main__":
    {"reportlab": with_reportlab, "typst": with_typst, "fpdf2": with_fpdf2}[sys.argv[1]](int(sys.argv[2]), sys.argv[3])
