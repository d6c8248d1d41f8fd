"""A coach's own draft, from a roster file."""
