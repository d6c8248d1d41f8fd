"""A league's own changes to a ruleset: naming its parts, comparing it with the book, presets and files."""
