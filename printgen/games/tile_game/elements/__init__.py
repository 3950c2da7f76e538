"""One module for each element, named as a layout writes it."""
