"""Decks and set-up, the start and end phases, and how a match is won and lost."""

from collections.abc import Iterator

from adjudicator.sdk import Deck, Refusal, Seat, Why, by
from rulebooks.common.decks import size_and_copies
from rulebooks.common.table import opponent
from rulebooks.grid_battle import settling
from rulebooks.grid_battle.board import LINES
from rulebooks.grid_battle.card import Face
from rulebooks.grid_battle.table import Table, game

DECK_SIZE, MOST_COPIES = 40, 3


@game.deck_check
def check_deck(deck: Deck[Face]) -> Iterator[Refusal]:
    # The versions of a unique unit share its name, so each counts as the first of them.
    firsts: dict[str, Face] = {}
    faces = [firsts.setdefault(face.unique or face.id, face) for face in deck["main"]]
    return size_and_copies(faces, DECK_SIZE, MOST_COPIES)


@game.procedure("setup.deal", start=True)
def set_up(t: Table) -> str:
    for seat in t.seats:
        t.create_deck(seat, "main", t.deck[seat])
        t.shuffle(t.deck[seat])
        with t.because("hand.maximum"):
            t.max_hand[seat] = t.opening_hand
        t.draw(seat, t.opening_hand)
    with t.because("setup.first_player"):
        t.turn = t.first_player()
    with t.because("turn.order"):
        t.turn_number = 1
    return "start_phase"


def win_condition(t: Table, seat: Seat) -> Why | None:
    own = t.units(seat)
    held = {unit.zone.id for unit in own}
    if any(held.issuperset(line) for line in LINES):
        return "win.line"
    given = (each for unit in own for each in t.statics(unit) if each.name == "wins")
    return next((by("win.card", t.pool[each.source]) for each in given), None)


async def _trigger_own_cards(t: Table, event: str) -> None:
    for card in t.in_play():
        if card.owner == t.turn:
            t.set_off(card, event)
    await settling.settle(t)


@game.procedure("turn.order")
async def start_phase(t: Table) -> str:
    seat = t.turn
    t.begin_phase("start")
    if condition := win_condition(t, seat):
        t.announce("meets_condition", "win.timing", seat=seat)
        if not win_condition(t, opponent(seat)):
            t.end(seat, condition)
        t.announce("meets_condition", "win.both", seat=opponent(seat))
    await _trigger_own_cards(t, "start_phase")
    with t.because("turn.heal"):
        for unit in t.units(seat):
            del unit.damage
            if unit.exhausted:
                t.announce("stays_exhausted", "unit.ready", card=unit)
    return "reload"


@game.procedure("turn.reload")
def reload(t: Table) -> str:
    short = max(0, t.hand_limit(t.turn) - len(t.hand[t.turn]))
    if t.draw(t.turn, short) < short:
        t.end(opponent(t.turn), "lose.reload")
    return "upkeep"


@game.procedure("upkeep.pay")
async def upkeep(t: Table) -> str:
    await _trigger_own_cards(t, "upkeep")
    return "play_phase"


@game.procedure("turn.order")
async def end_phase(t: Table) -> str:
    t.begin_phase("end")
    await _trigger_own_cards(t, "end_phase")
    # A unit that falls as its bonus ends may trigger another bonus, which must end too.
    while modified := [u for u in t.units() if any(each.until == "turn" for each in u.lasting)]:
        t.expire(modified, "turn", "effect.modify")
        await settling.settle(t)
    with t.because("ability.once"):
        for card in t.in_play():
            del card.moved, card.attacked, card.made, card.used
    if t.turn_number >= t.turn_limit:
        t.end(None, "turn.limit")
    t.turn = opponent(t.turn)
    t.turn_number += 1
    return "start_phase"
