"""A whole league in one file. `docs/archive.md` describes the format."""
