"""Where a season has got to, and what it waits for."""
