"""The second step works out placeholders, languages, `when` and `repeat`. It knows no types."""
