"""One module for each general element, named as a layout writes it."""
