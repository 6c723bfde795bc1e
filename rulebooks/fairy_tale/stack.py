"""Priority and the stack: what is checked first, what a player does, and how an item resolves."""

from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, priority, triggers
from rulebooks.common.marks import list_on, number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.fairy_tale import costs, defeat, offers, turn
from rulebooks.fairy_tale.card import Mode
from rulebooks.fairy_tale.game import FairyTale


def give_priority(game: FairyTale, seat: Seat) -> Procedure:
    priority.give(game, seat, "priority.order")
    return before_priority


@procedure("priority.order")
def before_priority(game: FairyTale) -> Asking[Procedure]:
    defeat.clear_the_field(game)
    if (yield from defeat.check_life(game)):
        return before_priority
    while triggers.waiting(game):
        waiting = yield from triggers.take_next(game, game.turn, "ability.trigger_order", "stack")
        yield from stack_trigger(game, waiting)
    return act_or_pass


def stack_trigger(game: FairyTale, waiting: triggers.Waiting) -> Asking[None]:
    seat, kind = waiting.seat, waiting.kind
    marks: dict[str, Value] = {"ability": waiting.ability + 1, "ability_of": waiting.handle}
    ability = game.printed[kind].abilities[waiting.ability]
    if ability.modes or ability.target:
        this = Resolution(game, seat, kind, game.table.cards.get(waiting.handle))
        if not (options := list(offers.aims(this, ability))):
            game.announce("no_target", "target.choose", kind=kind)
            return
        question = "pick_mode" if ability.modes else "aim"
        move = yield Decision(seat, question, "target.choose", options, kind)
        marks |= _choices(move, targets="cards")
    stack_ability(game, seat, Cause("ability.trigger", kind), marks)


def stack_ability(game: FairyTale, seat: Seat, cause: Cause, marks: dict[str, Value]) -> None:
    used, bound = game.number("abilities_used") + 1, int(game.setup.options["loop_bound"])
    if used > bound:
        raise RulebookError(f"more than {bound} abilities in one turn (loop.bound)")
    game.set("abilities_used", used, "loop.bound")
    game.create(cause.card, "stack", cause, owner=seat, marks=marks)


@procedure("priority.order")
def act_or_pass(game: FairyTale) -> Asking[Procedure]:
    seat = priority.holder(game)
    move = yield Decision(seat, "act", "priority.order", list(offers.with_priority(game, seat)))
    if move.kind == "pass":
        if not priority.pass_on(game, "priority.order"):
            return act_or_pass
        return resolve_top if game.stack else turn.next_step(game)

    [card] = game.cards(move.all("card"))
    if move.kind == "factor":
        game.make_factor(card, "factor.place")
        game.set("factor_placed", True, "factor.place")
        game.announce("places_factor", "factor.timing", seat=seat)
    elif move.kind == "play":
        play(game, card, move)
    elif move.kind == "activate":
        activate(game, card, move)
    else:
        yield from defeat.liberate(game, card, move)
    return give_priority(game, seat)


def _choices(move: Move, targets: str = "target") -> dict[str, Value]:
    """The marks in which a stack item keeps what its move chose."""
    marks: dict[str, Value] = {s: int(move.one(s)) for s in ("ability", "mode") if move.one(s)}
    return marks | {"targets": move.all(targets)} if move.all(targets) else marks


def play(game: FairyTale, card: Card, move: Move) -> None:
    game.move(card, "stack", "play.from_hand", marks=_choices(move))
    if game.printed[card.kind].quick:
        game.announce("quick", "play.quick", card=card)
    costs.pay(game, card, move)


def activate(game: FairyTale, card: Card, move: Move) -> None:
    number, why = int(move.one("ability")), by("ability.activate", card)
    cost = game.abilities(card)[number - 1].activate
    assert cost is not None
    game.announce("activates", "ability.timing", seat=card.owner, card=card)
    if number in list_on(card, "activated"):
        game.announce("again", by("ability.at_will", card), card=card)
    else:
        game.mark(card, "activated", (*list_on(card, "activated"), number), "ability.once")
    stack_ability(game, card.owner, why, _choices(move) | {"ability_of": card.handle})
    costs.pay(game, card, move)
    game.change_life(card.owner, -cost.life, why)
    for sleeper in game.cards(move.all("sleep")):
        game.mark(sleeper, "asleep", True, why)
    if cost.discard_self:
        game.send(card, "graveyard", why)


@procedure("stack.resolve")
def resolve_top(game: FairyTale) -> Asking[Procedure]:
    item = game.stack[-1]
    printed, ability = game.printed[item.kind], number_on(item, "ability")
    mode = (printed.abilities[ability - 1] if ability else printed).mode(number_on(item, "mode"))
    game.announce("resolves", "stack.resolve", card=item)
    handle = str(item.marks.get("ability_of")) if ability else item.handle
    this = Resolution(game, item.owner, item.kind, game.table.cards.get(handle), handle=handle)
    this.targets = _targets_left(this, item, mode)
    yield from carry_out(mode.effect, this)
    if ability:
        game.vanish(item, "stack.resolve")
    elif printed.type != "action":
        enter(game, item, this)
    elif item.zone == "stack":
        game.send(item, "graveyard", "stack.action")
    return give_priority(game, game.turn)


def _targets_left(this: Resolution[FairyTale], item: Card, mode: Mode) -> list[Card]:
    named = list_on(item, "targets")
    left = (
        [card for card in mode.target.select(this) if card.handle in named] if mode.target else []
    )
    if len(left) < len(named):
        this.game.announce("target_gone", "target.gone", card=item)
    return left


def enter(game: FairyTale, card: Card, this: Resolution[FairyTale]) -> None:
    if game.printed[card.kind].type == "link" and not this.targets:
        game.send(card, "graveyard", "link.host")
    elif game.has_legend(card.owner, card.kind):
        game.send(card, "graveyard", "play.second_legend")
    else:
        marks: dict[str, Value] = {"host": this.targets[0].handle} if this.targets else {}
        if lasting := modifiers.granted(card):
            marks["lasting"] = lasting
        game.move(card, f"{card.owner}.field", "stack.enter", marks=marks)
        game.has_entered(card, played=True)


PROCEDURES = [before_priority, act_or_pass, resolve_top]
