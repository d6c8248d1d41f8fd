"""A file as text, whatever program saved it."""

from pathlib import Path

from transfer.uploads import decode, from_path

__all__ = ["decode", "read_text"]


def read_text(path: Path) -> str:
    return from_path(path).text
