"""The commands that work on files, with no database and no Django."""
