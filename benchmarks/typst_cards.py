"""The cards, made with Typst in the working folder: python typst_cards.py SOURCE TABLE FILE"""

import sys

import font_source_sans_pro
import typst

typst.compile(
    sys.argv[1],
    output=sys.argv[3],
    sys_inputs={"table": sys.argv[2]},
    font_paths=[font_source_sans_pro.font_directory],
    ignore_system_fonts=True,
)
