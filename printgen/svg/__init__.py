"""SVG files to artworks. Whatever would be drawn wrongly is refused."""
