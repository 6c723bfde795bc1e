"""The fairy-tale card game: Factors, a stack, combat and Liberation."""

from rulebooks.fairy_tale import combat, deck, position, stack, stops, turn
from rulebooks.fairy_tale.table import game

# Importing a module registers what it declares.
__all__ = ["combat", "deck", "game", "position", "stack", "stops", "turn"]
