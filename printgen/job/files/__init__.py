"""This package reads and saves job files."""
