"""Pages become PDF, PDF becomes images, and bytes reach the disk whole or not at all."""
