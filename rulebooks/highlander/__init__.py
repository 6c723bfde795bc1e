"""Burn of Highlander: two players, one deck of 25 cards, and a chain."""

from adjudicator.engine.rulebook import Edition
from rulebooks.highlander import flow
from rulebooks.highlander.cards import HighlanderCard
from rulebooks.highlander.game import Highlander

EDITIONS = [
    Edition(
        id="1",
        game=Highlander,
        card=HighlanderCard,
        procedures=flow.PROCEDURES,
        start=flow.set_up,
        from_position=flow.from_position,
    )
]
