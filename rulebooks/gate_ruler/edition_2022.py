"""The rules before the notice of 2023-01-27: all that it changed, and nothing else."""

from typing import Any, cast

from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common import modifiers
from rulebooks.common.resolution import Resolution
from rulebooks.gate_ruler import attack, damage, gate
from rulebooks.gate_ruler.card import Mode
from rulebooks.gate_ruler.game import (
    ATTACK_ZONES,
    GateRuler,
    Hit,
    controller,
    latest,
    list_on,
    number_on,
    place_of,
)
from rulebooks.gate_ruler.selectors import This
from rulebooks.gate_ruler.steps import Modify


class GateRuler2022(GateRuler):
    # 13-2a: damage is a process on the gate, and that is what "would be dealt" answers.
    def send_damage(self, hit: Hit) -> bool:
        marks: dict[str, Value] = {"amount": hit.amount, "targets": (hit.victim.handle,)}
        flags = {"battle": hit.battle, "unanswered": self.number("resolving")}
        marks |= {flag: True for flag, holds in flags.items() if holds}
        self.announce("damage_waits", hit.cause, card=hit.victim, number=hit.amount)
        why = Cause("damage.process", hit.cause.card)
        self.create(hit.cause.card, "gate", why, owner=controller(hit.victim), marks=marks)
        return False

    def damage_is_coming(self, seat: Seat) -> bool:
        return any("amount" in item.marks and item.owner == seat for item in self.gate)

    def allows_timing(self, timing: str) -> bool:
        return timing == "damage" or not any("amount" in item.marks for item in self.gate)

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
    def effect_began(self, this: This, step: Modify) -> None:
        if step.cards.place in ("units", "side") and not step.choose:
            for index, printed in enumerate(self.printed[this.kind].steps):
                if printed is step:
                    effects = (*self.items("open_effects"), (this.you, this.kind, index))
                    self.set("open_effects", effects, this.by("lasting.scope"))

    def joined_side(self, unit: Card) -> None:
        for seat, kind, index in cast(Any, self.items("open_effects")):
            step, this = (
                self.printed[kind].steps[index],
                Resolution[GateRuler](self, seat, kind, None),
            )
            if isinstance(step, Modify) and unit in step.cards.select(this):
                modifiers.grant(self, unit, step.gives, "turn", this.by("lasting.scope"))

    # 14-4b-4, 15-10a
    def targets_on_play(self, mode: Mode) -> bool:
        return True

    # 8-4e-2
    def keeps_attacking(self, card: Card) -> bool:
        return controller(card) == self.turn and place_of(card) in ATTACK_ZONES

    # 12-8b, with no 12-8c: the order of entry always counts.
    def newest_units(self, seat: Seat) -> list[Card]:
        return latest(self.units(seat))

    # No 16-1b.
    def copies_kept(self, copies: int) -> int:
        return copies

    # 16-8a-1: what counts is the keyword at the start of the damage step.
    def retaliations(self, unit: Card) -> int:
        return number_on(unit, "retaliations")


@procedure("attack.steps")
def damage_step(game: GateRuler) -> Procedure:
    if unit := game.bearer_of("attacked"):
        game.mark(
            unit, "retaliations", game.keyword(unit, "retaliate") or None, "keyword.retaliate"
        )
    return cast(Procedure, attack.damage_step.body(game))


@procedure("gate.resolve")
def resolve_top(game: GateRuler) -> Asking[Procedure]:
    item = game.gate[-1]
    if "amount" not in item.marks:
        return (yield from gate.resolve(game, item))
    if "unanswered" in item.marks:
        for process in game.gate:
            game.mark(process, "unanswered", None, "damage.process")
        game.set("resolving", None, "damage.process")
        return gate.give_priority(game, game.turn)
    why = Cause("damage.deal", item.kind)
    game.vanish(item, "damage.process")
    for handle in list_on(item, "targets"):
        if victim := game.table.cards.get(str(handle)):
            damage.land(game, Hit(victim, number_on(item, "amount"), "battle" in item.marks, why))
    return gate.system_processing


PROCEDURES = [damage_step, resolve_top]
