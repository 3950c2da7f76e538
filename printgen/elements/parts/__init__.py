"""What elements are built from."""
