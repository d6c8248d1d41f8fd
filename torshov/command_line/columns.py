"""Printing a table for people."""

from collections.abc import Sequence
from typing import Any


def print_columns(headings: Sequence[str], rows: Sequence[Sequence[Any]], left: Sequence[int]) -> None:
    # A name from the file must not be able to send the terminal commands.
    lines = [
        ["".join(c if c.isprintable() else " " for c in str(cell)) for cell in line]
        for line in [headings, *rows]
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.ljust(widths[place]) if place in left else cell.rjust(widths[place])
            for place, cell in enumerate(line)
        )
        print("  ".join(cells).rstrip())
