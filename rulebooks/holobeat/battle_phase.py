"""The battle phase: one battle in each line, from line 1 outwards."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Refusal
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import priority
from rulebooks.holobeat import end_phase, playing
from rulebooks.holobeat.damage import damage_holobito, damage_player
from rulebooks.holobeat.game import LINES, Holobeat
from rulebooks.holobeat.settling import settle

if TYPE_CHECKING:
    from rulebooks.holobeat.card import Event

BOOST_COST = 1
ONLY_PASS = Refusal(
    "battle.only_pass",
    Text("You have no holobito in this line.", "このラインに自分のホロビトがいません。"),
)
NO_SUCH_WAZA = Refusal(
    "battle.waza", Text("That is not a waza in your hand.", "手札のワザではありません。")
)
NO_SUCH_BOOST = Refusal(
    "battle.boost",
    Text("That is not a card in your hand with a boost.", "ブーストを持つ手札ではありません。"),
)
NO_BOOST = Text(
    "{card} can't be boosted in this battle.", "{card}はこのバトルでブーストできません。"
)


def fighters(game: Holobeat) -> list[Card]:
    """The holobito in the line of the battle, the leader's first."""
    return [card for seat in game.from_the_leader if (card := game.holobito(seat, game.line))]


@procedure("round.phases")
def battle_phase(game: Holobeat) -> Procedure:
    game.set("step", "battle", "round.phases")
    game.set("turn", None, "round.phases")
    game.set("line", LINES[0], "battle.lines")
    # Unless someone wins line 1.
    game.set("next_lead", opponent(game.lead), "round.lead")
    return battle_start


@procedure("battle.lines")
def battle_start(game: Holobeat) -> Asking[Procedure]:
    if not fighters(game):
        return next_line(game)
    for holobito in fighters(game):
        game.mark(holobito, "battling", True, "battle.lines")
        game.set_off(holobito, "battle_start")
    yield from settle(game)
    priority.give(game, game.lead, "battle.alternate")
    return waza_boost_or_pass


@procedure("battle.alternate")
def waza_boost_or_pass(game: Holobeat) -> Asking[Procedure]:
    seat = priority.holder(game)
    user = game.holobito(seat, game.line)
    offers = [game.option("pass"), *_battle_offers(game, seat, user)]
    move = yield Decision(seat, "fight", "battle.alternate", offers)
    if move.kind == "pass" or user is None:
        return compare_power if priority.pass_on(game, "battle.alternate") else waza_boost_or_pass

    [card] = game.cards(move.all("card"))
    playing.pay(game, move)
    if move.kind == "waza":
        playing.use_waza(game, card, user, "battle.waza")
    else:
        game.move(card, f"{seat}.waza{game.line}", "battle.boost", marks={"boost": True})
        if game.printed[card.kind].boost == "unrecorded":
            game.announce("applies", "battle.boost_unrecorded", card=card)
        game.set_off(user, "boosted", subject=card)
    yield from settle(game)
    priority.give(game, opponent(seat), "battle.alternate")
    return waza_boost_or_pass


def _battle_offers(game: Holobeat, seat: Seat, user: Card | None) -> Iterator[Offer]:
    yield Forbidden("waza", {}, NO_SUCH_WAZA if user else ONLY_PASS)
    yield Forbidden("boost", {}, NO_SUCH_BOOST if user else ONLY_PASS)
    if user is None:
        return
    no_boost = playing.restricted(game, NO_BOOST, user) if game.total(user, "no_boost") else None
    for card in game.hand(seat):
        printed = game.printed[card.kind]
        if printed.kind == "waza":
            objection = playing.why_not_use(game, card, user)
            terms = objection or playing.payment(game, card, printed.cost)
            yield playing.offer(game, "waza", card, terms)
        elif printed.boost:
            terms = no_boost or playing.payment(game, card, BOOST_COST)
            yield playing.offer(game, "boost", card, terms)


@procedure("battle.compare")
def compare_power(game: Holobeat) -> Asking[Procedure]:
    game.show_derived()
    ranked = sorted(fighters(game), key=game.power, reverse=True)
    if len(ranked) == 2 and game.power(ranked[0]) == game.power(ranked[1]):
        game.announce("ties_battle", "battle.compare", number=game.line)
        for holobito, other in zip(ranked, reversed(ranked), strict=True):
            game.announce("is_hit", by("battle.tie", other), card=holobito)
            damage_holobito(game, holobito, other.kind)
        yield from settle(game)
    elif ranked:
        yield from win(game, ranked[0])
    return battle_end


def win(game: Holobeat, winner: Card) -> Asking[None]:
    seat, loser = winner.owner, game.facing(winner)
    game.announce("wins_battle", "battle.compare", seat=seat, card=winner, number=game.line)
    if game.line == LINES[0]:
        game.set("next_lead", seat, "round.lead")
    _set_off_holobito_and_waza(game, seat, "win")
    yield from settle(game)
    if loser and _has_lost_its_effects(game, loser):
        game.announce("loses_effects", "battle.win_effects_first", kind=loser.kind)
    _set_off_holobito_and_waza(game, opponent(seat), "loss")
    yield from settle(game)
    if dealer := game.holobito(seat, game.line):
        yield from battle_damage(game, dealer)


def _has_lost_its_effects(game: Holobeat, card: Card) -> bool:
    keeps_them = game.is_holobito(card) and game.abilities(card)
    return bool(game.printed[card.kind].abilities) and not keeps_them


def _set_off_holobito_and_waza(game: Holobeat, seat: Seat, event: "Event") -> None:
    if holobito := game.holobito(seat, game.line):
        for card in (holobito, *game.waza(seat, game.line)):
            game.set_off(card, event)


def battle_damage(game: Holobeat, winner: Card) -> Asking[None]:
    loser, amount, cause = game.facing(winner), 1, Cause("battle.win", winner.kind)
    if game.total(winner, "double_damage"):
        amount = 2
        game.announce("damage_doubled", by("keyword.double_damage", winner), card=winner)
    amount += game.total(winner, "damage")
    if loser:
        # Read before the holobito is hit: a barrier counts even if this damage destroys it.
        if barrier := min(amount, game.total(loser, "barrier")):
            amount -= barrier
            game.announce(
                "damage_reduced", by("keyword.barrier", loser), card=loser, number=barrier
            )
        if game.total(loser, "unhurt_by_loss"):
            game.announce("unhurt", by("effect.static", loser), card=loser)
        else:
            game.announce("is_hit", cause, card=loser)
            damage_holobito(game, loser, winner.kind)
        yield from settle(game)
    damage_player(game, opponent(winner.owner), amount, cause)
    yield from settle(game)


@procedure("battle.end")
def battle_end(game: Holobeat) -> Asking[Procedure]:
    for seat in game.from_the_leader:
        holobito = game.holobito(seat, game.line)
        fought = holobito is not None and "battling" in holobito.marks
        for card in ([holobito] if holobito else []) + game.waza(seat, game.line):
            if not fought and any(each.when == "battle_end" for each in game.abilities(card)):
                game.announce("applies", "battle.end_effects", card=card)
            if fought or card is not holobito:
                game.set_off(card, "battle_end")
    yield from settle(game)
    return next_line(game)


def next_line(game: Holobeat) -> Procedure:
    for seat in game.from_the_leader:
        for card in list(game.waza_zone(seat, game.line)):
            game.move(card, f"{seat}.graveyard", "battle.end")
        for holobito in game.all_holobito(seat):
            game.mark(holobito, "battling", None, "battle.end")
    for line in LINES[game.line :]:
        if any(game.stack(s, line) or game.waza_zone(s, line) for s in game.from_the_leader):
            game.set("line", line, "battle.lines")
            return battle_start
    return end_phase.end_phase


PROCEDURES = [battle_phase, battle_start, waza_boost_or_pass, compare_power, battle_end]
