"""The first step: YAML to a tree of texts that know their place."""
