"""Other people's data, which sits beside the checkout and is never copied into it."""

import csv
from pathlib import Path

from tests.support.programs import missing

ROOT = Path(__file__).resolve().parents[2]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        missing(f"../shared/{name}, which is not part of this repository")
    return path


def shared_rows(name):
    with shared(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
