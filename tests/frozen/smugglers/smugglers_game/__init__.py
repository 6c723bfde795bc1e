"""Smugglers: send a cart by a secret route, past the other players' patrols."""

from typing import Literal

from adjudicator import sdk

Route = Literal["road", "river"]
ROUTES: tuple[Route, ...] = ("road", "river")
HAND = 4
FINE = 2


class Face(sdk.Face):
    kind: Literal["lawful", "contraband", "patrol"]
    worth: int = 0
    copies: int


class Table(sdk.Table[sdk.Card[Face]]):
    stock = sdk.zone(faces="nobody")
    discards = sdk.zone()
    hand = sdk.zone(per_seat=True, faces="owner", ordered=False)
    cart = sdk.zone(per_seat=True, faces="owner", backs=True)
    turn: sdk.Seat = "a"
    step: Literal["loading", "travelling"] = "loading"
    route: sdk.PerSeat[Route | None] = sdk.value("secret route", seen_by="owner")
    coins: sdk.PerSeat[int] = sdk.value(default=0, minimum=0)
    goal: int = sdk.option("coins to win", default=12, minimum=1, maximum=50)


game = sdk.Game(
    "smugglers",
    Table,
    title="Smugglers",
    seats=range(3, 6),
    cards={
        "Wool": Face(kind="lawful", worth=1, copies=16),
        "Brandy": Face(kind="contraband", worth=3, copies=10),
        "Silk": Face(kind="contraband", worth=4, copies=4),
        "Patrol": Face(kind="patrol", copies=10),
    },
    terms={
        "load": "Load your cart",
        "travel": "A cart is on its way",
        "road": "the road",
        "river": "the river",
        "missed.road": "{seat} watched the road in vain.",
        "missed.river": "{seat} watched the river in vain.",
    },
)

DEAL = game.rule("deal", "Each player gets four cards, and a lot says who starts.")
LOAD = game.rule("load", "Put one or two cards face down in your cart, and pick a secret route.")
RAID = game.rule("raid", "In turn, each other player may discard a Patrol to watch a route.")
SEIZE = game.rule("seize", "A patrol on the cart's route earns the worth of its contraband.")
AMENDS = game.rule("amends", "A cart that is stopped with no contraband earns two coins more.")
SELL = game.rule("sell", "The cart is shown, and its owner earns the worth of what is left.")
DRAW = game.rule("draw", "After your turn, draw until you hold four cards.")
WIN = game.rule("win", "Play ends at the goal, or when the stock is empty. The richest wins.")

game.move_kind("send", "Send a cart", slots=["cards", "route"])
game.move_kind("raid", "Watch {route}", slots=["card", "route"], plays=True)
game.move_kind("pass")

game.priority("travel", step="step")
game.stop(
    "cart", "When another player sends a cart", default=True, turn="other", steps=["travelling"]
)


@game.procedure(DEAL, start=True)
def deal(t: Table) -> str:
    for face in t.pool.values():
        for _ in range(face.copies):
            t.create(face, t.stock)
    t.shuffle(t.stock)
    for seat in t.seats:
        t.deal(t.stock, HAND, t.hand[seat])
    t.turn = t.lot(t.seats)
    return "load"


@game.procedure(LOAD)
async def load(t: Table) -> str:
    t.step = "loading"
    if not t.hand[t.turn]:
        return "end_turn"
    send = sdk.offer("send", sdk.Pick("cards", t.hand[t.turn], 1, 2), sdk.Pick("route", ROUTES))
    move = await t.ask(t.turn, [send])
    for card in move.cards():
        t.move(card, t.cart[t.turn])
    t.route[t.turn] = move["route"]
    return "travel"


@game.procedure(RAID)
async def travel(t: Table) -> str:
    t.step = "travelling"
    seat = t.after(t.turn)
    while seat != t.turn:
        raids = [
            sdk.offer("raid", card, route=route).only_if(
                card.face.kind == "patrol", RAID, "{card} is not a Patrol."
            )
            for card in t.hand[seat]
            for route in ROUTES
        ]
        move = await t.ask(seat, [sdk.offer("pass"), *raids], on_timeout="pass")
        if move.kind == "raid":
            t.move(move.card, t.discards)
            if move["route"] == t.route[t.turn]:
                search(t, seat)
                break
            t.announce(f"missed.{move['route']}", seat=seat)
        seat = t.after(seat)
    return "sell"


def search(t: Table, raider: sdk.Seat) -> None:
    contraband = [card for card in t.cart[t.turn] if card.face.kind == "contraband"]
    for card in contraband:
        t.move(card, t.discards, SEIZE)
        with t.because(SEIZE):
            t.coins[raider] += card.face.worth
    if not contraband:
        with t.because(AMENDS):
            t.coins[t.turn] += FINE


@game.procedure(SELL)
def sell(t: Table) -> str:
    for card in t.cart[t.turn]:
        t.move(card, t.discards)
        t.coins[t.turn] += card.face.worth
    del t.route[t.turn]
    return "end_turn"


@game.procedure(DRAW)
def end_turn(t: Table) -> str:
    if t.turn in t.playing:
        t.deal(t.stock, HAND - len(t.hand[t.turn]), t.hand[t.turn])
    if not t.stock or max(t.coins[seat] for seat in t.playing) >= t.goal:
        t.end_ranked({seat: -t.coins[seat] for seat in t.playing}, WIN)
    t.turn = t.after(t.turn)
    return "load"


@game.seat_out
def leave(t: Table, seat: sdk.Seat) -> str | None:
    return "end_turn" if seat == t.turn else None


@game.position
def position(t: Table) -> str:
    if t.cart[t.turn] and not t.route[t.turn]:
        raise sdk.BadPosition("a loaded cart needs a route")
    return "travel" if t.cart[t.turn] else "load"
