"""This package turns an output's layouts, values and rows into numbered copies."""
