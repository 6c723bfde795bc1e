"""The game's words for the table, and the changes that several of its rules make."""

from typing import TYPE_CHECKING, Self

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Option, Refusal
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.game import Why, by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import triggers
from rulebooks.common.marks import number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.statics import ModifierGame

if TYPE_CHECKING:
    from rulebooks.fairy_tale.card import Ability, Event, FairyTaleCard  # noqa: F401

DRAW = Text("Draw {n}", "{n}枚引く")
WRONG_COUNT = Text("Draw from {fewest} to {most} cards.", "引けるのは{fewest}枚から{most}枚です。")


def is_asleep(card: Card) -> bool:
    return "asleep" in card.marks


def is_entity(card: Card) -> bool:
    return card.zone.endswith("field")


class FairyTale(ModifierGame["FairyTaleCard"]):
    CHOICE_RULE = CHOSEN_CARDS_RULE = LOOK_RULE = "effect.choose"
    EMPTY_DECK_RULE = "lose.deck"
    FIGURES_RULE = "effect.static"
    BOOKKEEPING = ModifierGame.BOOKKEEPING | {"abilities_used", "damage", "activated"}

    @property
    def turn(self) -> Seat:
        return self.word("turn")

    @property
    def from_the_turn_player(self) -> tuple[Seat, Seat]:
        return self.turn, opponent(self.turn)

    @property
    def stack(self) -> list[Card]:
        """Cards and abilities, the oldest first. An ability is a stand-in with its card's face."""
        return self.zones["stack"]

    def is_unit(self, card: Card) -> bool:
        return is_entity(card) and self.printed[card.kind].type == "unit"

    def units(self, seat: Seat) -> list[Card]:
        return [card for card in self.zone(seat, "field") if self.is_unit(card)]

    def with_abilities(self, seat: Seat) -> list[Card]:
        return self.zone(seat, "world") + self.zone(seat, "field")

    def in_play(self) -> list[Card]:
        return [card for seat in SEATS for card in self.with_abilities(seat)]

    def abilities(self, card: Card) -> tuple["Ability", ...]:
        return self.printed[card.kind].abilities

    def effect_of(self, card: Card) -> Resolution[Self]:
        return Resolution(self, card.owner, card.kind, card, handle=card.handle)

    def marked(self, card: Card, mark: str) -> Card | None:
        """The card that a mark names, unless it has moved since."""
        return self.table.cards.get(str(card.marks.get(mark)))

    def power(self, unit: Card) -> int:
        return max(0, self.printed[unit.kind].power + self.total(unit, "power"))

    def toughness(self, unit: Card) -> int:
        return self.printed[unit.kind].toughness + self.total(unit, "toughness")

    def figures(self, card: Card) -> dict[str, int]:
        if not self.is_unit(card):
            return {}
        return {"power": self.power(card), "toughness": self.toughness(card)}

    def has_legend(self, seat: Seat, kind: str) -> bool:
        return self.printed[kind].legend and any(unit.kind == kind for unit in self.units(seat))

    def draw(self, seat: Seat, count: int, why: Why) -> int:
        if super().draw(seat, count, why) < count:
            self.end(opponent(seat), "lose.deck")
        return count

    def ask_how_many(self, seat: Seat, counts: range, rule: str) -> Asking[int]:
        offers: list[Offer] = [Option("draw", DRAW.fill(n=n), {"count": str(n)}) for n in counts]
        wrong_count = WRONG_COUNT.fill(fewest=counts[0], most=counts[-1])
        offers.append(Forbidden("draw", {}, Refusal(rule, wrong_count)))
        move = yield Decision(seat, "how_many", rule, offers)
        return int(move.one("count"))

    def change_life(self, seat: Seat, change: int, why: Why) -> None:
        self.set(f"{seat}.life", self.number(f"{seat}.life") + change, why)

    def is_prevented(self, dealer: Resolution[Self]) -> bool:
        if dealer.handle in self.items("still_prevented"):
            return True
        return bool(dealer.card and self.total(dealer.card, "deals_no_damage"))

    def keep_prevention(self, card: Card) -> None:
        """A card is about to leave, and an ability of its may yet deal damage."""
        kept = self.items("still_prevented")
        if self.total(card, "deals_no_damage") and card.handle not in kept:
            self.set("still_prevented", (*kept, card.handle), "damage.prevented")

    def deal_damage(
        self, dealer: Resolution[Self], victim: Card | Seat, amount: int, why: Why
    ) -> bool:
        if amount and self.is_prevented(dealer):
            self.announce("prevented", "damage.prevented", kind=dealer.kind, number=amount)
            return False
        if amount and isinstance(victim, Card):
            self.mark(victim, "damage", number_on(victim, "damage") + amount, why)
        elif isinstance(victim, str):
            self.change_life(victim, -amount, why)
        return amount > 0

    def make_factor(self, card: Card, why: Why, *, asleep: bool | None = None) -> None:
        multicolour = asleep is None and len(self.printed[card.kind].colours) > 1
        self.send(card, "factors", why, {"asleep": True} if asleep or multicolour else {})
        if multicolour:
            self.announce("enters_asleep", "factor.multicolour", card=card)

    def send(self, card: Card, zone: str, why: Why, marks: dict[str, Value] | None = None) -> None:
        """Move a card to a zone of its owner's, other than the field."""
        if is_entity(card) or card.zone == "stack":
            self.keep_prevention(card)
        self.move(card, f"{card.owner}.{zone}", why, marks=marks)
        if self.printed[card.kind].token:
            self.vanish(card, "token.vanish")

    def destroy(self, cards: list[Card], why: Why) -> None:
        # All at once: each still sees the others go.
        for card in cards:
            self.keep_prevention(card)
            self.set_off(card, "destroyed")
            if self.is_unit(card):
                self.tell_allies(card, "ally_destroyed")
        for card in cards:
            self.send(card, "graveyard", why)

    def has_entered(self, card: Card, *, played: bool = False) -> None:
        if played:
            self.set_off(card, "played")
        self.set_off(card, "enter")
        if self.is_unit(card):
            self.mark(card, "fresh", True, "combat.attack")
            self.tell_allies(card, "ally_enters")

    def tell_allies(self, subject: Card, event: "Event") -> None:
        for card in self.with_abilities(subject.owner):
            if card is not subject:
                self.set_off(card, event, subject)

    def set_off(self, card: Card, event: "Event", subject: Card | None = None) -> None:
        """The card's abilities that answer this event wait to go on the stack."""
        for index, ability in enumerate(self.abilities(card)):
            if ability.when != event:
                continue
            this, key = self.effect_of(card), f"{card.owner}.triggered"
            this.subject = subject
            if not ability.works(this) or (card.kind, index) in self.items(key):
                continue
            if ability.once_by_name:
                self.set(key, (*self.items(key), (card.kind, index)), Cause("turn.once", card.kind))
            waiting = triggers.Waiting(card.owner, card.kind, index, card.handle, 0)
            triggers.set_off(self, waiting, by("ability.trigger", card))
