"""Holobeat's words for the table: lines, stacks, ena, and each card's current figures."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from adjudicator.engine.facts import Cause, Fact
from adjudicator.engine.game import Why, by
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, triggers
from rulebooks.common.modifiers import Modifier
from rulebooks.common.resolution import EffectGame, Resolution

if TYPE_CHECKING:
    from rulebooks.holobeat.card import Ability, Event, HolobeatCard  # noqa: F401

LINES: Final = (1, 2, 3, 4, 5)


def line_of(card: Card) -> int:
    """The line of a card in a stack or a waza zone, and 0 anywhere else."""
    return int(card.zone[-1]) if card.zone[-1].isdigit() else 0


def is_down(card: Card) -> bool:
    return "down" in card.marks


class Holobeat(EffectGame["HolobeatCard"]):
    CHOICE_RULE = CHOSEN_CARDS_RULE = LOOK_RULE = "effect.choose"
    EMPTY_DECK_RULE = "effect.draw"
    # Worked out from the table when it is needed, and forgotten at every fact.
    _statics: dict[Card, list[Modifier]] | None = None

    def record(self, fact: Fact) -> None:
        self._statics = None
        super().record(fact)

    @property
    def lead(self) -> Seat:
        return self.word("lead")

    @property
    def from_the_leader(self) -> tuple[Seat, Seat]:
        return self.lead, opponent(self.lead)

    @property
    def line(self) -> int:
        return self.number("line")

    def zone(self, seat: Seat, name: str) -> list[Card]:
        return self.zones[f"{seat}.{name}"]

    def stack(self, seat: Seat, line: int) -> list[Card]:
        return self.zones.get(f"{seat}.line{line}", [])

    def holobito(self, seat: Seat, line: int) -> Card | None:
        stack = self.stack(seat, line)
        return stack[0] if stack else None

    def all_holobito(self, seat: Seat) -> list[Card]:
        return [stack[0] for line in LINES if (stack := self.stack(seat, line))]

    def is_holobito(self, card: Card) -> bool:
        return self.holobito(card.owner, line_of(card)) is card

    def facing(self, card: Card) -> Card | None:
        return self.holobito(opponent(card.owner), line_of(card))

    def innermost_empty_line(self, seat: Seat) -> int | None:
        return next((line for line in LINES if not self.stack(seat, line)), None)

    def waza_zone(self, seat: Seat, line: int) -> list[Card]:
        return self.zones.get(f"{seat}.waza{line}", [])

    def waza(self, seat: Seat, line: int) -> list[Card]:
        return [card for card in self.waza_zone(seat, line) if "boost" not in card.marks]

    def unused_ena(self, seat: Seat) -> list[Card]:
        return [card for card in self.zone(seat, "ena") if "used" not in card.marks]

    def in_play(self) -> Iterator[Card]:
        """The cards whose abilities work: every holobito, and every waza in use."""
        for seat in SEATS:
            for line in LINES:
                yield from self.stack(seat, line)[:1]
                yield from self.waza(seat, line)

    def abilities(self, card: Card) -> tuple["Ability", ...]:
        silenced = "lasting" in card.marks and modifiers.lasting(card, "no_effects")
        return () if silenced else self.printed[card.kind].abilities

    def effect_of(
        self, card: Card, line: int = 0, subject: Card | None = None
    ) -> Resolution["Holobeat"]:
        return Resolution(self, card.owner, card.kind, card, line or line_of(card), subject)

    def statics(self, card: Card) -> list[Modifier]:
        if self._statics is None:
            found: dict[Card, list[Modifier]] = {}
            for source in self.in_play():
                for ability in self.abilities(source):
                    if ability.gives and ability.works(this := self.effect_of(source)):
                        cause = Cause(ability.rule, source.kind)
                        given = [Modifier(*each, cause) for each in ability.gives.amounts]
                        for target in ability.to.select(this):
                            found.setdefault(target, []).extend(given)
            self._statics = found
        return self._statics.get(card, [])

    def total(self, card: Card, name: str) -> int:
        """The sum of a modifier on a card. For a flag, nonzero means that it has it."""
        static = sum(each.amount for each in self.statics(card) if each.name == name)
        return static + modifiers.lasting(card, name)

    def cost(self, card: Card) -> int:
        return max(0, self.printed[card.kind].cost + self.total(card, "cost"))

    def power(self, card: Card) -> int:
        printed = self.printed[card.kind]
        if "boost" in card.marks:
            return printed.boost_power
        power = printed.power + self.total(card, "power")
        if self.is_holobito(card) and not self.total(card, "no_added_power"):
            power += sum(map(self.power, self.waza_zone(card.owner, line_of(card))))
        return max(0, power)

    def show_derived(self) -> None:
        current = [(card, self.statics(card), self.power(card)) for card in self.in_play()]
        for card, statics, power in current:
            if statics or "modifiers" in card.marks:
                modifiers.show(self, card, statics, "effect.static")
            self.mark(card, "power", power, "holobito.power")

    def set_off(self, card: Card, event: "Event", subject: Card | None = None) -> None:
        """The card's abilities that answer this event start to wait."""
        for index, ability in enumerate(self.abilities(card)):
            if ability.when == event and ability.works(self.effect_of(card, subject=subject)):
                effect = triggers.Waiting(card.owner, card.kind, index, card.handle, line_of(card))
                triggers.set_off(self, effect, by("effect.order", card))

    def relocate(self, stack: list[Card], line: int, why: Why) -> None:
        """Move a stack whole. Its holobito stays the same one, with its marks."""
        for card in list(stack):
            handle = card.handle
            self.move(card, f"{card.owner}.line{line}", why, marks=card.marks)
            triggers.follow(self, handle, card.handle, why)
