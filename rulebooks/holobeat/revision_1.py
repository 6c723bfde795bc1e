"""How release 1.0.0 ruled: by the line, whichever holobito had used a waza, won or lost there."""

from collections.abc import Collection

from adjudicator.sdk import Handle, Seat
from rulebooks.holobeat.state import Card
from rulebooks.holobeat.table import Table, game


class FirstTable(Table):
    def leave_line(self, holobito: Card) -> None:
        """A successor took over its waza and boosts whole."""

    def was_compared(self, holobito: Card, compared: Collection[Handle]) -> bool:
        return True

    def has_effects_after(self, count: int) -> bool:
        """The check zone was emptied before even an on-enter effect."""
        return False

    def set_off(self, card: Card, event: str, subject: Card | None = None) -> None:
        """Only a holobito that was in the line as the battle began had its battle-end effect."""
        if event == "battle_start":
            card.battling = True
        elif event == "battle_end" and not any(
            each.battling for each in self.stack(card.owner, self.line)[:1]
        ):
            if any(each.when == event for each in self.abilities(card)):
                self.announce("applies", "battle.end_effects", card=card)
            if card.is_holobito:
                return
        super().set_off(card, event, subject)

    def end_battle(self, seat: Seat) -> None:
        super().end_battle(seat)
        for holobito in self.all_holobito(seat):
            holobito.battling = False

    def adds_to_figures(self, card: Card, changing: list[Card]) -> Card | None:
        """A holobito's new power did not name the waza or boost that raised it."""
        return None


game.earlier_revision(1, FirstTable)
