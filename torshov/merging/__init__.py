"""Making one team or coach of two. It is here because every package points to them."""
