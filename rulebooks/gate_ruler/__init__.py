"""Gate Ruler, before and after the change of its comprehensive rules on 2023-01-27."""

from rulebooks.gate_ruler import attack, deck, edition_2022, gate, position, revision_1, stops, turn
from rulebooks.gate_ruler.table import game

# Importing a module registers what it declares.
__all__ = [
    "attack",
    "deck",
    "edition_2022",
    "game",
    "gate",
    "position",
    "revision_1",
    "stops",
    "turn",
]
