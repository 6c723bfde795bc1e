"""How release 1.0.0 ruled, where revision 2 corrected it. Its matches are still ruled so."""

from collections.abc import Sequence

from adjudicator.sdk import Seat, Why
from rulebooks.gate_ruler import turn
from rulebooks.gate_ruler.edition_2022 import Table2022, edition
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Hit, Table, game


class FirstTable(Table):
    # There were no far attack zones.
    def attackers(self, seat: Seat) -> list[Card]:
        return self.left[seat][:] + self.right[seat][:]

    # Every drive was face up, and OD was offered at once.
    def drive_card(self, card: Card, seat: Seat, why: Why) -> None:
        self.move(card, self.drive[seat], why, face_up=True)
        with self.because("drive.cards"):
            card.overdrive = bool(card.face.having("overdrive"))

    def follow_line(self) -> None:
        """An attack whose defender had gone hit nothing."""

    def can_intercept(self, unit: Card) -> bool:
        return unit.zone.id == "defence"

    def soulguard_stops_any_leaving(self) -> bool:
        return False

    def refresh(self, unit: Card) -> None:
        del unit.damage


class FirstTable2022(Table2022):
    # Each victim had a damage process of its own.
    def send_damage(self, hits: Sequence[Hit]) -> bool:
        for hit in hits:
            super().send_damage([hit])
        return False


first = game.earlier_revision(1, FirstTable)
edition.earlier_revision(1, FirstTable2022)


@first.procedure("turn.start")
async def start_phase(t: FirstTable) -> str:
    """Fields were readied too, and 警戒 gave a move back."""
    turn.reset_and_ready(t, t.side(t.turn))
    await turn.offer_vigilance(t, t.defence[t.turn][:], t.attack_zones(t.turn))
    return turn.trigger_side(t, "turn_start")


@first.procedure("turn.order")
async def end_phase(t: FirstTable) -> str:
    """警戒 came after the end phase had begun."""
    t.step = "end"
    await turn.offer_vigilance(t, t.attackers(t.turn), ("defence",))
    return turn.trigger_side(t, "turn_end")
