"""A text file that is past a limit is refused before it is read, and one within the limits is not."""

import tracemalloc

import pytest

from printgen.messages.problems import PrintgenError
from printgen.tables.delimited import tables_in
from printgen.tables.table import TooManyRowsError


@pytest.mark.parametrize("row", ["a\n", '"a"\r\n', "\n"])
def test_millions_of_rows_are_refused_in_little_memory(row):
    text = f"name\n{row * 2_100_000}a"
    tracemalloc.start()
    try:
        with pytest.raises(TooManyRowsError):
            tables_in(text, "a.csv")[0].rows()
        assert tracemalloc.get_traced_memory()[1] < 5 * len(text)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "text", ["a\n" + ";;\n" * 500 + "b", 'a\n"' + "b\n" * 500 + '"', "a\nb" + "\n" * 3_000_000], ids=len
)
def test_empty_rows_and_lines_in_a_cell_do_not_count(text):
    assert len(list(tables_in(text, "a.csv", 10)[0].rows())) == 2


def test_an_endless_row_is_refused():
    with pytest.raises(PrintgenError, match="more cells than the limit"):
        list(tables_in("a;" * 30_000, "a.csv")[0].rows())
