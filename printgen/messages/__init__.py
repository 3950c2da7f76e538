"""This package holds what printgen says: messages, problems, and the catalogues that translate them."""
