"""This package turns a table's cells into people and values, and decides what kind of list a file is."""
