"""This package has the rules of the triangular tile game, which import no drawing code, and its figures."""
