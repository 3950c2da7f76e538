"""The first step reads YAML into a tree of texts that know their place in the file."""
