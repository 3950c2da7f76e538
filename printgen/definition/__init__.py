"""This package reads layout files, fills them in for each copy, and checks them into typed values."""
