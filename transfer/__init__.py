"""Reading other people's files. Nothing here needs a database."""
