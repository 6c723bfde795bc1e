"""Set-up, and the steps of a turn."""

from adjudicator.sdk import Pick
from rulebooks.common.table import opponent
from rulebooks.fairy_tale import defeat
from rulebooks.fairy_tale.card import Event
from rulebooks.fairy_tale.table import Table, game

LIFE, OPENING_HAND, HAND_LIMIT = 40, 5, 7
# Where play goes when both pass on an empty stack.
AFTER = {
    "start": "draw_step",
    "build": "declare_attackers",
    "attack": "declare_blockers",
    "block": "combat_damage",
    "second_build": "end_of_turn",
    "end": "clean_up",
}


@game.procedure("setup.deal", start=True)
def set_up(t: Table) -> str:
    for seat in t.seats:
        for section in ("world", "exceeds"):
            t.create_deck(seat, section, t.zone(seat, section), "setup.exceeds_hidden")
        t.create_deck(seat, "main", t.deck[seat])
        t.shuffle(t.deck[seat])
        t.life[seat], t.liberations[seat] = LIFE, 1
    with t.because("setup.first_player"):
        t.turn = t.first_player()
    for seat in t.from_the_turn_player:
        t.draw(seat, OPENING_HAND)
    with t.because("turn.order"):
        t.turn_number = 1
    return "start_of_turn"


def _triggers_or_next_step(t: Table, event: Event) -> str:
    for card in t.with_abilities(t.turn):
        t.set_off(card, event)
    return t.open_priority(t.turn) if t.waiting_effects else AFTER[t.step]


@game.procedure("turn.order")
def start_of_turn(t: Table) -> str:
    t.step = "start"
    for card in t.field[t.turn]:
        with t.because("turn.wake" if card.is_unit else "turn.wake_others"):
            card.asleep = False
    return _triggers_or_next_step(t, "turn_start")


@game.procedure("turn.order")
def second_build(t: Table) -> str:
    t.step = "second_build"
    return t.open_priority(t.turn)


@game.procedure("turn.draw")
async def draw_step(t: Table) -> str:
    with t.because("turn.order"):
        t.step = "draw"
        count = await t.ask_how_many(t.turn, range(1, 3), "turn.draw") if t.turn_number > 1 else 1
        t.draw(t.turn, count, "turn.draw")
        t.step = "build"
    return t.open_priority(t.turn)


@game.procedure("turn.order")
def end_of_turn(t: Table) -> str:
    t.step = "end"
    return _triggers_or_next_step(t, "turn_end")


@game.procedure("turn.clean_up")
async def clean_up(t: Table) -> str:
    hand = t.hand[t.turn]
    if (excess := len(hand) - HAND_LIMIT) > 0:
        discard = t.choice(Pick("cards", hand, excess), "discard")
        for card in (await t.ask(t.turn, [discard], "turn.hand_limit", prompt="discard")).cards():
            t.send(card, "graveyard", "turn.hand_limit")
    t.expire(t.in_play(), "turn")
    for card in t.in_play():
        del card.damage, card.fresh
        with t.because("turn.once"):
            del card.activated
    del t.still_prevented
    with t.because("turn.once"):
        del t.factor_placed, t.abilities_used, t.triggered["a"], t.triggered["b"]
    defeat.clear_the_field(t)
    with t.because("turn.order"):
        t.turn = opponent(t.turn)
        t.turn_number += 1
    return "start_of_turn"
