"""The battle phase: one battle in each line, from line 1 outwards."""

from collections.abc import Collection, Iterator

from adjudicator.sdk import Handle, Offer, Seat, Text, by, offer
from rulebooks.common.offers import refusal
from rulebooks.common.table import opponent
from rulebooks.holobeat import playing
from rulebooks.holobeat.card import Event
from rulebooks.holobeat.damage import damage_holobito, damage_player
from rulebooks.holobeat.settling import settle
from rulebooks.holobeat.state import LINES, Card
from rulebooks.holobeat.table import Table, game

BOOST_COST = 1
ONLY_PASS = refusal(
    "battle.only_pass",
    "You have no holobito in this line.",
    "このラインに自分のホロビトがいません。",
)
NO_SUCH_WAZA = refusal(
    "battle.waza", "That is not a waza in your hand.", "手札のワザではありません。"
)
NO_SUCH_BOOST = refusal(
    "battle.boost",
    "That is not a card in your hand with a boost.",
    "ブーストを持つ手札ではありません。",
)
NO_BOOST = Text(
    "{card} can't be boosted in this battle.", "{card}はこのバトルでブーストできません。"
)
WITHOUT_A_HOLOBITO = (offer("pass"), offer("waza", ONLY_PASS), offer("boost", ONLY_PASS))
# The refusals are for a move that names none of the cards that are offered.
WITH_A_HOLOBITO = (offer("pass"), offer("waza", NO_SUCH_WAZA), offer("boost", NO_SUCH_BOOST))


def fighters(t: Table) -> list[Card]:
    """The holobito in the line of the battle, the leader's first."""
    return [card for seat in t.from_the_leader if (card := t.holobito(seat, t.line))]


@game.procedure("round.phases")
def battle_phase(t: Table) -> str:
    t.step = "battle"
    del t.turn
    with t.because("battle.lines"):
        t.line = LINES[0]
    with t.because("round.lead"):
        # Unless someone wins line 1.
        t.next_lead = opponent(t.lead)
    return "battle_start"


@game.procedure("battle.lines")
async def battle_start(t: Table) -> str:
    if not fighters(t):
        return next_line(t)
    for holobito in fighters(t):
        t.set_off(holobito, "battle_start")
    await settle(t)
    t.give_priority(t.lead, "battle.alternate")
    return "waza_boost_or_pass"


@game.procedure("battle.alternate")
async def waza_boost_or_pass(t: Table) -> str:
    seat = t.priority
    user = t.holobito(seat, t.line)
    offers = _battle_offers(t, seat, user) if user else WITHOUT_A_HOLOBITO
    move = await t.ask(seat, offers, prompt="fight")
    if move.kind == "pass" or user is None:
        return "compare_power" if t.pass_priority() else "waza_boost_or_pass"

    card = move.card
    playing.pay(t, move)
    if move.kind == "waza":
        playing.use_waza(t, card, user, "battle.waza")
    else:
        t.move(card, t.zone(seat, f"waza{t.line}"), "battle.boost", marks={"boost": True})
        if card.face.boost == "unrecorded":
            t.announce("applies", "battle.boost_unrecorded", card=card)
        t.set_off(user, "boosted", subject=card)
    await settle(t)
    t.give_priority(opponent(seat))
    return "waza_boost_or_pass"


def _battle_offers(t: Table, seat: Seat, user: Card) -> Iterator[Offer]:
    yield from WITH_A_HOLOBITO
    own = playing.Means(t, seat)
    no_boost = playing.restricted(NO_BOOST, user) if t.total(user, "no_boost") else None
    for card in t.hand[seat]:
        means = own.of_owner(card)
        if card.face.kind == "waza":
            objection = playing.why_not_use(t, card, user)
            yield offer("waza", card, objection or means.payment(card, card.face.cost))
        elif card.face.boost:
            yield offer("boost", card, no_boost or means.payment(card, BOOST_COST))


@game.procedure("battle.compare")
async def compare_power(t: Table) -> str:
    t.show_derived()
    ranked = sorted(fighters(t), key=t.power, reverse=True)
    if len(ranked) == 2 and t.power(ranked[0]) == t.power(ranked[1]):
        t.announce("ties_battle", number=t.line)
        for holobito, other in zip(ranked, reversed(ranked), strict=True):
            t.announce("is_hit", by("battle.tie", other), card=holobito)
            damage_holobito(t, holobito, other.face)
        await settle(t)
    elif ranked:
        await win(t, ranked[0])
    return "battle_end"


async def win(t: Table, winner: Card) -> None:
    seat, loser = winner.owner, t.facing(winner)
    compared = [card.handle for card in fighters(t)]
    t.announce("wins_battle", "battle.compare", seat=seat, card=winner, number=t.line)
    if t.line == LINES[0]:
        with t.because("round.lead"):
            t.next_lead = seat
    _set_off_holobito_and_waza(t, seat, "win")
    await settle(t)
    if loser and loser.face.abilities and not (loser.is_holobito and t.abilities(loser)):
        t.announce("loses_effects", "battle.win_effects_first", card=loser.face)
    if (facing := t.holobito(opponent(seat), t.line)) and t.was_compared(facing, compared):
        _set_off_holobito_and_waza(t, opponent(seat), "loss")
    await settle(t)
    if dealer := t.holobito(seat, t.line):
        await battle_damage(t, dealer, compared)


def _set_off_holobito_and_waza(t: Table, seat: Seat, event: Event) -> None:
    if holobito := t.holobito(seat, t.line):
        for card in (holobito, *t.waza(seat, t.line)):
            t.set_off(card, event)


async def battle_damage(t: Table, winner: Card, compared: Collection[Handle]) -> None:
    """`winner` is in the winner's place. Only those that were `compared` add or take off damage."""
    loser, amount = t.facing(winner), 1
    if not t.was_compared(winner, compared):
        t.announce("applies", "battle.successor_damage", card=winner)
    else:
        if t.total(winner, "double_damage"):
            amount = 2
            t.announce("damage_doubled", by("keyword.double_damage", winner), card=winner)
        amount += t.total(winner, "damage")
    if loser:
        lost = t.was_compared(loser, compared)
        # Read before the holobito is hit: a barrier counts even if this damage destroys it.
        if lost and (barrier := min(amount, t.total(loser, "barrier"))):
            amount -= barrier
            t.announce("damage_reduced", by("keyword.barrier", loser), card=loser, number=barrier)
        if lost and t.total(loser, "unhurt_by_loss"):
            t.announce("unhurt", by("effect.static", loser), card=loser)
        else:
            t.announce("is_hit", by("battle.win", winner.face), card=loser)
            damage_holobito(t, loser, winner.face)
        await settle(t)
    damage_player(t, opponent(winner.owner), amount, "battle.win", winner.face)
    await settle(t)


@game.procedure("battle.end")
async def battle_end(t: Table) -> str:
    for seat in t.from_the_leader:
        for card in t.stack(seat, t.line)[:1] + t.waza(seat, t.line):
            events = [ability.when for ability in card.face.abilities]
            if card.left_over is not None and "battle_end" in events:
                t.announce("applies", "battle.end_effects", card=card)
            t.set_off(card, "battle_end")
    await settle(t)
    return next_line(t)


def next_line(t: Table) -> str:
    with t.because("battle.end"):
        for seat in t.from_the_leader:
            t.end_battle(seat)
    for line in LINES[t.line :]:
        if any(t.stack(seat, line) or t.waza_zone(seat, line) for seat in t.seats):
            with t.because("battle.lines"):
                t.line = line
            return "battle_start"
    return "end_phase"
