"""A game for two to six, for tests: each plays three hidden cards, and the highest total wins."""

from adjudicator import sdk


class Face(sdk.Face):
    points: int


class Table(sdk.Table[sdk.Card[Face]]):
    hand = sdk.zone(sdk.Text("hand", "手札"), per_seat=True, faces="owner", ordered=False)
    stock = sdk.zone(sdk.Text("stock", "山札"), faces="nobody")
    pile = sdk.zone(sdk.Text("pile", "場"))
    turn: sdk.Seat = sdk.value(sdk.Text("turn player", "手番"))
    total: sdk.PerSeat[int] = sdk.value(sdk.Text("total", "合計"))


game = sdk.Game("high_cards", Table, seats=range(2, 7))


@game.procedure("deal", start=True)
def deal(t):
    for face in t.pool.values():
        t.create(face, t.stock)
    t.shuffle(t.stock)
    for seat in t.seats * 3:
        t.deal(t.stock, 1, t.hand[seat])
    t.turn = "a"
    return "turn"


@game.position
def from_position(t):
    return "turn"


@game.procedure("play")
async def turn(t):
    if not t.hand[t.turn]:
        t.end_ranked({seat: -t.total[seat] for seat in t.playing}, "win")
    move = await t.ask(t.turn, [sdk.offer("play", card) for card in t.hand[t.turn]], prompt="play")
    t.move(move.card, t.pile)
    t.total[t.turn] += move.card.face.points
    t.turn = t.after(t.turn)
    return "turn"


@game.seat_out
def leave(t, seat):
    with t.because("leave"):
        t.deal(t.hand[seat], len(t.hand[seat]), t.stock)
        t.shuffle(t.stock)
        if t.turn == seat:
            t.turn = t.after(seat)
    return "turn"
