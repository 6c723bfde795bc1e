"""The game's words for the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Final, Literal, TypeAlias

from adjudicator.sdk import Game, Offer, PerSeat, Pick, Refusal, Seat, Text, Why, Zone, offer
from rulebooks.common.offers import refusal
from rulebooks.common.table import Resolution
from rulebooks.grid_battle.board import SQUARES, distance
from rulebooks.grid_battle.card import Ability, Face
from rulebooks.grid_battle.resources import COLOURS
from rulebooks.grid_battle.state import Card, State
from rulebooks.grid_battle.vocabulary import Cards

ONCE_A_TURN: Final = ("moved", "attacked", "made", "used")
RESOURCES: Final = frozenset(f"{seat}.{colour}" for seat in "ab" for colour in COLOURS)
NOT_IN_HAND = Text("That card is not in your hand.", "そのカードは手札にありません。")
NO_RESOURCE = refusal(
    "cost.resource", "That card gives no resource.", "そのカードはリソースになりません。"
)
NO_SUCH_DISCARD = offer("discard", Refusal("cost.resource", NOT_IN_HAND))

This: TypeAlias = Resolution["Table", Card, Face]


class Table(State):
    EMPTY_DECK_RULE = "deck.empty"
    FIGURES_RULE = "unit.figures"
    BOOKKEEPING = State.BOOKKEEPING | {"turn", "turn_number", "damage", *ONCE_A_TURN, *RESOURCES}

    _units: list[Card] | None = None

    @cached_property
    def squares(self) -> dict[str, Zone[Card]]:
        return {square: getattr(self, square) for square in SQUARES}

    def unit_on(self, square: str) -> Card | None:
        stack = self.squares[square]
        return stack[0] if stack else None

    def on_change(self, id: str | None) -> None:
        if id is None and self._units is not None:
            self._units = None
        State.on_change(self, id)

    def units(self, seat: Seat | None = None) -> list[Card]:
        if (units := self._units) is None:
            units = self._units = [stack[0] for stack in self.squares.values() if stack]
        return [unit for unit in units if unit.owner == seat] if seat else units[:]

    def unit_of(self, card: Card | None) -> Card | None:
        """The unit of which a card is the main card, an Extend or an Option."""
        if card and card.is_on_the_board:
            return self.unit_on(card.zone.id)
        return (
            self.unit_on(card.square)
            if card and card.zone.id == "equipment" and card.square
            else None
        )

    def options_of(self, unit: Card) -> list[Card]:
        return [card for card in self.equipment[unit.owner] if card.square == unit.zone.id]

    def parts(self, unit: Card) -> list[Card]:
        return unit.zone[:] + self.options_of(unit)

    def namesake(self, card: Card) -> Card | None:
        """Its owner's unit on which a unique card has to stack."""
        units = self.units(card.owner) if card.face.unique else ()
        return next((unit for unit in units if unit.face.unique == card.face.unique), None)

    def in_play(self) -> list[Card]:
        zones = (*self.squares.values(), *self.equipment.values())
        return [card for cards in filter(None, zones) for card in cards[:]]

    def _working(self, card: Card) -> dict[int, Ability]:
        """A buried card has only its Extend abilities, and no other has them."""
        buried = card.is_on_the_board and card.zone[0] is not card
        return card.face.as_extend if buried else card.face.as_main

    def numbered_abilities(self, card: Card) -> Iterable[tuple[int, Ability]]:
        return self._working(card).items()

    def abilities(self, card: Card) -> Iterable[Ability]:
        return self._working(card).values()

    def effect_of(self, card: Card) -> This:
        return Resolution(self, card.owner, card.face, self.unit_of(card) or card)

    def cards_in(self, place: str, seat: Seat, this: This) -> Sequence[Card]:
        match place:
            case "board":
                return self.units(seat)
            case "chain":
                return [item for item in self.chain if item.owner == seat and item is not this.card]
        return super().cards_in(place, seat, this)

    def trait(self, name: str, card: Card, this: This) -> object:
        match name:
            case "epithet":
                return [each.face.epithet for each in (card.zone if card.is_unit else [card])]
            case "extends":
                return len(card.extends) if card.is_unit else 0
            case "square":
                return (card.zone.id,)
            case "adjacent":
                own = this.card
                on_board = own and own.is_unit and card.is_unit
                return own and on_board and distance(own.zone.id, card.zone.id) == 1
            case _ if name in Cards.FIGURES:
                # An ability on the chain has its source's 知 and 速, not those printed on its card.
                declared = card.zone is self.chain and name in card.marks
                return card.marks[name] if declared else self.figure(card, name)
        return super().trait(name, card, this)

    def figure(self, card: Card, name: str) -> int:
        """力, 知, 速 or 体. Only a unit's can differ from what is printed."""
        printed = card.face.figures[name]
        return max(0, printed + self.total(card, name)) if card.is_unit else printed

    def figures(self, card: Card) -> dict[str, int]:
        if not card.is_unit:
            return {}
        if not self.is_modified(card):
            return card.face.figures
        return {name: self.figure(card, name) for name in Cards.FIGURES}

    def hand_limit(self, seat: Seat) -> int:
        return self.max_hand[seat] + sum([self.total(u, "max_hand") for u in self.units(seat)])

    def write_derived(self) -> None:
        limits = {seat: self.hand_limit(seat) for seat in self.seats}
        super().write_derived()
        with self.because("hand.maximum"):
            for seat, limit in limits.items():
                self.reload_to[seat] = limit

    def begin_phase(self, phase: Literal["start", "play", "end"]) -> None:
        """Resources last until their phase ends."""
        if not self.is_set("phase") or self.phase != phase:
            for seat in self.seats:
                self.keep(seat, {}, "cost.unspent")
        self.phase = phase

    @cached_property
    def _resources(self) -> dict[str, PerSeat[int]]:
        return {colour: getattr(self, colour) for colour in COLOURS}

    def unspent(self, seat: Seat) -> Counter[str]:
        return Counter({c: n for c, held in self._resources.items() if (n := held[seat]) > 0})

    def keep(self, seat: Seat, resources: Mapping[str, int], why: Why) -> None:
        """These become all of the seat's unspent resources."""
        with self.because(why):
            for colour, held in self._resources.items():
                if count := resources.get(colour):
                    held[seat] = count
                else:
                    del held[seat]

    def keep_surplus(self, seat: Seat, resources: Counter[str]) -> None:
        self.keep(seat, resources, "cost.surplus")

    def discard_offers(self, seat: Seat) -> Iterator[Offer]:
        yield NO_SUCH_DISCARD
        for card in self.hand[seat]:
            points, colours = card.face.resource, card.face.resource_colours
            if not points:
                yield offer("discard", card, NO_RESOURCE)
            elif len(colours) > 1:
                pick = Pick("colours", colours, points, rule="cost.colour", repeats=True)
                pick.automatic, pick.default = True, [colours[0]] * points
                yield offer("discard", card, pick)
            else:
                yield offer("discard", card)

    def reorder_offers(self, unit: Card) -> Iterator[Offer]:
        """To give up one Extend, and then make another the main card."""
        for main in unit.extends:
            others = [each for each in unit.extends if each is not main]
            yield offer("reorder", main, Pick("cards", others))

    def discard(self, card: Card, why: Why, *, paid: bool = False) -> None:
        self.move(card, self.discards[card.owner], why, marks={"paid": paid})

    def draw(self, seat: Seat, count: int, why: Why = "") -> int:
        drawn = super().draw(seat, min(count, len(self.deck[seat])), why)
        if drawn < count:
            self._continue(seat)
            drawn += super().draw(seat, count - drawn, why)
        return drawn

    def _continue(self, seat: Seat) -> None:
        cards = [card for card in self.discards[seat] if self.reshuffled == "all" or card.paid]
        for card in cards:
            self.move(card, self.deck[seat], "deck.continue")
        if cards:
            self.shuffle(self.deck[seat], "deck.continue")

    def deal_damage(self, unit: Card, amount: int, why: Why) -> None:
        if amount:
            with self.because(why):
                unit.damage += amount


game = Game("grid_battle", Table, revision=2)
