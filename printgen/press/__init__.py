"""Pure geometry on frames: how large each piece is, and where it goes on which sheet."""
