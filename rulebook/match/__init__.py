"""One match: the pre-match sequence, the report and what follows from it."""
