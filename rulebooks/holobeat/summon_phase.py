"""The summon phase: the leader draws, charges and brings in holobito, then the other player."""

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Refusal
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import opponent
from adjudicator.engine.text import Text
from rulebooks.holobeat import battle_phase, playing
from rulebooks.holobeat.game import Holobeat
from rulebooks.holobeat.settling import settle

NOT_IN_HAND = Refusal(
    "summon.charge", Text("That card is not in your hand.", "そのカードは手札にありません。")
)
NO_SUCH_HOLOBITO = Refusal(
    "summon.main", Text("That is not a holobito in your hand.", "手札のホロビトではありません。")
)


@procedure("round.phases")
def new_round(game: Holobeat) -> Procedure:
    game.set("round", game.number("round") + 1, "round.phases")
    game.set("lead", game.word("next_lead") or game.lead, "round.lead")
    game.set("next_lead", None, "round.lead")
    game.set("turn", game.lead, "summon.order")
    return draw_step


@procedure("summon.draw")
def draw_step(game: Holobeat) -> Procedure:
    seat = game.word("turn")
    if game.number("round") > 1:
        game.set("step", "draw", "summon.draw")
        if not game.deck(seat):
            game.end(opponent(seat), "lose.empty_deck")
        game.draw(seat, 1, "summon.draw")
    return charge_step


@procedure("summon.charge")
def charge_step(game: Holobeat) -> Asking[Procedure]:
    seat = game.word("turn")
    game.set("step", "charge", "summon.charge")
    offers: list[Offer] = [game.option("pass"), Forbidden("charge", {}, NOT_IN_HAND)]
    offers += (game.option("charge", card) for card in game.hand(seat))
    move = yield Decision(seat, "charge_ena", "summon.charge", offers)
    for card in game.cards(move.all("card")):
        game.move(card, f"{seat}.ena", "summon.charge")
    return main_step


@procedure("summon.main")
def main_step(game: Holobeat) -> Asking[Procedure]:
    seat = game.word("turn")
    game.set("step", "main", "summon.main")
    offers: list[Offer] = [game.option("pass")]
    offers += (Forbidden(kind, {}, NO_SUCH_HOLOBITO) for kind in ("summon", "overbeat"))
    for card in game.hand(seat):
        printed = game.printed[card.kind]
        if printed.kind == "holobito":
            terms = playing.why_not_summon(game, card) or playing.payment(game, card, printed.cost)
            offers.append(playing.offer(game, "summon", card, terms))
            offers += playing.overbeat_offers(game, card, free=False)
    move = yield Decision(seat, "bring_in", "summon.main", offers)
    if move.kind == "pass":
        return end_of_summoning

    [card] = game.cards(move.all("card"))
    playing.pay(game, move)
    if move.kind == "summon":
        playing.summon(game, card, "summon.innermost")
    else:
        [base] = game.cards(move.all("onto"))
        playing.overbeat(game, card, base, by("overbeat.cheaper_base", base))
    yield from settle(game)
    return main_step


@procedure("summon.order")
def end_of_summoning(game: Holobeat) -> Asking[Procedure]:
    seat = game.word("turn")
    for holobito in game.all_holobito(seat):
        game.set_off(holobito, "summon_end")
    yield from settle(game)
    if seat != game.lead:
        return battle_phase.battle_phase
    game.set("turn", opponent(seat), "summon.order")
    return draw_step


PROCEDURES = [new_round, draw_step, charge_step, main_step, end_of_summoning]
