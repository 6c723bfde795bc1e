"""The verbs and modifiers that cards are written in."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.decisions import Decision
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, steps
from rulebooks.common.modifiers import Change
from rulebooks.grid_battle import units
from rulebooks.grid_battle.game import GridBattle
from rulebooks.grid_battle.resources import Figure
from rulebooks.grid_battle.selectors import Cards, This


class Gives(modifiers.Gives):
    power: Change = 0
    wit: Change = 0
    speed: Change = 0
    toughness: Change = 0
    discount: Figure = Field(0, description="Off the cost of setting a card in the hand.")
    move_discount: Figure = 0
    makes: Figure = Field(0, description="Resources of the unit's colour, once a turn.")
    max_hand: Figure = 0
    wins: bool = Field(False, description="Its controller meets a win condition.")
    no_move: bool = False
    no_attack: bool = False


class OnUnits(steps.OnCards[GridBattle, Cards]):
    def can_take(self, card: Card, this: This) -> bool:
        return this.game.is_unit(card)


class Damage(OnUnits):
    """Damages units, by default for the 力 of the card that says so."""

    do: Literal["damage"]
    amount: Figure | None = None

    def apply(self, this: This, cards: list[Card]) -> None:
        game, amount = this.game, self.amount
        if amount is None:
            printed = game.printed[this.kind]
            unit = this.card if printed.is_unit else None
            amount = game.figure(unit, "power") if unit else printed.power
        for card in cards:
            game.deal_damage(card, amount, this.by("effect.damage"))


class Destroy(OnUnits):
    do: Literal["destroy"]

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        for unit in cards:
            yield from units.lose(this.game, unit, this.by("effect.destroy"), destroyed=True)


class Heal(OnUnits):
    do: Literal["heal"]

    def apply(self, this: This, cards: list[Card]) -> None:
        for unit in cards:
            this.game.mark(unit, "damage", None, this.by("effect.heal"))


class Turn(OnUnits):
    """Readies or exhausts units."""

    do: Literal["ready", "exhaust"]

    def can_take(self, card: Card, this: This) -> bool:
        return this.game.is_unit(card) and ("exhausted" in card.marks) == (self.do == "ready")

    def apply(self, this: This, cards: list[Card]) -> None:
        for unit in cards:
            this.game.mark(unit, "exhausted", self.do == "exhaust", this.by(f"effect.{self.do}"))


class Modify(OnUnits):
    """Gives units modifiers until the turn ends."""

    do: Literal["modify"]
    gives: Gives

    def apply(self, this: This, cards: list[Card]) -> None:
        for unit in cards:
            modifiers.grant(this.game, unit, self.gives, "turn", this.by("effect.modify"))


class Shift(OnUnits):
    """Puts each unit on an empty square beside it, which you choose."""

    do: Literal["shift"]

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        game = this.game
        for unit in cards:
            if (slot := units.destinations(game, unit)).candidates:
                offers = [game.option("place", slots=[slot])]
                move = yield Decision(this.you, "shift", "effect.shift", offers, unit.kind)
                units.relocate(game, unit, move.one("square"), this.by("effect.shift"))


class Send(steps.OnCards[GridBattle, Cards]):
    """Sends cards, or whole units, to a zone of their owner's."""

    do: Literal["move"]
    to: Literal["hand", "discards", "removed"]

    def can_take(self, card: Card, this: This) -> bool:
        return card.zone != "chain"

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        game, why = this.game, this.by("effect.move")
        for card in cards:
            if not game.is_unit(card):
                game.move(card, f"{card.owner}.{self.to}", why)
            elif self.to == "discards":
                yield from units.lose(game, card, why)
            else:
                units.take_off(game, card, self.to, why)


class Counter(steps.OnCards[GridBattle, Cards]):
    """Takes cards and abilities off the chain, unresolved."""

    do: Literal["counter"]

    def can_take(self, card: Card, this: This) -> bool:
        return card.zone == "chain"

    def apply(self, this: This, cards: list[Card]) -> None:
        for item in cards:
            if item.marks["action"] in ("set", "extend"):
                this.game.discard(item, this.by("effect.counter"))
            else:
                this.game.vanish(item, this.by("effect.counter"))


class RaiseMaxHand(steps.Step[GridBattle, Cards]):
    """Raises your maximum hand for the rest of the match."""

    do: Literal["raise_max_hand"]
    amount: Figure = 1

    def act(self, this: This) -> bool:
        game, key = this.game, f"{this.you}.max_hand"
        game.set(key, game.number(key) + self.amount, this.by("effect.max_hand"))
        return self.amount > 0


class Draw(steps.Draw[GridBattle, Cards]):
    """A player draws, with a continue if the deck runs out."""


Step: TypeAlias = Annotated[
    Damage | Destroy | Heal | Turn | Modify | Shift | Send | Counter | RaiseMaxHand | Draw,
    Field(discriminator="do"),
]
