"""The 3×3 grid game: three units in a row, paid for by discarding."""

from adjudicator.engine.rulebook import Edition
from rulebooks.grid_battle import chain, position, turn
from rulebooks.grid_battle.card import GridCard
from rulebooks.grid_battle.deck import check_deck
from rulebooks.grid_battle.game import GridBattle

EDITIONS = [
    Edition(
        id="1",
        game=GridBattle,
        card=GridCard,
        procedures=[*turn.PROCEDURES, *chain.PROCEDURES, position.from_position],
        start=turn.set_up,
        from_position=position.from_position,
        check_deck=check_deck,
    )
]
