"""What the end of a season does to a team."""
