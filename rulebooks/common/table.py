"""A table for two seats whose cards have effects, and an effect while it is carried out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from adjudicator import sdk
from adjudicator.sdk import Handle, Offer, Pick, Seat, Text, Why, Zone, by, offer, option
from rulebooks.common.instructions import Who
from rulebooks.common.selectors import Range, Selector

C = TypeVar("C", bound=sdk.Card[Any])
F = TypeVar("F", bound=sdk.Face)
T = TypeVar("T", bound="EffectTable[Any]")


def opponent(seat: Seat) -> Seat:
    return "b" if seat == "a" else "a"


@dataclass(slots=True)
class Resolution(Generic[T, C, F]):
    table: T
    you: Seat
    face: F
    # The card whose effect it is, unless that has moved since the effect was set off.
    card: C | None
    # Where on the board the effect happens, in a game that has lines or squares.
    spot: int = 0
    # The other card in the event that set the effect off.
    subject: C | None = None
    # Those of the effect's targets that are still there.
    targets: Sequence[C] = ()
    # Whether the instruction before did anything, and how many cards those so far have acted on.
    done: bool = False
    affected: int = 0
    # What the amount of the instruction in hand is multiplied by.
    times: int = 1
    # The handle that `card` had then, in a game that remembers something of a card that has left.
    handle: Handle | None = None

    def seat(self, who: Who) -> Seat:
        return self.you if who == "you" else opponent(self.you)

    def by(self, rule: str) -> Why:
        return by(rule, self.face)

    def in_place(self, selector: Selector) -> list[C]:
        """The cards in a selector's place, whatever their traits."""
        place, whose, top = selector.place, selector.whose, selector.top
        first = opponent(self.you) if whose == "opponent" else self.you
        cards = [*self.table.cards_in(place, first, self)[:top]]
        if whose == "both":
            cards += self.table.cards_in(place, opponent(first), self)[:top]
        # A shared zone is both seats' place.
        return list(dict.fromkeys(cards)) if len(cards) > 1 else cards

    def select(self, selector: Selector) -> list[C]:
        cards, trait = self.in_place(selector), self.table.trait
        for name, wanted in selector.traits.items():
            cards = [card for card in cards if _fits(wanted, trait(name, card, self))]
        return cards

    def holds(self, condition: Selector | None) -> bool:
        return condition is None or len(self.select(condition)) in condition.count

    def count(self, for_each: Selector | None) -> int:
        return 1 if for_each is None else len(self.select(for_each))

    async def choose(
        self,
        seat: Seat,
        cards: Sequence[C],
        fewest: int,
        most: int,
        purpose: str,
        *,
        ordered: bool = False,
    ) -> list[C]:
        """Ask for some of these cards, or for all of them if there are too few."""
        t = self.table
        # By handle: the order of a hidden zone is not the chooser's to know.
        among = sorted(cards, key=lambda card: (len(card.handle), card.handle))
        bounds = min(fewest, len(cards)), min(most, len(cards))
        pick = Pick("cards", among, *bounds, rule=t.CHOSEN_CARDS_RULE, ordered=ordered)
        offers = [t.choice(pick, purpose)]
        return (await t.ask(seat, offers, t.CHOICE_RULE, prompt="choice", about=self.face)).cards()


AnyResolution: TypeAlias = Resolution[Any, Any, Any]


def _fits(wanted: Range | str | bool, actual: Any) -> bool:
    if isinstance(wanted, str):
        return wanted in actual
    return wanted == bool(actual) if isinstance(wanted, bool) else actual in wanted


class EffectTable(sdk.Table[C]):
    """A game declares each of these values again, to give it a label."""

    # The rules that the shared code cites.
    CHOICE_RULE: ClassVar = "effect.choose"
    CHOSEN_CARDS_RULE: ClassVar = "effect.choose"
    LOOK_RULE: ClassVar = "effect.choose"
    EMPTY_DECK_RULE: ClassVar[str]

    first: Literal["lot", "a", "b"] = option(default="lot")
    turn: Seat
    priority: Seat
    passed: bool

    def has_term(self, id: str) -> bool:
        """A match has the terms that it began with."""
        return self.term(id).en != id

    def is_called_a_unit(self, card: Any) -> bool:
        return bool(getattr(card, "is_unit", False))

    def choice(self, cards: Pick, purpose: str) -> Offer:
        """The move `choose`, labelled with the term `choose.PURPOSE`.

        A stored refusal quotes the label, so a match without that term keeps the move's own.
        """
        if not self.has_term(term := f"choose.{purpose}"):
            return offer("choose", cards)
        if not cards.among:
            return offer("choose", cards, label="choose.none")
        units = {self.is_called_a_unit(card) for card in cards.among}
        number = "many" if (cards.most or cards.fewest) > 1 else "one"
        what = f"{number}.{'unit' if units == {True} else 'card'}"
        return offer("choose", cards, label=self.term(term).fill(what=self.term(what)))

    @property
    def from_the_turn_player(self) -> tuple[Seat, Seat]:
        return self.turn, opponent(self.turn)

    def zone(self, seat: Seat, name: str) -> Zone[C]:
        """One of a seat's zones, by the name that a card or a move gives."""
        return getattr(self, name)[seat]  # type: ignore[no-any-return]

    def cards_in(self, place: str, seat: Seat, this: AnyResolution) -> Sequence[C]:
        """The cards in a selector's place. A game adds its own places."""
        match place:
            case "self":
                return [this.card] if this.card else []
            case "subject":
                return [this.subject] if this.subject else []
            case "target":
                # Not one that an earlier instruction has made vanish.
                return [card for card in this.targets if self.find(card.handle)]
        return self.zone(seat, place)

    def trait(self, name: str, card: C, this: AnyResolution) -> object:
        """A card's value for a selector's trait: by default what is printed or marked on it."""
        if name == "other":
            return card is not this.card
        printed = vars(card.face)
        if name in printed:
            return (printed[name],) if isinstance(printed[name], str | None) else printed[name]
        # A card with the `colours` red and blue has the `colour` red.
        return printed.get(f"{name}s", name in card.marks)

    def first_player(self) -> Seat:
        return self.lot(self.seats, "setup.first_player") if self.first == "lot" else self.first

    def create_deck(self, seat: Seat, section: str, to: Zone[C], why: Why = "") -> None:
        for face in self.deck_list(seat)[section]:
            self.create(face, to, why, owner=seat)

    def draw(self, seat: Seat, count: int, why: Why = "") -> int:
        """Draw as many as the deck has, and say how many that was."""
        drawn = len(self.deal(self.zone(seat, "deck"), count, self.zone(seat, "hand"), why))
        if drawn < count:
            self.announce("nothing_to_draw", self.EMPTY_DECK_RULE, seat=seat)
        return drawn

    def fill_in(self, **defaults: object) -> None:
        """Set those of these shared values that a position leaves out."""
        for name, default in defaults.items():
            if not self.is_set(name):
                setattr(self, name, default)

    def listed(self, terms: Iterable[str], between: Text) -> Text:
        words = [*map(self.term, terms)]
        return Text(between.en.join([w.en for w in words]), between.ja.join([w.ja for w in words]))

    # Priority: the seats act in turn until both pass in a row.

    def give_priority(self, seat: Seat, why: Why = "") -> None:
        with self.because(why):
            self.priority = seat
            del self.passed

    def pass_priority(self) -> bool:
        """Its holder passes. True if that is the second pass in a row."""
        if self.passed:
            return True
        self.priority, self.passed = opponent(self.priority), True
        return False
