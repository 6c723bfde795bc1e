"""Which picks of another seat's move a viewer has seen for itself.

Only the seat and judges get a move's picks. The others are told of a pick when the facts that they
get show it. No other module of this package reads anything that the viewer may not see.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from adjudicator import v1 as pb
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.facts import Announced, Boundary, Created, Fact, Moved, Revealed, Set, Value
from adjudicator.engine.seats import Seat, Viewer
from adjudicator.engine.visibility import seen_as
from adjudicator.wording.moves import card_in_zone
from adjudicator.wording.seen_cards import HANDLE, SeenCards, words_in


def public_move(
    move: pb.Move,
    seat: Seat,
    facts: Sequence[Fact],
    viewer: Viewer,
    cards: SeenCards,
    about: Iterable[str],
) -> pb.Move:
    """Call it before the facts are applied to `cards`. `about` has the decisions' cards."""
    spec = cards.names.definitions.moves.get(move.kind)
    # What a later procedure does to a card says nothing of whether the move picked it.
    own = _Evidence(takewhile(lambda fact: type(fact) is not Boundary, facts), viewer, cards)
    own.kinds.update(about)
    public = pb.Move(kind=move.kind)
    for pick in move.picks:
        in_label = bool(spec and f"{{{pick.slot}}}" in spec.label.en)
        halves = [card_in_zone(pick.slot, h.strip(), seat, cards) for h in pick.id.split(PAIR)]
        shown = [own.shown(pick.slot, half, by_kind=in_label) for half in halves]
        if all(shown):
            public.picks.add(slot=pick.slot, id=PAIR.join(shown))
    return public


class _Evidence:
    def __init__(self, facts: Iterable[Fact], viewer: Viewer, cards: SeenCards) -> None:
        self._cards = cards
        # In order, each card that a fact touches: its handle and kind, and whether the viewer
        # sees that kind touched.
        self._touched: list[tuple[str, str, bool]] = []
        # The cards that the viewer sees named as a cause, announced or created.
        self.kinds: set[str] = set()
        # Each mark or value that the viewer sees set, with its id.
        self._stated: set[tuple[str, str]] = set()
        for fact in facts:
            if seen := seen_as(fact, cards.names.definitions.layout, viewer):
                self._note(fact, seen)

    def shown(self, slot: str, pick: str, *, by_kind: bool) -> str:
        """The pick as the viewer may be told it, or an empty string."""
        definitions = self._cards.names.definitions
        if (slot, pick) in self._stated:
            return pick
        if HANDLE.fullmatch(pick):
            known = self._cards.on_table.get(pick)
            kind = known.kind if known else ""
            touches = ((k, seen) for handle, k, seen in self._touched if handle == pick)
        elif card := definitions.card_named(pick) or definitions.card_named(pick.split("@")[0]):
            kind = card.id
            touches = ((k, seen) for _, k, seen in self._touched if k == kind)
        else:
            return ""
        # The first touch is the pick's. A later card of that kind may be another copy.
        if first := next(touches, None):
            return first[0] if first[1] else ""
        return kind if by_kind and kind in self.kinds else ""

    def _note(self, fact: Fact, seen: Fact) -> None:
        self.kinds.add(seen.cause.card)
        if isinstance(fact, Moved) and isinstance(seen, Moved):
            self._touched.append((fact.handle, fact.kind, bool(seen.kind)))
        elif isinstance(fact, Revealed) and isinstance(seen, Revealed) and fact.card:
            self._touched.append((fact.handle, fact.card.kind, bool(seen.card and seen.card.kind)))
        elif isinstance(seen, Announced):
            self.kinds.add(seen.kind)
        elif isinstance(seen, Set):
            self._touch(seen.handle)
        if isinstance(seen, Created) and seen.card:
            self.kinds.add(seen.card.kind)
        for key, value in _stated_in(seen):
            for word in [str(value)] if type(value) is int else words_in(value):
                if HANDLE.fullmatch(word):
                    self._touch(word)
                else:
                    self._stated.add((key, word))

    def _touch(self, handle: str) -> None:
        if card := self._cards.on_table.get(handle):
            self._touched.append((handle, card.kind, bool(card.kind)))


def _stated_in(seen: Fact) -> Iterator[tuple[str, Value]]:
    if isinstance(seen, Set):
        yield seen.key, seen.value
    elif isinstance(seen, Moved | Created | Revealed) and seen.card:
        yield from seen.card.marks.items()
