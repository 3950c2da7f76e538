"""This package runs the local server, and keeps its uploads and builds."""
