"""The rules before the notice of 2023-01-27: all that it changed, and nothing else."""

from collections.abc import Sequence
from itertools import chain, repeat

from adjudicator.sdk import Seat, by
from rulebooks.common.offers import handles
from rulebooks.common.table import Resolution
from rulebooks.gate_ruler import damage, resolving
from rulebooks.gate_ruler.card import Mode
from rulebooks.gate_ruler.state import ATTACK_ZONES, Card
from rulebooks.gate_ruler.table import Hit, Table, This, game, latest
from rulebooks.gate_ruler.vocabulary import Modify


class Table2022(Table):
    # 13-2a: damage is a process on the gate, and that is what "would be dealt" answers.
    def send_damage(self, hits: Sequence[Hit]) -> bool:
        """13-2a-3: one process, however many cards it hits."""
        first, shares = hits[0], tuple(hit.amount for hit in hits)
        for hit in hits:
            why = by(hit.rule, hit.source)
            self.announce("damage_waits", why, card=hit.victim, number=hit.amount)
        marks = {
            "amount": max(shares),
            "shares": shares if len(set(shares)) > 1 else None,
            "targets": handles(hit.victim for hit in hits),
            "battle": first.battle,
            "unanswered": self.resolving,
        }
        why = by("damage.process", first.source)
        self.create(first.source, self.gate, why, owner=first.victim.controller, marks=marks)
        return False

    def damage_is_coming(self, seat: Seat) -> bool:
        # A process belongs to its first victim's controller.
        processes = [item for item in self.gate if item.amount]
        others = [self.find(handle) for item in processes for handle in item.targets[1:]]
        return any(card and card.controller == seat for card in (*processes, *others))

    def allows_timing(self, timing: str) -> bool:
        return timing == "damage" or not any(item.amount for item in self.gate)

    def reductions_used(self, amount: int, waiting: list[int]) -> int:
        return next((n for n in range(len(waiting)) if sum(waiting[:n]) >= amount), len(waiting))

    # 12-4a: destruction waits for the rule effects.
    def destroys_at_once(self) -> bool:
        return False

    # 14-18b-8
    def ruler_works_under_equipment(self) -> bool:
        return False

    # 15-17a-3: summons made are compared with rights, so what is left can be less than nothing.
    def rights_after(self, rights: int, change: int) -> int:
        return rights + change

    # 3-2k
    def is_shown_going_to(self, destination: str) -> bool:
        return destination in ("deck_top", "deck_bottom")

    # 14-12b, 14-13d: only an ability's effect is fixed when it resolves. An event's stays open.
    def effect_began(self, this: This, does: Modify) -> None:
        if does.cards.place in ("units", "side") and not (does.choose or does.random):
            for index, printed in enumerate(this.face.instructions):
                if printed is does:
                    with self.because(this.by("lasting.scope")):
                        self.open_effects += ((this.you, this.face.id, index),)

    def joined_side(self, unit: Card) -> None:
        for seat, source, index in self.open_effects:
            this: This = Resolution(self, seat, self.pool[source], None)
            does = this.face.instructions[index]
            if isinstance(does, Modify) and unit in this.select(does.cards):
                this.times = this.count(does.for_each)
                amounts = does.gives.amounts if this.times else []
                self.grant(unit, amounts, "turn", this, "lasting.scope")

    # 14-4b-4, 15-10a
    def targets_on_play(self, mode: Mode) -> bool:
        return True

    # 8-4e-2
    def keeps_attacking(self, card: Card) -> bool:
        return card.controller == self.turn and card.zone.id in ATTACK_ZONES

    # 12-8b, with no 12-8c: the order of entry always counts.
    def newest_units(self, seat: Seat) -> list[Card]:
        return latest(self.units(seat))

    # No 16-1b.
    def copies_kept(self, copies: int) -> int:
        return copies

    # 16-8a-1: what counts is the keyword at the start of the damage step.
    def retaliations(self, unit: Card) -> int:
        return unit.retaliations


edition = game.earlier_edition("2022", Table2022)


@edition.procedure("attack.steps")
def damage_step(t: Table2022) -> str:
    if unit := t.under_attack:
        with t.because("keyword.retaliate"):
            if copies := t.keyword(unit, "retaliate"):
                unit.retaliations = copies
            else:
                del unit.retaliations
    return t.begin("damage")


@edition.procedure("gate.resolve")
async def resolve_top(t: Table2022) -> str:
    item = t.gate[-1]
    if not item.amount:
        await resolving.resolve(t, item)
    elif item.unanswered:
        with t.because("damage.process"):
            for process in t.gate:
                process.unanswered = False
            del t.resolving
        return t.open_gate(t.turn)
    else:
        t.vanish(item, "damage.process")
        shares = chain(item.shares, repeat(item.amount))
        for victim, amount in zip(map(t.find, item.targets), shares, strict=False):
            if victim:
                damage.land(t, Hit(victim, amount, item.battle, "damage.deal", item.face))
    return "system_processing"
