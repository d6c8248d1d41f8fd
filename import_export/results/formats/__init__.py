"""The readers of files of results. None of them needs Django."""
