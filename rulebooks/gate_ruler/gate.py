"""The gate: system processing, priority, and resolving from the top."""

from rulebooks.gate_ruler import offers, playing, resolving, rule_effects
from rulebooks.gate_ruler.table import Table, game

# The steps in which nobody gets priority while the gate is empty.
BRIEF_STEPS = ("intercept", "dealt", "damage_end", "attack_end")
# Where play goes when a step's gate closes.
AFTER = {
    "start": "turn_start_action",
    "action": "main_phase",
    "main": "end_of_main_phase",
    "attack_start": "declare_attack",
    "declared": "intercept_step",
    "intercept": "damage_step",
    "damage": "battle_damage",
    "dealt": "end_of_damage_step",
    "damage_end": "attack_end",
    "attack_end": "after_attack",
    "end": "clean_up",
}


@game.procedure("gate.system")
async def system_processing(t: Table) -> str:
    if await rule_effects.apply_next(t):
        return "system_processing"
    playing.call_open_cards(t)
    if t.waiting_effects:
        await playing.play_waiting(t, await t.take_waiting(t.turn, "gate.system", "next"))
        return "system_processing"
    if t.resolving:
        if t.gate:
            return "resolve_top"
        with t.because("gate.resolve"):
            del t.resolving
        t.give_priority(t.turn, "gate.priority")
    return AFTER[t.step] if not t.gate and t.step in BRIEF_STEPS else "act_or_pass"


@game.procedure("gate.priority")
async def act_or_pass(t: Table) -> str:
    seat = t.priority
    move = await t.ask(seat, offers.with_priority(t, seat), prompt="act")
    if move.kind != "pass":
        playing.BY_KIND[move.kind](t, move.card, move)
        return t.open_gate(seat)
    if not t.pass_priority():
        return "act_or_pass"
    if not t.gate:
        return AFTER[t.step]
    with t.because("gate.resolve"):
        t.resolving = True
    return "resolve_top"


@game.procedure("gate.resolve")
async def resolve_top(t: Table) -> str:
    await resolving.resolve(t, t.gate[-1])
    return "system_processing"
