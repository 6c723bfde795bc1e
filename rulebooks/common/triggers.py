"""Triggered abilities: an event sets them off, and they wait their turn as data on the table."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from adjudicator.sdk import Handle, Seat, Why, Zone, by, offer
from rulebooks.common.abilities import Ability
from rulebooks.common.modifiers import MC, ModifierTable


class Waiting(NamedTuple):
    seat: Seat
    # The id of the card's face, and the ability's number among those printed there.
    source: str
    ability: int
    handle: Handle
    spot: int


class TriggerTable(ModifierTable[MC]):
    TRIGGER_RULE: ClassVar = "ability.trigger"

    waiting_effects: tuple[Waiting, ...]

    def numbered_abilities(self, card: MC) -> Iterable[tuple[int, Ability[Any, Any]]]:
        return enumerate(self.abilities(card))

    def set_off(self, card: MC, event: str, subject: MC | None = None) -> None:
        """The card's abilities that answer this event start to wait."""
        for number, ability in self.numbered_abilities(card):
            if ability.event == event:
                this = self.effect_of(card)
                this.subject = subject
                if self.works(ability, this):
                    self.trigger(card, number, ability)

    def trigger(self, card: MC, number: int, ability: Any) -> None:
        """A game overrides it to limit a trigger, or to cite another rule."""
        self.add_waiting(card, number, by(self.TRIGGER_RULE, card))

    def add_waiting(self, card: MC, number: int, why: Why) -> None:
        this = self.effect_of(card)
        with self.because(why):
            self.waiting_effects += (
                Waiting(this.you, card.face.id, number, card.handle, this.spot),
            )

    def move_as_it_is(self, card: MC, to: Zone[MC], why: Why) -> Handle:
        """Move a card that stays the same card, with its marks. Gives the handle that it had."""
        old = card.handle
        self.move(card, to, why, marks=card.marks)
        return old

    def follow(self, old: Handle, card: MC, why: Why) -> None:
        """Keep waiting effects attached to such a card."""
        with self.because(why):
            self.waiting_effects = tuple(
                each._replace(handle=card.handle) if each.handle == old else each
                for each in self.waiting_effects
            )

    async def take_waiting(
        self, first: Seat, rule: str, kind: str = "resolve", *, skipping: int = 0
    ) -> Waiting:
        """One of the first seat's effects while it has any. A seat with several picks one.

        The oldest so many are left waiting, if `skipping` says so.
        """
        effects = list(self.waiting_effects[skipping:])
        own = [effect for effect in effects if effect.seat == first] or effects
        chosen = own[0]
        if len(own) > 1:
            offers = [offer(kind, card=self.pool[e.source], effect=n) for n, e in enumerate(own, 1)]
            move = await self.ask(chosen.seat, offers, rule, prompt="order_effects")
            chosen = own[move["effect"] - 1]
        effects.remove(chosen)
        with self.because(rule):
            self.waiting_effects = (*self.waiting_effects[:skipping], *effects)
        return chosen
