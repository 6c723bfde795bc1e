"""Crazy Eights, for two to six."""

from typing import Literal, get_args

from adjudicator import sdk

Suit = Literal["clubs", "diamonds", "hearts", "spades"]
SUITS: tuple[Suit, ...] = get_args(Suit)


class Face(sdk.Face):
    rank: str
    suit: Suit


class Table(sdk.Table[sdk.Card[Face]]):
    stock = sdk.zone(faces="nobody")
    pile = sdk.zone()
    hand = sdk.zone(per_seat=True, faces="owner", ordered=False)
    turn: sdk.Seat = "a"
    suit: Suit = sdk.value("suit to follow")
    passes: int = sdk.value("passes in a row", minimum=0)


CARDS = {r + s[0].upper(): Face(rank=r, suit=s) for s in SUITS for r in "A23456789TJQK"}
game = sdk.Game("eights", Table, title="Crazy Eights", seats=range(2, 7), cards=CARDS)

DEAL = game.rule(
    "deal", "Each player gets five cards, one is turned up, and a lot says who starts."
)
MATCH = game.rule("match", "Play a card of the suit to follow, or of the top card's rank.")
EIGHT = game.rule("eight", "An eight goes on anything, and its player names the suit to follow.")
DRAW = game.rule("draw", "Instead of playing, draw a card, or pass once the stock is empty.")
WIN = game.rule("win", "Play ends when a hand is empty or all pass. The fewest cards come first.")
LEAVE = game.rule("leave", "The hand of a player who is out goes into the stock.", ruling=True)

game.move_kind("play", "Play {card}", slots=["card", "suit"], plays=True)
game.move_kind("draw", "Draw a card")
game.move_kind("pass")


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


def playing(t: Table, card: sdk.Card[Face]) -> sdk.Offer:
    if card.face.rank == "8":
        return sdk.offer("play", card, sdk.Pick("suit", SUITS, rule=EIGHT))
    top = t.pile[0]
    fits = card.face.suit == t.suit or card.face.rank == top.face.rank
    message = "{card} is not in {suit}, nor of the rank of {top}."
    return sdk.offer("play", card).only_if(fits, MATCH, message, suit=t.suit, top=top)


@game.procedure(MATCH)
async def turn(t: Table) -> str:
    hand = t.hand[t.turn]
    offers = [
        *(playing(t, card) for card in hand),
        sdk.offer("draw").only_if(t.stock, DRAW, "The stock is empty."),
        sdk.offer("pass").only_if(not t.stock, DRAW, "You can't pass while you can draw."),
    ]
    move = await t.ask(t.turn, offers)
    if move.kind == "play":
        t.move(move.card, t.pile, index=0)
        with t.because(EIGHT if move.card.face.rank == "8" else MATCH):
            t.suit = move.get("suit", move.card.face.suit)
    elif move.kind == "draw":
        t.deal(t.stock, 1, hand, DRAW)
    t.passes = t.passes + 1 if move.kind == "pass" else 0
    if not hand or t.passes >= len(t.playing):
        t.end_ranked({seat: len(t.hand[seat]) for seat in t.playing}, WIN)
    t.turn = t.after(t.turn)
    return "turn"


@game.seat_out
def leave(t: Table, seat: sdk.Seat) -> str:
    with t.because(LEAVE):
        t.deal(t.hand[seat], len(t.hand[seat]), t.stock)
        t.shuffle(t.stock)
        t.passes = 0
        if t.turn == seat:
            t.turn = t.after(seat)
    return "turn"


@game.position
def position(t: Table) -> str:
    if not t.pile:
        raise sdk.BadPosition("the pile needs a card")
    if not t.is_set("suit"):
        t.suit = t.pile[0].face.suit
    return "turn"
