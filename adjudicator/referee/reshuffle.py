"""A rewind's reshuffle: what no seat had seen is dealt anew, and so are later shuffles."""

from adjudicator.engine.facts import Moved, Revealed, Shuffled
from adjudicator.engine.seats import JUDGE
from adjudicator.engine.shuffling import Redraw
from adjudicator.engine.table import Card
from adjudicator.referee.restore import Cut


class Unseen:
    """What no seat has seen of a table, from a cut's boundary to its end."""

    def __init__(self, cut: Cut) -> None:
        table = cut.table.copy()
        self._handles = {c: handle for handle, c in table.cards.items() if not c.known_to & ~JUDGE}
        # For each shuffle since the boundary, by its number: where it put each card.
        self._places: dict[int, dict[Card, int]] = {}
        for _, facts in cut.after:
            for fact in facts:
                table.apply(fact)
                if isinstance(fact, Shuffled):
                    pile = enumerate(table.zones[fact.zone])
                    self._places[fact.number] = {c: n for n, c in pile if not c.seen_by & ~JUDGE}
                elif isinstance(fact, Moved | Revealed) and fact.card and fact.seen_by & ~JUDGE:
                    # Even if it is shuffled away again, since the rewind repeats the showing of it.
                    self._handles.pop(card := table.cards[fact.card.handle], None)
                    for places in self._places.values():
                        places.pop(card, None)
        self._shuffles = table.shuffles

    @property
    def handles(self) -> list[str]:
        """The boundary's handles for the cards that no seat knew then, or has seen since."""
        return list(self._handles.values())

    def redraws(self, step: int) -> tuple[Redraw, ...]:
        """Mix again what was unseen of each repeated shuffle, and key all later ones anew."""
        repeated = (
            Redraw(step, number, tuple(places.values()))
            for number, places in self._places.items()
            if places
        )
        return (*repeated, Redraw(step, self._shuffles))
