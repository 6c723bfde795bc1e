"""Deck rules, and everything before the first round."""

from collections.abc import Iterator

from adjudicator.sdk import Deck, Refusal, offer
from rulebooks.common.decks import size_and_copies
from rulebooks.holobeat.card import Face
from rulebooks.holobeat.table import Table, game

DECK_SIZE, MOST_COPIES, OPENING_HAND, HEARTS = 50, 4, 6, 5


@game.deck_check
def check_deck(deck: Deck[Face]) -> Iterator[Refusal]:
    return size_and_copies(deck["main"], DECK_SIZE, MOST_COPIES)


@game.procedure("setup.shuffle", start=True)
def shuffle_decks(t: Table) -> str:
    for seat in t.seats:
        t.create_deck(seat, "main", t.deck[seat])
        t.shuffle(t.deck[seat])
    with t.because("setup.first_player"):
        t.lead = t.first_player()
    return "place_line_one"


@game.procedure("setup.line_one")
async def place_line_one(t: Table) -> str:
    sides = [offer("side", side=side, label=side) for side in ("left", "right")]
    t.line_one = (await t.ask(t.lead, sides))["side"]
    for seat in t.from_the_leader:
        t.draw(seat, OPENING_HAND, "setup.hands")
    return "mulligans"


@game.procedure("setup.mulligan")
async def mulligans(t: Table) -> str:
    for seat in t.from_the_leader:
        offers = [offer("pass"), offer("mulligan")]
        if (await t.ask(seat, offers, "setup.mulligan_order", prompt="keep_hand")).kind == "pass":
            t.announce("keeps_hand", seat=seat)
            continue
        t.deal(t.hand[seat], len(t.hand[seat]), t.deck[seat])
        t.shuffle(t.deck[seat])
        t.draw(seat, OPENING_HAND)
    return "hearts_and_ena"


@game.procedure("setup.hearts")
def hearts_and_ena(t: Table) -> str:
    for seat in t.from_the_leader:
        t.deal(t.deck[seat], HEARTS, t.hearts[seat])
        t.move(t.deck[seat][0], t.ena[seat], "setup.ena")
    return "new_round"
