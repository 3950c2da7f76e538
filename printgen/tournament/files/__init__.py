"""This package reads and writes the files of a tournament. With `seat.py`, it is all that knows of spreadsheets."""
