"""This package turns an edition's copies into a batch of pieces for the press."""
