"""The cards, made with Typst in the working folder: python typst_cards.py SOURCE TABLE FILE"""

import sys

import fontpkg_source_sans_3
import typst

typst.compile(
    sys.argv[1],
    output=sys.argv[3],
    sys_inputs={"table": sys.argv[2]},
    font_paths=[str(fontpkg_source_sans_3.ROOT / "files")],
    ignore_system_fonts=True,
)
