"""Spans and a style go in, positioned runs come out."""
