"""The games' rules. Nothing here knows of paper."""
