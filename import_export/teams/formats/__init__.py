"""The readers of files of teams. None of them needs Django."""
