"""Users, their API tokens and their PINs."""
