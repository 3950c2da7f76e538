"""This package keeps the occasions that the page works on, each as a folder with a job file."""
