"""Crazy Eights, as an author outside would write it."""

from typing import Literal, get_args

from adjudicator import sdk

Suit = Literal["clubs", "diamonds", "hearts", "spades"]
SUITS = get_args(Suit)


class Face(sdk.Face):
    suit: Suit
    rank: int


Card = sdk.Card[Face]


class Table(sdk.Table[Card]):
    stock = sdk.zone(faces="nobody")
    pile = sdk.zone()
    hand = sdk.zone(per_seat=True, faces="owner", ordered=False)
    turn: sdk.Seat
    suit: Suit
    passes: int


CARDS = {f"{r} of {s}": Face(suit=s, rank=r) for s in SUITS for r in range(1, 14)}
game = sdk.Game("eights", Table, title="Crazy Eights", seats=range(2, 7), cards=CARDS)
DEAL = game.rule("deal", "Deal five cards each, and turn one up.")
MATCH = game.rule("match", "Play a card of the same suit or rank, or an eight and name a suit.")
DRAW = game.rule("draw", "Instead, draw a card, or pass if the stock is empty.")
WIN = game.rule("win", "The first empty hand wins. If all pass, the smallest hands do.")
game.move_kind("play", "Play {card}", slots=["card", "suit"], plays=True)
game.move_kind("draw")


@game.procedure(DEAL, start=True)
def deal(t: Table) -> str:
    for face in t.pool.values():
        t.create(face, t.stock)
    t.shuffle(t.stock)
    for seat in t.seats:
        t.deal(t.stock, 5, t.hand[seat])
    [top] = t.deal(t.stock, 1, t.pile)
    t.suit, t.turn = top.face.suit, t.lot(t.seats)
    return "turn"


def play(t: Table, card: Card) -> sdk.Offer:
    if card.face.rank == 8:
        return sdk.offer("play", card, sdk.Pick("suit", SUITS))
    top = t.pile[0]
    fits = card.face.suit == t.suit or card.face.rank == top.face.rank
    return sdk.offer("play", card).only_if(fits, MATCH, "{card} doesn't match {top}.", top=top)


@game.procedure(MATCH)
async def turn(t: Table) -> str:
    hand = t.hand[t.turn]
    offers = [*(play(t, card) for card in hand), sdk.offer("draw")]
    move = await t.ask(t.turn, offers, on_timeout="draw")
    if move.kind == "play":
        t.move(move.card, t.pile, index=0)
        t.suit, t.passes = move.get("suit", move.card.face.suit), 0
    else:
        t.passes = 0 if t.deal(t.stock, 1, hand, DRAW) else t.passes + 1
    if not hand or t.passes >= len(t.playing):
        t.end_ranked({seat: len(t.hand[seat]) for seat in t.playing}, WIN)
    t.turn = t.after(t.turn)
    return "turn"


@game.seat_out
def leave(t: Table, seat: sdk.Seat) -> str:
    for card in t.hand[seat]:
        t.move(card, t.stock)
    t.shuffle(t.stock)
    if t.turn == seat:
        t.turn = t.after(seat)
    return "turn"
