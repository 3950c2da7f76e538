"""The third step: the filled tree is checked into typed values, which also give the schema."""
