"""The play phase: an action, the responses to it, and their resolution from the last back."""

from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import opponent
from adjudicator.engine.table import Card
from rulebooks.common import priority
from rulebooks.common.marks import list_on
from rulebooks.grid_battle import costs, offers, resolving, settling, turn
from rulebooks.grid_battle.game import GridBattle


@procedure("turn.play")
def play_phase(game: GridBattle) -> Asking[Procedure]:
    game.set("phase", "play", "turn.order")
    priority.give(game, game.turn, "turn.play")
    move = yield Decision(
        game.turn, "act", "turn.play", list(offers.with_priority(game, game.turn))
    )
    if move.kind == "pass":
        return turn.end_phase
    return (yield from _declare(game, move))


@procedure("quick.order")
def respond(game: GridBattle) -> Asking[Procedure]:
    seat = priority.holder(game)
    # Asked even with nothing quick enough, which the opponent must not learn.
    move = yield Decision(seat, "respond", "quick.order", list(offers.with_priority(game, seat)))
    if move.kind == "pass":
        return resolve_last if priority.pass_on(game, "quick.order") else respond
    game.announce("responds", "quick.response", seat=seat)
    return (yield from _declare(game, move))


@procedure("quick.resolve")
def resolve_last(game: GridBattle) -> Asking[Procedure]:
    game.announce("resolves", "quick.resolve", card=game.chain[-1])
    yield from resolving.resolve(game, game.chain[-1])
    yield from settling.settle(game)
    return resolve_last if game.chain else play_phase


def _declare(game: GridBattle, move: Move) -> Asking[Procedure]:
    """Put an action on the chain and pay for it."""
    [card] = game.cards(move.all("card"))
    seat, source = card.owner, offers.source_of(game, card)
    marks: dict[str, Value] = {"action": move.kind}
    marks |= {slot: move.one(slot) for slot in ("square", "target") if move.one(slot)}
    if move.kind in ("set", "extend"):
        item = _set(game, card, move, marks)
    else:
        item = _use(game, card, move, marks)
    # A response has to beat the figures as they stand after paying.
    for name, figure in [(name, game.figure(source, name)) for name in ("wit", "speed")]:
        game.mark(item, name, figure, "quick.figures")
    yield from settling.settle(game)
    if not game.chain:
        return play_phase
    priority.give(game, opponent(seat), "quick.order")
    return respond


def _tell_reductions(game: GridBattle, action: str, card: Card) -> None:
    for kind, amount in costs.reducers(game, action, card):
        game.announce("reduced", Cause("effect.discount", kind), kind=kind, number=amount)


def _set(game: GridBattle, card: Card, move: Move, marks: dict[str, Value]) -> Card:
    cost = costs.cost_of(game, move.kind, card)
    _tell_reductions(game, move.kind, card)
    game.move(card, "chain", "set.from_hand", marks=marks)
    costs.pay(game, move, cost)
    return card


def _use(game: GridBattle, card: Card, move: Move, marks: dict[str, Value]) -> Card:
    unit = game.unit_of(card)
    assert unit is not None
    marks["source"] = unit.handle
    if move.kind == "play":
        marks["ability"] = int(move.one("ability"))
    item = game.create(card.kind, "chain", "ability.play", owner=card.owner, marks=marks)
    if move.kind == "move":
        game.mark(unit, "moved", True, "ability.once")
        _tell_reductions(game, "move", unit)
        costs.pay(game, move, costs.cost_of(game, "move", unit))
    elif move.kind == "attack":
        game.mark(unit, "attacked", True, "ability.once")
        game.mark(unit, "exhausted", True, "attack.exhaust")
    else:
        _pay_for_ability(game, unit, card, move)
    return item


def _pay_for_ability(game: GridBattle, unit: Card, card: Card, move: Move) -> None:
    number, why = int(move.one("ability")), by("ability.cost", card)
    ability = game.printed[card.kind].ability(number)
    assert ability.play is not None
    if not ability.repeatable:
        game.mark(card, "used", (*list_on(card, "used"), number), "ability.once")
    costs.pay(game, move, ability.play.cost)
    if ability.play.exhaust:
        game.mark(unit, "exhausted", True, why)
    for extend in game.cards(move.all("extend")):
        game.discard(extend, why, paid=True)


PROCEDURES = [play_phase, respond, resolve_last]
