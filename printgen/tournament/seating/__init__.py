"""This package finds who sits with whom in each round. It knows players only as numbers, counted from 0."""
