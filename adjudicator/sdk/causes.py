"""Why something happens: a rule, and perhaps a card."""

from typing import Any, TypeAlias

from adjudicator.engine.facts import Cause
from adjudicator.sdk.cards import Card, Face

Why: TypeAlias = str | Cause
"""The reason for a change: a rule's id, or what `by` returns, which has no public members.

Every change on the table cites one. If none is given, it is that of the innermost
`Table.because`, or else the rule of the procedure that is running.
"""


def by(rule: str, card: Card[Any] | Face) -> Why:
    """A rule as a card applies it, so that the log says which card made the change.

    A `Card` is named only to those who see its face at this moment. A `Face` is named to everyone.
    """
    if isinstance(card, Card):
        return Cause(rule, card._sdk_piece.kind, card._sdk_piece.seen_by)
    return Cause(rule, card.id)
