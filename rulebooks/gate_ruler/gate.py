"""The gate: system processing, priority, and resolving from the top."""

from adjudicator.sdk import Move, Seat
from rulebooks.gate_ruler import moving, offers, playing, resolving, rule_effects
from rulebooks.gate_ruler.state import Card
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
    for seat in t.from_the_turn_player:
        if t.drive[seat] and await _resolve_drive(t, seat):
            return "system_processing"
    if t.resolving:
        if t.gate:
            return "resolve_top"
        with t.because("gate.resolve"):
            del t.resolving
        t.give_priority(t.turn, "gate.priority")
    return AFTER[t.step] if not t.gate and t.step in BRIEF_STEPS else "act_or_pass"


async def _resolve_drive(t: Table, seat: Seat) -> bool:
    """Use one card that was driven outside its player's start and main phases, if one is due."""
    driven, rule = [card for card in t.drive[seat] if card.unresolved], "drive.resolution"
    # One at a time, so that the next unit's zone is chosen with the last one in play.
    if not driven or any(top.origin == "drive" and top.owner == seat for top in t.gate[-1:]):
        return False
    move = await t.ask(seat, offers.in_drive_resolution(t, driven), rule, prompt="use_driven")
    if move.kind == "pass":
        for card in driven:
            moving.send(t, card, "graveyard", rule)
    else:
        await _act(t, move)
    return True


async def _act(t: Table, move: Move[Card]) -> None:
    card = move.card
    # Playing a face-down driven card also reveals it, so its OD comes first.
    if move.kind in ("play", "equip") and card.overdrive and card.face.having("overdrive"):
        t.reveal([card], "drive.reveal")
        await resolving.offer_overdrive(t, card)
        if not offers.is_still_legal(t, move):
            t.announce("not_played", "drive.reveal", card=card.face)
            return
    playing.BY_KIND[move.kind](t, card, move)


@game.procedure("gate.priority")
async def act_or_pass(t: Table) -> str:
    seat = t.priority
    move = await t.ask(seat, offers.with_priority(t, seat), prompt="act")
    if move.kind != "pass":
        await _act(t, move)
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
