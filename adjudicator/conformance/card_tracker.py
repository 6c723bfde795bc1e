"""Tells which physical card each handle of a match stands for."""

from collections import Counter

from adjudicator import v1 as pb
from adjudicator.engine.facts import Boundary, Created, Reshuffled
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.table import Card, Table
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import is_step


class CardTracker:
    """Folds stored facts, following each physical card through handles and rewinds."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.table = Table(rulebook.definitions.layout)
        # Where each piece was created. Its place in this list is its number.
        self.origins: list[Created] = []
        self.pieces: dict[Card, int] = {}
        # Everyone who has ever seen each piece's face.
        self.seen: Counter[int] = Counter()
        # By step: the pieces in each zone at the last boundary.
        self._boundaries: dict[int, dict[str, list[int]]] = {0: {}}

    def handles(self) -> dict[int, str]:
        return {self.pieces[card]: handle for handle, card in self.table.cards.items()}

    def add(self, entry: pb.Entry) -> None:
        if not is_step(entry):
            return
        table, pieces, boundaries = self.table, self.pieces, self._boundaries
        back_to = boundaries[entry.act.rewind.step or entry.step - 1]
        boundaries[entry.step] = boundaries[entry.step - 1]
        for fact in facts_of(entry):
            table.apply(fact)
            if type(fact) is Boundary:
                zones = table.zones.items()
                boundaries[entry.step] = {z: [pieces[c] for c in cards] for z, cards in zones}
            elif type(fact) is Created and fact.card and fact.cause.rule == "match.rewind":
                pieces[table.cards[fact.card.handle]] = back_to[fact.zone][fact.index]
            elif type(fact) is Created and fact.card:
                pieces[table.cards[fact.card.handle]] = len(self.origins)
                self.origins.append(fact)
            elif type(fact) is Reshuffled:
                cards = [table.cards[handle] for handle in fact.handles]
                pieces.update(zip(cards, [pieces[cards[n]] for n in fact.order], strict=True))
            shown = getattr(fact, "card", None)
            for handle in [shown.handle] if shown else getattr(fact, "handles", ()):
                card = table.cards[handle]
                self.seen[pieces[card]] |= card.seen_by
