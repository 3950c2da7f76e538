"""Typesetting: spans and a style go in, and positioned runs of glyphs come out."""
