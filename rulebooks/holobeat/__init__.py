"""Holobeat: holobito fight in five lines, and break the opponent's hearts."""

from rulebooks.holobeat import (
    battle_phase,
    end_phase,
    position,
    revision_1,
    set_up,
    stops,
    summon_phase,
)
from rulebooks.holobeat.table import game

# Importing a module registers what it declares.
__all__ = [
    "battle_phase",
    "end_phase",
    "game",
    "position",
    "revision_1",
    "set_up",
    "stops",
    "summon_phase",
]
