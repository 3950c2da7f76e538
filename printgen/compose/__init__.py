"""The layout engine: it gives elements their room, puts them in boxes, and stacks them into the sides of a piece."""
