"""One team: its state, its value and everything that can change it between matches."""
