"""A match from its pre-match to both post-match sequences, and its corrections."""
