"""The values in which the stages meet."""
