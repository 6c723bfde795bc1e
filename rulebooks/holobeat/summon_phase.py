"""The summon phase: the leader draws, charges and brings in holobito, then the other player."""

from adjudicator.sdk import by, offer
from rulebooks.common.offers import refusal
from rulebooks.common.table import opponent
from rulebooks.holobeat import playing
from rulebooks.holobeat.settling import settle
from rulebooks.holobeat.table import Table, game

NOT_IN_HAND = refusal(
    "summon.charge", "That card is not in your hand.", "そのカードは手札にありません。"
)
NO_SUCH_HOLOBITO = refusal(
    "summon.main", "That is not a holobito in your hand.", "手札のホロビトではありません。"
)
# The refusals are for a move that names none of the cards that are offered.
ALWAYS_AT_CHARGE = (offer("pass"), offer("charge", NOT_IN_HAND))
ALWAYS_AT_MAIN = (
    offer("pass"),
    offer("summon", NO_SUCH_HOLOBITO),
    offer("overbeat", NO_SUCH_HOLOBITO),
)


@game.procedure("round.phases")
def new_round(t: Table) -> str:
    t.round += 1
    with t.because("round.lead"):
        t.lead, t.next_lead = t.next_lead or t.lead, None
    with t.because("summon.order"):
        t.turn = t.lead
    return "draw_step"


@game.procedure("summon.draw")
def draw_step(t: Table) -> str:
    if t.round > 1:
        t.step = "draw"
        if not t.deck[t.turn]:
            t.end(opponent(t.turn), "lose.empty_deck")
        t.draw(t.turn, 1)
    return "charge_step"


@game.procedure("summon.charge")
async def charge_step(t: Table) -> str:
    t.step = "charge"
    offers = [*ALWAYS_AT_CHARGE, *[offer("charge", card) for card in t.hand[t.turn]]]
    move = await t.ask(t.turn, offers, prompt="charge_ena")
    if move.kind == "charge":
        t.move(move.card, t.ena[t.turn])
    return "main_step"


@game.procedure("summon.main")
async def main_step(t: Table) -> str:
    t.step = "main"
    offers, own = [*ALWAYS_AT_MAIN], playing.Means(t, t.turn)
    for card in t.hand[t.turn]:
        if card.face.kind == "holobito":
            means = own.of_owner(card)
            term = playing.why_not_summon(t, card) or means.payment(card, card.face.cost)
            offers += [offer("summon", card, term), *playing.overbeat_offers(t, card, means)]
    move = await t.ask(t.turn, offers, prompt="bring_in")
    if move.kind == "pass":
        return "end_of_summoning"

    playing.pay(t, move)
    if move.kind == "summon":
        playing.summon(t, move.card, "summon.innermost")
    else:
        playing.overbeat(t, move.card, move["onto"], by("overbeat.cheaper_base", move["onto"]))
    await settle(t)
    return "main_step"


@game.procedure("summon.order")
async def end_of_summoning(t: Table) -> str:
    for holobito in t.all_holobito(t.turn):
        t.set_off(holobito, "summon_end")
    await settle(t)
    if t.turn != t.lead:
        return "battle_phase"
    t.turn = opponent(t.turn)
    return "draw_step"
