"""The gate: system processing, priority, and resolving from the top."""

from adjudicator.engine.decisions import Decision
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common import priority, triggers
from rulebooks.gate_ruler import offers, playing, resolving, rule_effects, turn
from rulebooks.gate_ruler.game import GateRuler

# The steps in which nobody gets priority while the gate is empty.
BRIEF_STEPS = ("intercept", "dealt", "damage_end", "attack_end")


def give_priority(game: GateRuler, seat: Seat) -> Procedure:
    priority.give(game, seat, "gate.priority")
    return system_processing


def open_step(game: GateRuler, step: str, rule: str) -> Procedure:
    game.set("step", step, rule)
    return give_priority(game, game.turn)


@procedure("gate.system")
def system_processing(game: GateRuler) -> Asking[Procedure]:
    if (yield from rule_effects.apply_next(game)):
        return system_processing
    playing.call_open_cards(game)
    if triggers.waiting(game):
        waiting = yield from triggers.take_next(game, game.turn, "gate.system", "next")
        yield from playing.play_waiting(game, waiting)
        return system_processing
    if game.number("resolving"):
        if game.gate:
            return resolve_top
        game.set("resolving", None, "gate.resolve")
        priority.give(game, game.turn, "gate.priority")
    if not game.gate and game.word("step") in BRIEF_STEPS:
        return turn.next_step(game)
    return act_or_pass


@procedure("gate.priority")
def act_or_pass(game: GateRuler) -> Asking[Procedure]:
    seat = priority.holder(game)
    move = yield Decision(seat, "act", "gate.priority", list(offers.with_priority(game, seat)))
    if move.kind != "pass":
        playing.BY_KIND[move.kind](game, game.table.cards[move.one("card")], move)
        return give_priority(game, seat)
    if not priority.pass_on(game, "gate.priority"):
        return act_or_pass
    if not game.gate:
        return turn.next_step(game)
    game.set("resolving", True, "gate.resolve")
    return resolve_top


@procedure("gate.resolve")
def resolve_top(game: GateRuler) -> Asking[Procedure]:
    return resolve(game, game.gate[-1])


def resolve(game: GateRuler, item: Card) -> Asking[Procedure]:
    game.announce("resolves", by("gate.resolve", item), card=item)
    yield from resolving.resolve(game, item)
    return system_processing


PROCEDURES = [system_processing, act_or_pass, resolve_top]
