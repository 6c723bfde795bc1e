"""Holobeat's words for the table: lines, stacks, ena, and each card's current figures."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TypeAlias

from adjudicator.sdk import Game, Handle, Seat, Why, Zone
from rulebooks.common.table import Resolution, opponent
from rulebooks.holobeat.card import Ability, Face
from rulebooks.holobeat.state import LINES, Card, State

This: TypeAlias = Resolution["Table", Card, Face]


class Table(State):
    EMPTY_DECK_RULE = "effect.draw"
    FIGURES_RULE = "holobito.power"
    TRIGGER_RULE = "effect.order"
    BOOKKEEPING = State.BOOKKEEPING | {"turn", "line", "next_lead", "battling"}

    @property
    def from_the_leader(self) -> tuple[Seat, Seat]:
        return self.lead, opponent(self.lead)

    @cached_property
    def _lines(self) -> dict[Seat, list[tuple[Zone[Card], Zone[Card]]]]:
        """For each seat, the zones of each line: its stack and its waza zone."""
        return {
            seat: [(self.zone(seat, f"line{n}"), self.zone(seat, f"waza{n}")) for n in LINES]
            for seat in self.seats
        }

    def stack(self, seat: Seat, line: int) -> list[Card]:
        return self._lines[seat][line - 1][0][:] if line in LINES else []

    def waza_zone(self, seat: Seat, line: int) -> list[Card]:
        return self._lines[seat][line - 1][1][:] if line in LINES else []

    def waza(self, seat: Seat, line: int) -> list[Card]:
        return [card for card in self.waza_zone(seat, line) if not card.boost]

    def used_by(self, holobito: Card) -> list[Card]:
        """The waza and boosts that this holobito used itself."""
        cards = self.waza_zone(holobito.owner, holobito.line)
        return [card for card in cards if card.left_over is None]

    def leave_line(self, holobito: Card) -> None:
        """It is about to be covered or moved. A successor gets only the power of what it used."""
        powers = {card: self.power(card) for card in self.used_by(holobito)}
        with self.because("battle.successor"):
            for card, power in powers.items():
                card.left_over = power

    def was_compared(self, holobito: Card, compared: Collection[Handle]) -> bool:
        """Whether it is the holobito that won or lost, and not one that has taken its place."""
        return holobito.handle in compared

    def has_effects_after(self, count: int) -> bool:
        """Whether more effects wait than this many."""
        return len(self.waiting_effects) > count

    def end_battle(self, seat: Seat) -> None:
        for card in self.waza_zone(seat, self.line):
            self.move(card, self.graveyard[seat])

    def holobito(self, seat: Seat, line: int) -> Card | None:
        stack = self._lines[seat][line - 1][0] if line in LINES else None
        return stack[0] if stack else None

    def all_holobito(self, seat: Seat) -> list[Card]:
        return [stack[0] for stack, _ in self._lines[seat] if stack]

    def facing(self, card: Card) -> Card | None:
        return self.holobito(opponent(card.owner), card.line)

    def innermost_empty_line(self, seat: Seat) -> int | None:
        for line, (stack, _) in enumerate(self._lines[seat], LINES[0]):
            if not stack:
                return line
        return None

    def unused_ena(self, seat: Seat) -> list[Card]:
        return [card for card in self.ena[seat] if not card.used]

    def in_play(self) -> list[Card]:
        """The cards whose abilities work: every holobito, and every waza in use."""
        cards = []
        for lines in self._lines.values():
            for stack, waza_zone in lines:
                if stack:
                    cards.append(stack[0])
                if waza_zone:
                    cards += [card for card in waza_zone if not card.boost]
        return cards

    def abilities(self, card: Card) -> tuple[Ability, ...]:
        return () if card.lasting and card.granted("no_effects") else card.face.abilities

    def effect_of(self, card: Card, line: int = 0) -> This:
        return Resolution(self, card.owner, card.face, card, line or card.line)

    def works(self, ability: Ability, this: This) -> bool:
        if this.card and this.card.left_over is not None and ability.when != "battle_end":
            return False
        for colour, needed in ability.ena_yomi.items():
            if sum([colour in card.face.colours for card in self.ena[this.you]]) < needed:
                return False
        if ability.resonance:
            user = self.holobito(this.you, this.spot)
            if not (user and any(ability.resonance in tribe for tribe in user.face.tribes)):
                return False
        return this.holds(ability.condition)

    def cards_in(self, place: str, seat: Seat, this: This) -> Sequence[Card]:
        match place:
            case "user" | "facing":
                return self.stack(seat if place == "user" else opponent(seat), this.spot)[:1]
            case "lines":
                return self.all_holobito(seat)
            case "under":
                return [card for line in LINES for card in self.stack(seat, line)[1:]]
            case "waza":
                return self.waza(seat, this.spot)
        return super().cards_in(place, seat, this)

    def trait(self, name: str, card: Card, this: This) -> object:
        seat, line = card.owner, card.line
        match name:
            case "tribe":
                return "/".join(card.face.tribes)
            case "cost":
                return self.cost(card)
            case "power":
                return self.power(card)
            case "line":
                return line
            case "under":
                return len(self.stack(seat, line)[1:])
            case "waza":
                return sum(not each.boost for each in self.used_by(card))
            case "boosted":
                return any(each.boost for each in self.used_by(card))
            case "faced":
                return self.facing(card)
            case "leads":
                return seat == self.lead
            case "same_name":
                return card.face.id == this.face.id
            case "adjacent":
                return line and abs(line - this.spot) == 1
            case "taller_than_facing":
                return len(self.stack(seat, line)[1:]) > len(self.stack(opponent(seat), line)[1:])
            case "doubles_facing":
                facing = self.facing(card)
                return facing and self.power(card) >= 2 * self.power(facing)
        return super().trait(name, card, this)

    def cost(self, card: Card) -> int:
        return max(0, card.face.cost + self.total(card, "cost"))

    def power(self, card: Card) -> int:
        if card.left_over is not None:
            return card.left_over
        if card.boost:
            return card.face.boost_power
        power = card.face.power + self.total(card, "power")
        waza = card.is_holobito and self._lines[card.owner][card.line - 1][1]
        if waza and not self.total(card, "no_added_power"):
            power += sum(map(self.power, waza))
        return max(0, power)

    def figures(self, card: Card) -> dict[str, int]:
        return {"power": self.power(card)}

    def adds_to_figures(self, card: Card, changing: list[Card]) -> Card | None:
        if not card.is_holobito or self.total(card, "no_added_power"):
            return None
        return next((c for c in self.waza_zone(card.owner, card.line) if c in changing), None)

    def relocate(self, stack: Sequence[Card], line: int, why: Why) -> None:
        """Move a stack whole. Its holobito stays the same one, with its marks."""
        if stack:
            self.leave_line(stack[0])
        for card in stack:
            old = self.move_as_it_is(card, self.zone(card.owner, f"line{line}"), why)
            self.follow(old, card, why)


game = Game("holobeat", Table, edition="26.11.14", revision=2)
