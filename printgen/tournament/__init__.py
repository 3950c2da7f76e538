"""Who sits with whom in each round of a tournament, and the plan that says so."""
