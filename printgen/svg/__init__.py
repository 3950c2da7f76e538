"""This package reads an SVG file into an artwork, and refuses whatever it would draw wrongly."""
