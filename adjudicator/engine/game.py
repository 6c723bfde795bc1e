"""The verbs with which a rulebook changes the table. Each one records a fact."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Final, Generic, NoReturn, TypeAlias, TypeVar

from adjudicator.engine import results, shuffling
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions, Setting
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.facts import (
    Announced,
    Cause,
    Created,
    Ended,
    Ending,
    Fact,
    LotDrawn,
    Marks,
    Moved,
    Revealed,
    Set,
    Shown,
    Shuffled,
    Value,
)
from adjudicator.engine.seats import DRAW, EVERYONE, Audience, Seat
from adjudicator.engine.table import Card, Table

# Per input, not per match or turn: a long combo is many inputs, each far below this.
MAX_FACTS: Final = 5_000

# A rule's id, or a rule with the card that applies it.
Why: TypeAlias = Cause | str
CardT = TypeVar("CardT")


_bare_cause = lru_cache(maxsize=1024)(Cause)
_kind = attrgetter("kind")


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed before the first fact."""

    options: Mapping[str, Setting]
    shuffle_key: bytes
    decks: Mapping[Seat, Deck] = field(default_factory=dict)


class MatchEnded(BaseException):
    """Unwinds the procedure in which a match ends. No rulebook catches it."""


class Game(Generic[CardT]):
    """The SDK subclasses this, to join it to a game's own classes."""

    def __init__(
        self, definitions: Definitions, printed: Mapping[str, CardT], setup: Setup, table: Table
    ) -> None:
        self.definitions = definitions
        self.printed = printed
        self.setup = setup
        self.table = table
        self.zones = table.zones
        self.seats = definitions.seats
        # Held here, since reading a pydantic model's attribute is slow.
        self._rules, self._marks = definitions.rules, definitions.marks
        self._value_audiences = definitions.value_audiences
        self.facts: list[Fact] = []

    def record(self, fact: Fact) -> None:
        if len(self.facts) >= MAX_FACTS:
            raise RulebookError(f"one input led to more than {MAX_FACTS} facts")
        self.table.apply(fact)
        self.facts.append(fact)

    def _cause(self, why: Why) -> Cause:
        cause = _bare_cause(why) if isinstance(why, str) else why
        if cause.rule not in self._rules:
            raise RulebookError(f"no rule has the id {cause.rule!r}")
        return cause

    def show_derived(self) -> None:
        """Called before each decision, to write what clients display, such as current power."""

    @property
    def playing(self) -> list[Seat]:
        """The seats that are not out, in order of play."""
        out = self.table.out
        return [seat for seat in self.seats if seat not in out] if out else [*self.seats]

    def after(self, seat: Seat) -> Seat:
        """The next seat that is playing. `seat` itself may be out."""
        playing = self.playing
        return next((later for later in playing if later > seat), playing[0])

    def create(
        self, kind: str, zone: str, why: Why, *, owner: Seat = "", marks: Marks | None = None
    ) -> Card:
        table = self.table
        shown = Shown(table.next_handle(), kind, owner, marks or {})
        index, faces = len(self.zones[zone]), table.layout[zone].faces
        self.record(Created(self._cause(why), zone, index, shown, faces))
        return table.cards[shown.handle]

    def move(
        self,
        card: Card,
        zone: str,
        why: Why,
        *,
        index: int | None = None,
        marks: Marks | None = None,
        seen_by: Audience | None = None,
    ) -> None:
        """Move a card to the end (bottom) of a zone, or to `index`. It has only `marks` there."""
        if index is None:
            index = len(self.zones[zone]) - (card.zone == zone)
        if seen_by is None:
            seen_by = self.table.layout[zone].faces
        shown = Shown(self.table.next_handle(), card.kind, card.owner, marks or {})
        cause, before = self._cause(why), card.seen_by
        self.record(
            Moved(cause, card.kind, card.zone, card.handle, zone, index, shown, before, seen_by)
        )

    def vanish(self, card: Card, why: Why) -> None:
        """Take a token off the table for good."""
        source = (card.kind, card.zone, card.handle)
        self.record(Moved(self._cause(why), *source, "", 0, None, card.seen_by, card.seen_by))

    def reveal(self, cards: Iterable[Card], why: Why, *, to: Audience = EVERYONE) -> None:
        # In order of kind, or the new handles would tell when each card was drawn.
        for card in sorted(cards, key=_kind):
            self._show(card, card.seen_by | to, why)

    def conceal(self, cards: Iterable[Card], why: Why) -> None:
        """Show cards again only to those who see their zone's faces."""
        for card in sorted(cards, key=_kind):
            self._show(card, self.table.layout[card.zone].faces, why)

    def _show(self, card: Card, seen_by: Audience, why: Why) -> None:
        if seen_by != card.seen_by:
            shown = Shown(self.table.next_handle(), card.kind, card.owner, card.marks)
            cause = self._cause(why)
            self.record(Revealed(cause, card.zone, card.handle, shown, card.seen_by, seen_by))

    def set(self, key: str, value: Value, why: Why) -> None:
        if self.table.values.get(key) != value:
            self.record(Set(self._cause(why), "", key, value, self._value_audiences[key]))

    def mark(self, card: Card, key: str, value: Value, why: Why) -> None:
        """Set a mark, which all who see the card or its back can see. A false flag is no mark."""
        if key not in self._marks:
            raise RulebookError(f"no mark is called {key!r}")
        if value is False or value == ():
            value = None
        if card.marks.get(key) != value:
            audience = card.seen_by | self.table.layout[card.zone].handles
            self.record(Set(self._cause(why), card.handle, key, value, audience))

    def shuffle(self, zone: str, why: Why) -> None:
        table, size = self.table, len(self.zones[zone])
        order = shuffling.shuffle_order(self.setup.shuffle_key, table.redraws, table.shuffles, size)
        handles = tuple(table.next_handle(skip) for skip in range(size))
        self.record(Shuffled(self._cause(why), zone, table.shuffles, order, handles))

    def lot(self, sides: int, why: Why) -> int:
        key = shuffling.key_for(self.setup.shuffle_key, self.table.redraws, self.table.shuffles)
        result = shuffling.lot(key, self.table.shuffles, sides)
        self.record(LotDrawn(self._cause(why), self.table.shuffles, sides, result))
        return result

    def announce(
        self,
        topic: str,
        why: Why,
        *,
        seat: Seat = "",
        card: Card | None = None,
        kind: str = "",
        number: int = 0,
    ) -> None:
        """Say something that changes nothing. `topic` is a key of the game's terms."""
        if topic not in self.definitions.terms:
            raise RulebookError(f"no term is called {topic!r}")
        kind, audience = (card.kind, card.seen_by) if card else (kind, EVERYONE)
        self.record(Announced(self._cause(why), topic, seat, kind, number, audience))

    def end(self, winner: str, why: Why) -> NoReturn:
        """The other seats that are playing share second place, or all share first in a draw."""
        if winner != DRAW:
            self._check_playing(winner)
        self.finish(results.won_by(winner, self.seats, self.table.out, self._cause(why), "rule"))

    def end_ranked(self, scores: Mapping[Seat, int], why: Why) -> NoReturn:
        """The lowest score comes first. Seats that are out come last, whatever their score."""
        if missing := [seat for seat in self.playing if seat not in scores]:
            raise RulebookError(f"the match can't end without a score for seat {missing[0]}")
        playing = {seat: scores[seat] for seat in self.playing}
        self.finish(results.ranked(playing, self.table.out, self._cause(why), "rule"))

    def eliminate(self, seat: Seat, why: Why) -> None:
        """Put a seat out by the game's own rule. The procedure goes on, unless one seat is left."""
        self._check_playing(seat)
        self.put_out([seat], self._cause(why), "rule")

    def put_out(self, seats: Collection[Seat], cause: Cause, ending: Ending) -> None:
        outcome = results.going_out(seats, self.seats, self.table.out, cause, ending)
        if isinstance(outcome, Ended):
            self.finish(outcome)
        for went in outcome:
            self.record(went)

    def finish(self, ended: Ended) -> NoReturn:
        self.record(ended)
        raise MatchEnded

    def _check_playing(self, seat: Seat) -> None:
        if seat not in self.playing:
            raise RulebookError(f"{seat!r} is not a seat that is playing")
