"""The press: pure geometry that decides how large each piece is, and where it goes on which sheet."""
