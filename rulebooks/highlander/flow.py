"""The course of a match: set-up, the three phases, and the chain."""

from collections import Counter

from adjudicator.engine.decisions import Decision, Forbidden, Move, Offer, Refusal, TimeoutMove
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.facts import Value
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import priority
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.highlander.game import Highlander, player_of
from rulebooks.highlander.targets import target_slot

OPENING_HAND = 5
NOT_IN_HAND = Forbidden(
    "play",
    {},
    Refusal(
        "play.from_hand", Text("That card is not in your hand.", "そのカードは手札にありません。")
    ),
)


@procedure("setup.deck")
def set_up(game: Highlander) -> Procedure:
    for kind in game.printed:
        game.create(kind, "deck", "setup.deck")
    game.shuffle("deck", "setup.deck")
    for seat in SEATS:
        game.set(f"{seat}.life", game.setup.options["life"], "setup.life")
    first = game.first_player("setup.first_player")
    game.set("turn", first, "setup.first_player")
    game.draw(first, OPENING_HAND, "setup.hands")
    game.draw(opponent(first), OPENING_HAND, "setup.hands")
    return draw_phase


@procedure("turn.draw")
def draw_phase(game: Highlander) -> Procedure:
    game.set("phase", "draw", "turn.draw")
    game.draw(game.turn, 1, "turn.draw")
    return main_phase


@procedure("turn.main")
def main_phase(game: Highlander) -> Procedure:
    game.set("phase", "main", "turn.main")
    return give_priority(game, game.turn)


def give_priority(game: Highlander, seat: Seat) -> Procedure:
    priority.give(game, seat, "priority.alternates")
    return play_or_pass


@procedure("priority.alternates")
def play_or_pass(game: Highlander) -> Asking[Procedure]:
    seat = priority.holder(game)
    offers: list[Offer] = [game.option("pass"), NOT_IN_HAND]
    for card in game.hand(seat):
        offers.append(game.option("play", card, [target_slot(game, seat, card, game.chain)]))
    timeout_move = None if seat == game.turn else TimeoutMove(Move("pass"), "time.silence")
    move = yield Decision(seat, "act", "priority.alternates", offers, timeout_move=timeout_move)

    if move.kind == "play":
        [card] = game.cards(move.all("card"))
        marks: dict[str, Value] = {"player": seat}
        if target := move.one("target"):
            marks["target"] = target
        game.move(card, "chain", "play.from_hand", marks=marks)
        return give_priority(game, opponent(seat))
    if not priority.pass_on(game, "priority.alternates"):
        return play_or_pass
    if game.chain:
        game.announce("chain_resolves", "priority.resolve")
        return resolve_chain
    game.announce("main_phase_over", "priority.end_turn")
    return end_phase


@procedure("chain.last_first")
def resolve_chain(game: Highlander) -> Asking[Procedure]:
    if not game.chain:
        return give_priority(game, game.turn)
    card = game.chain[-1]
    game.announce("resolves", "chain.last_first", card=card)
    if rule := why_nothing_happens(game, card):
        game.announce("does_nothing", rule, card=card)
    elif isinstance(loss := card.marks.get("changed"), int):
        game.change_life(player_of(card), -loss, by("effect.change", card))
    else:
        this = Resolution(game, player_of(card), card.kind, card, subject=game.target_of(card))
        yield from carry_out(game.printed[card.kind].effect, this)
    game.move(card, "deck", by("chain.to_deck", card))
    return resolve_chain


def why_nothing_happens(game: Highlander, card: Card) -> str | None:
    """The rule, if any, by which a resolving card has no effect."""
    if "negated" in card.marks:
        return "resolve.negated_and_changed" if "changed" in card.marks else "effect.negate"
    wanted = game.printed[card.kind].target
    if wanted is None or "changed" in card.marks:
        return None
    if (target := game.target_of(card)) is None:
        return "target.none_fits"
    if wanted.intact and target.marks.keys() & {"negated", "changed"}:
        return "resolve.spoiled_target"
    return None


@procedure("turn.end")
def end_phase(game: Highlander) -> Procedure:
    game.set("phase", "end", "turn.end")
    game.set("turn", opponent(game.turn), "turn.end")
    return draw_phase


@procedure("match.position")
def from_position(game: Highlander) -> Procedure:
    for kind, copies in Counter(card.kind for card in game.table.cards.values()).items():
        if copies > 1:
            name = game.definitions.cards[kind].name
            raise InvalidInput(f"{name} is here {copies} times, but the deck has one of each card")
    for place, card in enumerate(game.chain):
        if fault := fault_in_chain(game, card, game.chain[:place]):
            raise InvalidInput(fault, ("chain", place))
    game.set("turn", game.turn or "a", "match.position")
    for seat in SEATS:
        life = game.number(f"{seat}.life") or game.setup.options["life"]
        game.set(f"{seat}.life", life, "match.position")
    game.set("phase", "main", "match.position")
    first = opponent(player_of(game.chain[-1])) if game.chain else game.turn
    game.set("priority", priority.holder(game) or first, "match.position")
    return play_or_pass


def fault_in_chain(game: Highlander, card: Card, earlier: list[Card]) -> str | None:
    """Why no play could have left this card above those, if none could."""
    if "player" not in card.marks:
        return "say who played it: {card: NAME, player: a}"
    if isinstance(loss := card.marks.get("changed"), int) and loss < 0:
        return "`changed` is a loss of life, and can't be negative"
    target = card.marks.get("target")
    if target not in (None, *(each.handle for each in earlier)):
        return "the target is not an earlier card's handle"
    fitting = target_slot(game, player_of(card), card, earlier).candidates
    if target is None and fitting:
        return "an earlier card fits, so give its handle as the `target`"
    if target is not None and target not in fitting:
        return "this card could not have been played on that target"
    return None


PROCEDURES = [set_up, draw_phase, main_phase, play_or_pass, resolve_chain, end_phase, from_position]
