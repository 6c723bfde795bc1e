"""The game's words for the table. A unit is known by its main card, the first in its square."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from adjudicator.engine.game import Why, by
from adjudicator.engine.seats import SEATS, Seat
from adjudicator.engine.table import Card
from rulebooks.common import triggers
from rulebooks.common.marks import number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.statics import ModifierGame
from rulebooks.grid_battle.board import SQUARES

if TYPE_CHECKING:
    from rulebooks.grid_battle.card import Ability, GridCard  # noqa: F401

FIGURES: Final = ("power", "wit", "speed", "toughness")
ONCE_A_TURN: Final = ("moved", "attacked", "made", "used")
IN_PLAY: Final = (*SQUARES, *(f"{seat}.equipment" for seat in SEATS))


class GridBattle(ModifierGame["GridCard"]):
    CHOICE_RULE = CHOSEN_CARDS_RULE = LOOK_RULE = "effect.choose"
    EMPTY_DECK_RULE = "deck.empty"
    FIGURES_RULE = "unit.figures"
    BOOKKEEPING = ModifierGame.BOOKKEEPING | {"turn", "turn_number", "damage", *ONCE_A_TURN}

    @property
    def turn(self) -> Seat:
        return self.word("turn")

    @property
    def chain(self) -> list[Card]:
        """What awaits responses, oldest first. An ability is a stand-in with its card's face."""
        return self.zones["chain"]

    def unit_on(self, square: str) -> Card | None:
        stack = self.zones[square]
        return stack[0] if stack else None

    def units(self, seat: Seat = "") -> list[Card]:
        stacks = map(self.zones.__getitem__, SQUARES)
        return [stack[0] for stack in stacks if stack and (not seat or stack[0].owner == seat)]

    def unit_of(self, card: Card) -> Card | None:
        """The unit of which a card is the main card, an Extend or an Option."""
        if card.zone in SQUARES:
            return self.zones[card.zone][0]
        square = card.marks["square"] if card.zone.endswith("equipment") else None
        return self.unit_on(str(square)) if square in SQUARES else None

    def is_unit(self, card: Card) -> bool:
        return card.zone in SQUARES and self.zones[card.zone][0] is card

    def extends(self, unit: Card) -> list[Card]:
        return self.zones[unit.zone][1:]

    def equipment(self, unit: Card) -> list[Card]:
        return [c for c in self.zone(unit.owner, "equipment") if c.marks["square"] == unit.zone]

    def parts(self, unit: Card) -> list[Card]:
        return self.zones[unit.zone] + self.equipment(unit)

    def namesake(self, card: Card) -> Card | None:
        """Its owner's unit on which a unique card has to stack."""
        name = self.printed[card.kind].unique
        units = self.units(card.owner) if name else ()
        return next((unit for unit in units if self.printed[unit.kind].unique == name), None)

    def marked(self, card: Card, mark: str) -> Card | None:
        """The card that a mark names, unless it has left since."""
        return self.table.cards.get(str(card.marks.get(mark)))

    def in_play(self) -> list[Card]:
        return [card for zone in IN_PLAY for card in self.zones[zone]]

    def numbered_abilities(self, card: Card) -> dict[int, "Ability"]:
        """Those that work: a buried card has only its Extend abilities, and no other has them."""
        printed = self.printed[card.kind]
        buried = card.zone in SQUARES and self.zones[card.zone][0] is not card
        return printed.as_extend if buried else printed.as_main

    def abilities(self, card: Card) -> Iterable["Ability"]:
        return self.numbered_abilities(card).values()

    def effect_of(self, card: Card) -> Resolution["GridBattle"]:
        return Resolution(self, card.owner, card.kind, self.unit_of(card) or card)

    def figure(self, card: Card, name: str) -> int:
        """力, 知, 速 or 体. Only a unit's can differ from what is printed."""
        printed: int = getattr(self.printed[card.kind], name)
        return max(0, printed + self.total(card, name)) if self.is_unit(card) else printed

    def figures(self, card: Card) -> dict[str, int]:
        return {name: self.figure(card, name) for name in FIGURES} if self.is_unit(card) else {}

    def max_hand(self, seat: Seat) -> int:
        given = sum([self.total(unit, "max_hand") for unit in self.units(seat)])
        return self.number(f"{seat}.max_hand") + given

    def write_derived(self) -> None:
        maximums = {seat: self.max_hand(seat) for seat in SEATS}
        super().write_derived()
        for seat, maximum in maximums.items():
            self.set(f"{seat}.reload_to", maximum, "hand.maximum")

    def discard(self, card: Card, why: Why, *, paid: bool = False) -> None:
        self.move(card, f"{card.owner}.discards", why, marks={"paid": True} if paid else {})

    def draw(self, seat: Seat, count: int, why: Why) -> int:
        drawn = super().draw(seat, min(count, len(self.deck(seat))), why)
        if drawn < count:
            self._continue(seat)
            drawn += super().draw(seat, count - drawn, why)
        return drawn

    def _continue(self, seat: Seat) -> None:
        everything = self.setup.options["continue"] == "all"
        cards = [c for c in self.zone(seat, "discards") if everything or "paid" in c.marks]
        for card in cards:
            self.move(card, f"{seat}.deck", "deck.continue")
        if cards:
            self.shuffle(f"{seat}.deck", "deck.continue")

    def deal_damage(self, unit: Card, amount: int, why: Why) -> None:
        if amount:
            self.mark(unit, "damage", number_on(unit, "damage") + amount, why)

    def set_off(self, card: Card, event: str) -> None:
        """The card's abilities that answer this event wait to be carried out."""
        for number, ability in self.numbered_abilities(card).items():
            if ability.event == event and ability.works(self.effect_of(card)):
                waiting = triggers.Waiting(card.owner, card.kind, number, card.handle, 0)
                triggers.set_off(self, waiting, by("ability.trigger", card))
