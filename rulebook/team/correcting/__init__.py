"""A commissioner's changes to a team, and what they do to its later entries."""
