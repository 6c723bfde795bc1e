"""The 3×3 grid game: three units in a row, paid for by discarding."""

from rulebooks.grid_battle import chain, position, revision_1, stops, turn
from rulebooks.grid_battle.table import game

# Importing a module registers what it declares.
__all__ = ["chain", "game", "position", "revision_1", "stops", "turn"]
