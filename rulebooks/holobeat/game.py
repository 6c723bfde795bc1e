"""Holobeat's words for the table: lines, stacks, ena, and each card's current figures."""

from typing import TYPE_CHECKING, Final

from adjudicator.engine.game import Why, by
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, triggers
from rulebooks.common.resolution import Resolution
from rulebooks.common.statics import ModifierGame

if TYPE_CHECKING:
    from rulebooks.holobeat.card import Ability, Event, HolobeatCard  # noqa: F401

LINES: Final = (1, 2, 3, 4, 5)
# For each seat, the zones of each line: its stack and its waza zone.
_ZONES_OF: Final = {s: [(f"{s}.line{n}", f"{s}.waza{n}") for n in LINES] for s in SEATS}
_LINE_OF: Final = {
    f"{seat}.{name}{line}": line for seat in SEATS for name in ("line", "waza") for line in LINES
}


def line_of(card: Card) -> int:
    """The line of a card in a stack or a waza zone, and 0 anywhere else."""
    return _LINE_OF.get(card.zone, 0)


def is_down(card: Card) -> bool:
    return "down" in card.marks


class Holobeat(ModifierGame["HolobeatCard"]):
    CHOICE_RULE = CHOSEN_CARDS_RULE = LOOK_RULE = "effect.choose"
    EMPTY_DECK_RULE = "effect.draw"
    FIGURES_RULE = "holobito.power"
    BOOKKEEPING = ModifierGame.BOOKKEEPING | {"turn", "line", "next_lead", "battling"}

    @property
    def lead(self) -> Seat:
        return self.word("lead")

    @property
    def from_the_leader(self) -> tuple[Seat, Seat]:
        return self.lead, opponent(self.lead)

    @property
    def line(self) -> int:
        return self.number("line")

    def stack(self, seat: Seat, line: int) -> list[Card]:
        return self.zones.get(f"{seat}.line{line}", [])

    def holobito(self, seat: Seat, line: int) -> Card | None:
        stack = self.stack(seat, line)
        return stack[0] if stack else None

    def all_holobito(self, seat: Seat) -> list[Card]:
        return [stack[0] for zone, _ in _ZONES_OF[seat] if (stack := self.zones[zone])]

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

    def in_play(self) -> list[Card]:
        """The cards whose abilities work: every holobito, and every waza in use."""
        cards = []
        for seat in SEATS:
            for stack, waza_zone in _ZONES_OF[seat]:
                cards += self.zones[stack][:1]
                if used := self.zones[waza_zone]:
                    cards += [card for card in used if "boost" not in card.marks]
        return cards

    def abilities(self, card: Card) -> tuple["Ability", ...]:
        silenced = "lasting" in card.marks and modifiers.lasting(card, "no_effects")
        return () if silenced else self.printed[card.kind].abilities

    def effect_of(
        self, card: Card, line: int = 0, subject: Card | None = None
    ) -> Resolution["Holobeat"]:
        return Resolution(self, card.owner, card.kind, card, line or line_of(card), subject)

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

    def figures(self, card: Card) -> dict[str, int]:
        return {"power": self.power(card)}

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
