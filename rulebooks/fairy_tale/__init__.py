"""The fairy-tale card game: Factors, a stack, combat and Liberation."""

from adjudicator.engine.rulebook import Edition
from rulebooks.fairy_tale import combat, position, stack, turn
from rulebooks.fairy_tale.card import FairyTaleCard
from rulebooks.fairy_tale.deck import check_deck
from rulebooks.fairy_tale.game import FairyTale

EDITIONS = [
    Edition(
        id="1",
        game=FairyTale,
        card=FairyTaleCard,
        procedures=[
            *turn.PROCEDURES,
            *stack.PROCEDURES,
            *combat.PROCEDURES,
            position.from_position,
        ],
        start=turn.set_up,
        from_position=position.from_position,
        check_deck=check_deck,
    )
]
