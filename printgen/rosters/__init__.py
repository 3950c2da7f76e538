"""Spreadsheets to rows, and people to their seats."""
