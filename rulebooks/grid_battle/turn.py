"""Set-up, the start and end phases, and how a match is won and lost."""

from adjudicator.engine.facts import Cause
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import DRAW, SEATS, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common import modifiers
from rulebooks.grid_battle import chain, settling
from rulebooks.grid_battle.board import LINES
from rulebooks.grid_battle.game import ONCE_A_TURN, GridBattle


@procedure("setup.deal")
def set_up(game: GridBattle) -> Procedure:
    hand = int(game.setup.options["opening_hand"])
    for seat in SEATS:
        for kind in game.setup.decks[seat].get("main", ()):
            game.create(kind, f"{seat}.deck", "setup.deal", owner=seat)
        game.shuffle(f"{seat}.deck", "setup.deal")
        game.set(f"{seat}.max_hand", hand, "hand.maximum")
        game.draw(seat, hand, "setup.deal")
    game.set("turn", game.first_player("setup.first_player"), "setup.first_player")
    game.set("turn_number", 1, "turn.order")
    return start_phase


def win_condition(game: GridBattle, seat: Seat) -> Cause | None:
    units = game.units(seat)
    held = {unit.zone for unit in units}
    if any(held.issuperset(line) for line in LINES):
        return Cause("win.line")
    given = (each for unit in units for each in game.statics(unit) if each.name == "wins")
    return next((Cause("win.card", each.cause.card) for each in given), None)


def _trigger_own_cards(game: GridBattle, event: str) -> Asking[None]:
    for card in game.in_play():
        if card.owner == game.turn:
            game.set_off(card, event)
    yield from settling.settle(game)


@procedure("turn.order")
def start_phase(game: GridBattle) -> Asking[Procedure]:
    seat = game.turn
    game.set("phase", "start", "turn.order")
    if condition := win_condition(game, seat):
        game.announce("meets_condition", "win.timing", seat=seat)
        if not win_condition(game, opponent(seat)):
            game.end(seat, condition)
        game.announce("meets_condition", "win.both", seat=opponent(seat))
    yield from _trigger_own_cards(game, "start_phase")
    for unit in game.units(seat):
        game.mark(unit, "damage", None, "turn.heal")
        if "exhausted" in unit.marks:
            game.announce("stays_exhausted", "unit.ready", card=unit)
    return reload


@procedure("turn.reload")
def reload(game: GridBattle) -> Procedure:
    seat = game.turn
    short = max(0, game.max_hand(seat) - len(game.hand(seat)))
    if game.draw(seat, short, "turn.reload") < short:
        game.end(opponent(seat), "lose.reload")
    return upkeep


@procedure("upkeep.pay")
def upkeep(game: GridBattle) -> Asking[Procedure]:
    yield from _trigger_own_cards(game, "upkeep")
    return chain.play_phase


def _modified_this_turn(unit: Card) -> bool:
    return any(until == "turn" for *_, until in modifiers.granted(unit))


@procedure("turn.order")
def end_phase(game: GridBattle) -> Asking[Procedure]:
    game.set("phase", "end", "turn.order")
    yield from _trigger_own_cards(game, "end_phase")
    # A unit that falls as its bonus ends may trigger another bonus, which must end too.
    while modified := [unit for unit in game.units() if _modified_this_turn(unit)]:
        modifiers.expire(game, modified, "turn", "effect.modify")
        yield from settling.settle(game)
    for card in game.in_play():
        for mark in ONCE_A_TURN:
            if mark in card.marks:
                game.mark(card, mark, None, "ability.once")
    if game.number("turn_number") >= int(game.setup.options["turn_limit"]):
        game.end(DRAW, "turn.limit")
    game.set("turn", opponent(game.turn), "turn.order")
    game.set("turn_number", game.number("turn_number") + 1, "turn.order")
    return start_phase


PROCEDURES = [set_up, start_phase, reload, upkeep, end_phase]
