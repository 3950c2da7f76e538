"""What an organiser does to a plan between two rounds, with another library than the one that wrote it."""

import random

import openpyxl


def records(file):
    """Return the rows of a workbook's first sheet, each as a dict by its headings."""
    headings, *rows = openpyxl.load_workbook(file).worksheets[0].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def type_points(file, round_number=None, choices=range(20, 400)):
    """Type different points for the seats of each table in a round, or in the last, over any that are there."""
    book = openpyxl.load_workbook(file)
    headings, *rows = book.worksheets[0].rows
    round_number = round_number or max(row[0].value for row in rows)
    chance = random.Random(f"{file} {round_number}")
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(headings, row, strict=True)}
        seats = [seat for seat in range(1, 7) if f"player{seat}" in cells and cells[f"player{seat}"].value]
        if cells["round"].value == round_number:
            for seat, points in zip(seats, chance.sample(choices, len(seats)), strict=True):
                cells[f"points{seat}"].value = points
    book.save(file)
