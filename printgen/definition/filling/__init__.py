"""The second step: placeholders, languages, `when` and `repeat` are worked out. It knows no types."""
