"""This package builds the page's forms, and reads what is typed in them."""
