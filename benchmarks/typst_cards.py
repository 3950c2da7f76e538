"""The cards, made with Typst from cards.typ in the working folder: python typst_cards.py TABLE FILE"""

import sys

import font_source_sans_pro
import typst

typst.compile(
    "cards.typ",
    output=sys.argv[2],
    sys_inputs={"table": sys.argv[1]},
    font_paths=[font_source_sans_pro.font_directory],
    ignore_system_fonts=True,
)
