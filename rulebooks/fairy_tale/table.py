"""The game's words for the table, and the changes that several of its rules make."""

from collections.abc import Sequence
from typing import TypeAlias

from adjudicator.sdk import Game, Refusal, Seat, Text, Why, by, offer
from rulebooks.common.table import Resolution, opponent
from rulebooks.fairy_tale.card import Ability, Event, Face
from rulebooks.fairy_tale.state import Card, State

DRAW = Text("Draw {count}", "{count}枚引く")
WRONG_COUNT = Text("Draw from {fewest} to {most} cards.", "引けるのは{fewest}枚から{most}枚です。")

This: TypeAlias = Resolution["Table", Card, Face]


class Table(State):
    EMPTY_DECK_RULE = "lose.deck"
    FIGURES_RULE = "effect.static"
    BOOKKEEPING = State.BOOKKEEPING | {"abilities_used", "damage", "activated"}

    def units(self, seat: Seat) -> list[Card]:
        return [card for card in self.field[seat][:] if card.face.type == "unit"]

    def with_abilities(self, seat: Seat) -> list[Card]:
        return self.world[seat][:] + self.field[seat][:]

    def in_play(self) -> list[Card]:
        return self.with_abilities("a") + self.with_abilities("b")

    def abilities(self, card: Card) -> tuple[Ability, ...]:
        return card.face.abilities

    def effect_of(self, card: Card) -> This:
        return Resolution(self, card.owner, card.face, card, handle=card.handle)

    def cards_in(self, place: str, seat: Seat, this: This) -> Sequence[Card]:
        match place:
            case "host":
                host = this.card and self.find(this.card.host)
                return [host] if host else []
            case "sources" | "sources_and_field":
                own = [item for item in self.stack if item.owner == seat and not item.ability]
                sources = [card for card in own if card is not this.card]
                return sources if place == "sources" else sources + self.field[seat][:]
        return super().cards_in(place, seat, this)

    def trait(self, name: str, card: Card, this: This) -> object:
        match name:
            case "power":
                return self.power(card)
            case "toughness":
                return self.toughness(card)
            case "life":
                return self.life[card.owner]
        return super().trait(name, card, this)

    def power(self, unit: Card) -> int:
        return max(0, unit.face.power + self.total(unit, "power"))

    def toughness(self, unit: Card) -> int:
        return unit.face.toughness + self.total(unit, "toughness")

    def figures(self, card: Card) -> dict[str, int]:
        return (
            {"power": self.power(card), "toughness": self.toughness(card)} if card.is_unit else {}
        )

    def has_legend(self, seat: Seat, face: Face) -> bool:
        return face.legend and any(unit.face is face for unit in self.units(seat))

    def open_priority(self, seat: Seat) -> str:
        """Give a seat priority, and name the procedure that comes before it may act."""
        self.give_priority(seat, "priority.order")
        return "before_priority"

    def draw(self, seat: Seat, count: int, why: Why = "") -> int:
        if super().draw(seat, count, why) < count:
            self.end(opponent(seat), "lose.deck")
        return count

    async def ask_how_many(self, seat: Seat, counts: range, rule: str) -> int:
        offers = [offer("draw", count=count, label=DRAW) for count in counts]
        offers.append(offer("draw", Refusal(rule, WRONG_COUNT, fewest=counts[0], most=counts[-1])))
        return int((await self.ask(seat, offers, rule, prompt="how_many"))["count"])

    def is_prevented(self, dealer: This) -> bool:
        if dealer.handle in self.still_prevented:
            return True
        return bool(dealer.card and self.total(dealer.card, "deals_no_damage"))

    def keep_prevention(self, card: Card) -> None:
        """A card is about to leave, and an ability of its may yet deal damage."""
        if self.total(card, "deals_no_damage") and card.handle not in self.still_prevented:
            with self.because("damage.prevented"):
                self.still_prevented += (card.handle,)

    def deal_damage(self, dealer: This, victim: Card | Seat, amount: int, why: Why) -> bool:
        if amount and self.is_prevented(dealer):
            self.announce("prevented", "damage.prevented", card=dealer.face, number=amount)
            return False
        with self.because(why):
            if isinstance(victim, str):
                self.life[victim] -= amount
            elif amount:
                victim.damage += amount
        return amount > 0

    def make_factor(self, card: Card, why: Why, *, asleep: bool | None = None) -> None:
        multicolour = asleep is None and len(card.face.colours) > 1
        self.send(card, "factors", why, asleep=asleep or multicolour)
        if multicolour:
            self.announce("enters_asleep", "factor.multicolour", card=card)

    def send(self, card: Card, zone: str, why: Why, *, asleep: bool = False) -> None:
        """Move a card to a zone of its owner's, other than the field."""
        if card.is_entity or card.zone is self.stack:
            self.keep_prevention(card)
        self.move(card, self.zone(card.owner, zone), why, marks={"asleep": asleep})
        if card.face.token:
            self.vanish(card, "token.vanish")

    def destroy(self, cards: list[Card], why: Why) -> None:
        # All at once: each still sees the others go.
        for card in cards:
            self.keep_prevention(card)
            self.set_off(card, "destroyed")
            if card.is_unit:
                self.tell_allies(card, "ally_destroyed")
        for card in cards:
            self.send(card, "graveyard", why)

    def has_entered(self, card: Card, *, played: bool = False) -> None:
        if played:
            self.set_off(card, "played")
        self.set_off(card, "enter")
        if card.is_unit:
            with self.because("combat.attack"):
                card.fresh = True
            self.tell_allies(card, "ally_enters")

    def tell_allies(self, subject: Card, event: Event) -> None:
        for card in self.with_abilities(subject.owner):
            if card is not subject:
                self.set_off(card, event, subject)

    def trigger(self, card: Card, number: int, ability: Ability) -> None:
        if (card.face.id, number) in self.triggered[card.owner]:
            return
        if ability.once_by_name:
            with self.because(by("turn.once", card.face)):
                self.triggered[card.owner] += ((card.face.id, number),)
        super().trigger(card, number, ability)


game = Game("fairy_tale", Table)
