"""The shape of a ruleset file."""

from rulebook.schema.ruleset import Ruleset

__all__ = ["Ruleset"]
