"""The third step checks a filled tree and gives its values their types."""
