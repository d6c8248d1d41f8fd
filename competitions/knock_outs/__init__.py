"""A knock-out's bracket as it stands."""
