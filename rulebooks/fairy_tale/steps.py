"""The verbs of the game's effects."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, steps
from rulebooks.common.modifiers import Change
from rulebooks.common.resolution import Who
from rulebooks.common.selectors import Count
from rulebooks.fairy_tale.game import FairyTale, is_entity
from rulebooks.fairy_tale.selectors import Cards, This

RULE = "effect.resolve"
Few: TypeAlias = Annotated[int, Field(ge=1, le=20, strict=True)]


class Gives(modifiers.Gives):
    power: Change = 0
    toughness: Change = 0
    guard: bool = Field(False, description="警護")
    haste: bool = Field(False, description="速攻")
    no_attack: bool = False
    no_block: bool = False
    deals_no_damage: bool = False


class Plain(steps.Step[FairyTale, Cards]):
    pass


class OnCards(steps.OnCards[FairyTale, Cards]):
    pass


class Draw(Plain):
    """A player draws, and loses if the deck is too short."""

    do: Literal["draw"]
    who: Who = "you"
    count: Few = 1
    up_to: bool = False

    def act(self, this: This) -> Asking[bool]:
        seat, count = this.seat(self.who), self.count
        if self.up_to:
            count = yield from this.game.ask_how_many(seat, range(count + 1), "effect.choose")
        return this.game.draw(seat, count, this.by("effect.draw")) > 0


class Life(Plain):
    """A player gains life, or loses it, which is not damage."""

    do: Literal["gain", "lose"]
    who: Who = "you"
    amount: Count

    def act(self, this: This) -> bool:
        change = self.amount if self.do == "gain" else -self.amount
        this.game.change_life(this.seat(self.who), change, this.by(RULE))
        return change != 0


class DamagePlayer(Plain):
    """This card deals damage to a player."""

    do: Literal["damage_player"]
    who: Who = "opponent"
    amount: Count

    def act(self, this: This) -> bool:
        return this.game.deal_damage(this, this.seat(self.who), self.amount, this.by(RULE))


class Damage(OnCards):
    """This card deals damage to units."""

    do: Literal["damage"]
    amount: Count

    def can_take(self, card: Card, this: This) -> bool:
        return this.game.is_unit(card)

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            this.game.deal_damage(this, card, self.amount, this.by(RULE))


class Destroy(OnCards):
    """Entities are destroyed."""

    do: Literal["destroy"]

    def can_take(self, card: Card, this: This) -> bool:
        return is_entity(card)

    def apply(self, this: This, cards: list[Card]) -> None:
        this.game.destroy(cards, this.by(RULE))


class Move(OnCards):
    """Cards go to their owner's zone. A source sent to the graveyard never resolves."""

    do: Literal["move"]
    to: Literal[
        "hand", "graveyard", "deck_bottom", "field", "factor", "active_factor", "asleep_factor"
    ]

    def can_take(self, card: Card, this: This) -> bool:
        type = this.game.printed[card.kind].type
        if self.to == "field":
            return type in ("unit", "relic", "order") and not is_entity(card)
        return type not in ("exceed", "world")

    def apply(self, this: This, cards: list[Card]) -> None:
        game, why, entered = this.game, this.by(RULE), []
        for card in cards:
            if self.to.endswith("factor"):
                asleep = None if self.to == "factor" else self.to == "asleep_factor"
                game.make_factor(card, why, asleep=asleep)
            elif self.to != "field":
                game.send(card, self.to.removesuffix("_bottom"), why)
            elif game.has_legend(card.owner, card.kind):
                game.announce("already_there", "play.second_legend", card=card)
            else:
                game.move(card, f"{card.owner}.field", why)
                entered.append(card)
        # Only now, so that those that come together see each other enter.
        for card in entered:
            game.has_entered(card)


class SleepOrWake(OnCards):
    """Entities or Factors go to sleep, or wake."""

    do: Literal["sleep", "wake"]

    def can_take(self, card: Card, this: This) -> bool:
        return is_entity(card) or card.zone.endswith("factors")

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            this.game.mark(card, "asleep", self.do == "sleep", this.by(RULE))


class Modify(OnCards):
    """Entities or sources get modifiers for this turn."""

    do: Literal["modify"]
    gives: Gives

    def can_take(self, card: Card, this: This) -> bool:
        return is_entity(card) or card.zone == "stack"

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            modifiers.grant(this.game, card, self.gives, "turn", this.by(RULE))


class Token(Plain):
    """Tokens enter this card's player's field."""

    do: Literal["token"]
    card: str = Field(description="The id of a card that has `token: true`.")
    count: Few = 1

    def act(self, this: This) -> bool:
        game, field, tokens = this.game, f"{this.you}.field", []
        for _ in range(self.count):
            if game.has_legend(this.you, self.card):
                game.announce("already_there", "play.second_legend", kind=self.card)
                break
            tokens.append(game.create(self.card, field, this.by(RULE), owner=this.you))
        for token in tokens:
            game.has_entered(token)
        return bool(tokens)


class Liberation(Plain):
    """This card's player may liberate once more."""

    do: Literal["liberation"]

    def act(self, this: This) -> bool:
        key = f"{this.you}.liberations"
        this.game.set(key, this.game.number(key) + 1, this.by("liberation.once"))
        return True


Step: TypeAlias = Annotated[
    Draw
    | Life
    | DamagePlayer
    | Damage
    | Destroy
    | Move
    | SleepOrWake
    | Modify
    | Token
    | Liberation,
    Field(discriminator="do"),
]
