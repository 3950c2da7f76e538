"""This package reads CSV files and workbooks into tables of cells, as a spreadsheet shows them."""
