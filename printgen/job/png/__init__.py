"""This package makes PNG pictures of a job's pages."""
