"""The verbs of Holobeat's effects."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.facts import Marks
from adjudicator.engine.game import TOP
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, steps
from rulebooks.common.modifiers import Change
from rulebooks.common.selectors import Count
from rulebooks.holobeat import damage, playing
from rulebooks.holobeat.game import Holobeat, is_down, line_of
from rulebooks.holobeat.selectors import Cards, This

RULE = "effect.resolve"
# Each destination's zone, place there, and marks.
DESTINATIONS: dict[str, tuple[str, int | None, Marks]] = {
    "hand": ("hand", None, {}),
    "graveyard": ("graveyard", None, {}),
    "looking": ("looking", None, {}),
    "deck_top": ("deck", TOP, {}),
    "deck_bottom": ("deck", None, {}),
    "used_ena": ("ena", None, {"used": True}),
    "unused_ena": ("ena", None, {}),
    "down_heart": ("hearts", TOP, {"down": True}),
}


class Gives(modifiers.Gives):
    power: Change = 0
    cost: Change = 0
    damage: Change = Field(0, description="Added to the damage that a win deals to the player.")
    barrier: Count = 0
    double_damage: bool = False
    indestructible: bool = False
    unhurt_by_loss: bool = False
    ena_when_destroyed: bool = False
    no_base: bool = False
    no_waza: bool = False
    no_boost: bool = False
    no_added_power: bool = Field(False, description="Waza and boosts add no power to it.")


class Lasting(Gives):
    no_effects: bool = False


class Draw(steps.Draw[Holobeat, Cards]):
    """A player draws."""


class OnCards(steps.OnCards[Holobeat, Cards]):
    pass


class OnHolobito(OnCards):
    def can_take(self, card: Card, this: This) -> bool:
        return this.game.is_holobito(card)


class Move(OnCards):
    """Cards go to their owner's zone. The top card of a stack goes alone."""

    do: Literal["move"]
    to: Literal[
        "hand", "graveyard", "looking", "deck_top", "deck_bottom",
        "used_ena", "unused_ena", "down_heart",
    ]  # fmt: skip
    shown: bool = False

    def apply(self, this: This, cards: list[Card]) -> None:
        zone, index, marks = DESTINATIONS[self.to]
        if self.shown:
            this.game.reveal(cards, this.by(RULE))
        for card in reversed(cards) if index == TOP else cards:
            damage.move_alone(this.game, card, f"{card.owner}.{zone}", this.by(RULE), index, marks)


class Show(OnCards):
    """Cards are shown to the opponent, and stay where they are."""

    do: Literal["show"]

    def apply(self, this: This, cards: list[Card]) -> None:
        this.game.reveal(cards, this.by(RULE))
        this.game.conceal(cards, this.by(RULE))


class Turn(OnCards):
    """Holobito or hearts recover or become down; ena become unused or used."""

    do: Literal["recover", "down", "refresh", "spend"]

    def can_take(self, card: Card, this: This) -> bool:
        if self.do in ("refresh", "spend"):
            return card.zone.endswith("ena")
        return this.game.is_holobito(card) or card.zone.endswith("hearts")

    def apply(self, this: This, cards: list[Card]) -> None:
        game = this.game
        for card in cards:
            if self.do in ("refresh", "spend"):
                game.mark(card, "used", self.do == "spend", this.by(RULE))
                continue
            if game.is_holobito(card) and is_down(card) == (self.do == "down"):
                game.announce("unchanged", this.by("effect.no_change"), card=card)
            if self.do == "down" and game.is_holobito(card):
                damage.down(game, card, this.by(RULE))
            else:
                game.mark(card, "down", self.do == "down", this.by(RULE))


class Harm(OnHolobito):
    """Holobito take 1 damage, or are destroyed."""

    do: Literal["damage", "destroy"]

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            if self.do == "damage":
                damage.damage_holobito(this.game, card, this.kind)
            else:
                damage.destroy(this.game, card, this.by(RULE))


class DamagePlayer(steps.Step[Holobeat, Cards]):
    """The opposing player takes damage."""

    do: Literal["damage_player"]
    amount: Count = 1
    can_finish: bool = True

    def act(self, this: This) -> bool:
        seat, cause = this.seat("opponent"), this.by(RULE)
        damage.damage_player(this.game, seat, self.amount, cause, can_finish=self.can_finish)
        return self.amount > 0


class Modify(OnHolobito):
    """Holobito get modifiers for the rest of the round."""

    do: Literal["modify"]
    gives: Lasting

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            modifiers.grant(this.game, card, self.gives, "round", this.by(RULE))


class Summon(OnCards):
    """Holobito cards enter the innermost empty line, for free."""

    do: Literal["summon"]

    def can_take(self, card: Card, this: This) -> bool:
        is_spare = this.game.printed[card.kind].kind == "holobito" and not line_of(card)
        return is_spare and not playing.why_not_summon(this.game, card)

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            if self.can_take(card, this):
                playing.summon(this.game, card, this.by("cost.free"))


class UseWaza(OnCards):
    """The holobito in the effect's line, or in the next, uses waza for free."""

    do: Literal["use"]
    next_line: bool = False

    def can_take(self, card: Card, this: This) -> bool:
        game, user = this.game, self._user(card, this)
        in_time = game.word("step") == "battle" and user and line_of(user) >= game.line
        is_waza = game.printed[card.kind].kind == "waza"
        return bool(user and in_time and is_waza and not playing.why_not_use(game, card, user))

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            if (user := self._user(card, this)) and self.can_take(card, this):
                playing.use_waza(this.game, card, user, this.by("cost.free"))

    def _user(self, waza: Card, this: This) -> Card | None:
        return this.game.holobito(waza.owner, this.spot + self.next_line)


class Tuck(OnCards):
    """Holobito cards go to the very bottom of a stack that their player chooses."""

    do: Literal["tuck"]

    def can_take(self, card: Card, this: This) -> bool:
        is_spare = this.game.printed[card.kind].kind == "holobito" and not line_of(card)
        return is_spare and bool(this.game.all_holobito(card.owner))

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        for card in cards:
            [host] = yield from this.choose(card.owner, this.game.all_holobito(card.owner), 1, 1)
            this.game.move(card, host.zone, this.by(RULE))


class Trade(OnHolobito):
    """A holobito trades lines with its owner's holobito in the effect's line."""

    do: Literal["trade"]

    def can_take(self, card: Card, this: This) -> bool:
        partner = this.game.holobito(card.owner, this.spot)
        return super().can_take(card, this) and partner not in (None, card)

    def apply(self, this: This, cards: list[Card]) -> None:
        game, card = this.game, cards[0]
        line, stack = line_of(card), list(game.zones[card.zone])
        game.relocate(game.stack(card.owner, this.spot), line, this.by(RULE))
        game.relocate(stack, this.spot, this.by(RULE))


class Confront(OnHolobito):
    """This holobito moves into the empty line in front of an opposing one."""

    do: Literal["confront"]

    def can_take(self, card: Card, this: This) -> bool:
        game = this.game
        can_move = this.card is not None and game.is_holobito(this.card)
        return can_move and game.is_holobito(card) and not game.stack(this.you, line_of(card))

    def apply(self, this: This, cards: list[Card]) -> None:
        line = line_of(cards[0])
        this.game.relocate(this.game.stack(this.you, this.spot), line, this.by(RULE))
        this.spot = line


Step: TypeAlias = Annotated[
    Draw
    | Move
    | Show
    | Turn
    | Harm
    | DamagePlayer
    | Modify
    | Summon
    | UseWaza
    | Tuck
    | Trade
    | Confront,
    Field(discriminator="do"),
]
