"""The game as pure Python and data files. Nothing here knows about Django or a database."""
