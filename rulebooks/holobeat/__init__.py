"""Holobeat: holobito fight in five lines, and break the opponent's hearts."""

from adjudicator.engine.rulebook import Edition
from rulebooks.holobeat import battle_phase, end_phase, position, set_up, summon_phase
from rulebooks.holobeat.card import HolobeatCard
from rulebooks.holobeat.game import Holobeat

EDITIONS = [
    Edition(
        id="26.11.14",
        game=Holobeat,
        card=HolobeatCard,
        procedures=[
            *set_up.PROCEDURES,
            *summon_phase.PROCEDURES,
            *battle_phase.PROCEDURES,
            *end_phase.PROCEDURES,
            position.from_position,
        ],
        start=set_up.shuffle_decks,
        from_position=position.from_position,
        check_deck=set_up.check_deck,
    )
]
