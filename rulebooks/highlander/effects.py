"""The steps that a Highlander card's effect is made of. `do` names each one in cards.yaml."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.decisions import Decision, Slot
from adjudicator.engine.definitions import Model
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import Seat, only, opponent
from adjudicator.engine.table import Card
from rulebooks.highlander.game import Highlander, player_of

Who: TypeAlias = Literal["you", "opponent"]
Count: TypeAlias = Annotated[int, Field(ge=0, le=1000, strict=True)]


@dataclass
class Resolution:
    """One card, resolving."""

    game: Highlander
    card: Card
    cards_removed: int = 0

    def seat(self, who: Who = "you") -> Seat:
        return player_of(self.card) if who == "you" else opponent(player_of(self.card))

    def choose(self, cards: list[Card], minimum: int, maximum: int) -> Asking[list[Card]]:
        if not cards:
            return []
        # By handle: the order of an opponent's hand is not the chooser's to know.
        handles = sorted((card.handle for card in cards), key=lambda handle: (len(handle), handle))
        slot = Slot("cards", handles, minimum, maximum, "choice.cards")
        offers = [self.game.option("choose", slots=[slot])]
        move = yield Decision(self.seat(), "choice", "choice.at_resolution", offers, self.card.kind)
        return self.game.cards(move.all("cards"))


class Damage(Model):
    do: Literal["damage"]
    amount: Count

    def run(self, this: Resolution) -> None:
        this.game.change_life(this.seat("opponent"), -self.amount, "effect.damage", this.card)


class Gain(Model):
    do: Literal["gain"]
    amount: Count

    def run(self, this: Resolution) -> None:
        this.game.change_life(this.seat(), self.amount, "effect.gain", this.card)


class Reduce(Model):
    do: Literal["reduce"]
    who: Who
    amount: Count | Literal["target_damage", "cards_removed"]

    def run(self, this: Resolution) -> None:
        game = this.game
        if self.amount == "target_damage":
            steps = game.printed[game.target_of(this.card).kind].effect
            amount = sum(step.amount for step in steps if isinstance(step, Damage))
        elif self.amount == "cards_removed":
            amount = this.cards_removed
        else:
            amount = self.amount
        game.change_life(this.seat(self.who), -amount, "effect.reduce", this.card)


class Draw(Model):
    do: Literal["draw"]
    who: Who = "you"
    count: Count = 1

    def run(self, this: Resolution) -> None:
        this.game.draw(this.seat(self.who), self.count, by("effect.draw", this.card))


class Negate(Model):
    do: Literal["negate"]

    def run(self, this: Resolution) -> None:
        target = this.game.target_of(this.card)
        this.game.mark(target, "negated", True, by("effect.negate", this.card))


class Change(Model):
    do: Literal["change"]
    loss: Count

    def run(self, this: Resolution) -> None:
        target = this.game.target_of(this.card)
        this.game.mark(target, "changed", self.loss, by("effect.change", this.card))


class Remove(Model):
    do: Literal["remove"]
    who: Who = "you"
    choose: Literal["one", "any", "all"]

    def run(self, this: Resolution) -> Asking[None]:
        game, look = this.game, by("effect.look", this.card)
        hand = game.hand(this.seat(self.who))
        chosen = list(hand)
        if self.choose != "all":
            game.reveal(hand, look, to=only(this.seat()))
            bounds = (1, 1) if self.choose == "one" else (0, len(hand))
            chosen = yield from this.choose(hand, *bounds)
        for card in chosen:
            game.move(card, "removed", by("effect.remove", this.card))
        this.cards_removed += len(chosen)
        game.conceal(hand, look)


class Bury(Model):
    do: Literal["bury"]

    def run(self, this: Resolution) -> Asking[None]:
        for card in (yield from this.choose(this.game.hand(this.seat()), 1, 1)):
            this.game.move(card, "deck", by("effect.bury", this.card))


class Revive(Model):
    do: Literal["revive"]

    def run(self, this: Resolution) -> Asking[None]:
        for card in (yield from this.choose(this.game.zones["removed"], 1, 1)):
            this.game.move(card, f"{this.seat()}.hand", by("effect.revive", this.card))


Step: TypeAlias = Annotated[
    Damage | Gain | Reduce | Draw | Negate | Change | Remove | Bury | Revive,
    Field(discriminator="do"),
]
