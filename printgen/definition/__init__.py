"""Files go in; typed, checked values that remember their file and line come out."""
