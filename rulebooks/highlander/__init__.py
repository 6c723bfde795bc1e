"""Burn of Highlander: two players, one deck of 25 cards, and a chain."""

from rulebooks.highlander import flow, stops
from rulebooks.highlander.table import game

# Importing a module registers what it declares.
__all__ = ["flow", "game", "stops"]
