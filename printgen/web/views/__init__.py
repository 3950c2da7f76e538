"""This package answers the page's requests."""
