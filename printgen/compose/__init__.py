"""One small module for each element: given room, it returns a frame."""
