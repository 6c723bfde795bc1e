"""Burn of Highlander: two players, one deck of 25 cards, and a chain."""

from rulebooks.highlander import flow
from rulebooks.highlander.table import game

# Importing a module registers its procedures.
__all__ = ["flow", "game"]
