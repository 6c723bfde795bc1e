"""One hand of Hearts, for four. Its rules are those that OpenSpiel plays by default."""

from typing import Literal, get_args

from adjudicator import sdk

Suit = Literal["clubs", "diamonds", "hearts", "spades"]
# How many seats further on the given cards go.
STEPS = {"none": 0, "left": 1, "across": 2, "right": 3}
ALL_POINTS = 26


class Face(sdk.Face):
    # From 2, up to 14 for an ace.
    rank: int
    suit: Suit

    @property
    def points(self) -> int:
        return 13 if (self.rank, self.suit) == (12, "spades") else int(self.suit == "hearts")

    @property
    def opens(self) -> bool:
        return (self.rank, self.suit) == (2, "clubs")


class Card(sdk.Card[Face]):
    player: sdk.Seat = sdk.value("played by")


class Table(sdk.Table[Card]):
    passing: Literal["none", "left", "across", "right"] = sdk.option(default="left", id="pass")
    stock = sdk.zone(faces="nobody")
    trick = sdk.zone()
    hand = sdk.zone(per_seat=True, faces="owner", ordered=False)
    given = sdk.zone("cards given", per_seat=True, faces="owner", ordered=False)
    taken = sdk.zone("cards taken", per_seat=True, ordered=False)
    # None until the cards have been passed.
    turn: sdk.Seat | None
    points: sdk.PerSeat[int] = sdk.value(default=0, minimum=0)


CARDS = {
    letter + suit[0].upper(): Face(rank=rank, suit=suit)
    for suit in get_args(Suit)
    for rank, letter in enumerate("23456789TJQKA", 2)
}
game = sdk.Game("hearts", Table, title="Hearts", seats=4, cards=CARDS)

DEAL = game.rule("deal", "Each player gets thirteen cards.")
PASS = game.rule("pass", "Each player gives three cards away, before seeing those that come.")
OPEN = game.rule("open", "Whoever holds the two of clubs leads it to the first trick.")
FOLLOW = game.rule("follow", "Play a card of the suit that was led, if you have one.")
FIRST = game.rule("first_trick", "Play no points to the first trick, unless you have only points.")
BREAK = game.rule(
    "break",
    "Lead no heart until a heart or the queen of spades has been played, "
    "unless you have only hearts.",
)
TAKE = game.rule("take", "The highest card of the suit led takes the trick, and leads to the next.")
SCORE = game.rule("score", "A heart is 1 point, and the queen of spades 13. The fewest points win.")
MOON = game.rule("moon", "A player who takes all 26 points scores none, and the others 26 each.")
LEAVE = game.rule(
    "leave",
    "The hand of a player who is out is put away unseen, and their card takes no trick. "
    "A pass that is under way is called off.",
    ruling=True,
)
# Everyone learns who has the two of clubs, a moment before it is played.
game.discloses(OPEN)

game.move_kind("give", "Give three cards", slots=["cards"])
game.move_kind("play", "Play {card}", slots=["card"], plays=True)


@game.procedure(DEAL, start=True)
def deal(t: Table) -> str:
    for face in t.pool.values():
        t.create(face, t.stock)
    t.shuffle(t.stock)
    for seat in t.seats:
        t.deal(t.stock, 13, t.hand[seat])
    return "give"


@game.procedure(PASS)
async def give(t: Table) -> str:
    if t.passing == "none":
        return "first_lead"
    seat = next((seat for seat in t.seats if not t.given[seat]), None)
    if seat is None:
        return "receive"
    move = await t.ask(seat, [sdk.offer("give", sdk.Pick("cards", t.hand[seat], 3))])
    for card in move.cards():
        t.move(card, t.given[seat])
    return "give"


@game.procedure(PASS)
def receive(t: Table) -> str:
    for place, seat in enumerate(t.seats):
        t.deal(t.given[seat], 3, t.hand[t.seats[(place + STEPS[t.passing]) % 4]])
    return "first_lead"


@game.procedure(OPEN)
def first_lead(t: Table) -> str:
    holders = (seat for seat in t.playing if any(card.face.opens for card in t.hand[seat]))
    t.turn = next(holders, t.playing[0])
    return "play"


def offers(t: Table, seat: sdk.Seat) -> list[sdk.Offer]:
    held = [card.face for card in t.hand[seat]]
    taken = [card.face for pile in t.taken.values() for card in pile]
    led = t.trick[0].face.suit if t.trick else None
    must_open = not taken and not led and any(face.opens for face in held)
    must_follow = any(face.suit == led for face in held)
    no_points = not taken and not all(face.points for face in held)
    unbroken = not led and not any(face.points for face in taken)
    no_hearts = unbroken and any(face.suit != "hearts" for face in held)
    return [
        sdk.offer("play", card)
        .only_if(card.face.opens or not must_open, OPEN, "You must lead the two of clubs.")
        .only_if(card.face.suit == led or not must_follow, FOLLOW, "You must follow suit.")
        .only_if(not (card.face.points and no_points), FIRST, "{card} is worth points.")
        .only_if(card.face.suit != "hearts" or not no_hearts, BREAK, "Hearts are not broken.")
        for card in t.hand[seat]
    ]


@game.procedure(FOLLOW)
async def play(t: Table) -> str:
    if {card.player for card in t.trick} >= set(t.playing):
        return "take"
    assert t.turn is not None
    move = await t.ask(t.turn, offers(t, t.turn))
    t.move(move.card, t.trick, marks={"player": t.turn})
    t.turn = t.after(t.turn)
    return "play"


@game.procedure(TAKE)
def take(t: Table) -> str:
    led, rivals = t.trick[0].face.suit, [card for card in t.trick if card.player in t.playing]
    t.turn = taker = max(rivals, key=lambda card: (card.face.suit == led, card.face.rank)).player
    cards = t.deal(t.trick, len(t.trick), t.taken[taker])
    with t.because(SCORE):
        t.points[taker] += sum(card.face.points for card in cards)
    return "play" if all(t.hand[seat] for seat in t.playing) else "score"


@game.procedure(SCORE)
def score(t: Table) -> str:
    if ALL_POINTS in t.points.values():
        with t.because(MOON):
            for seat in t.seats:
                t.points[seat] = 0 if t.points[seat] == ALL_POINTS else ALL_POINTS
    t.end_ranked(t.points)


@game.seat_out
def leave(t: Table, seat: sdk.Seat) -> str:
    with t.because(LEAVE):
        for each in t.seats:
            t.deal(t.given[each], 3, t.hand[each])
        t.deal(t.hand[seat], len(t.hand[seat]), t.stock)
        if t.turn == seat:
            t.turn = t.after(seat)
    return "play" if t.turn else "first_lead"


@game.position
def position(t: Table) -> str:
    if sorted(card.face.id for zone in t.zones for card in zone) != sorted(t.pool):
        raise sdk.BadPosition("a position has each of the 52 cards once")
    if not all("player" in card.marks for card in t.trick):
        raise sdk.BadPosition("each card in the trick needs its `player`")
    in_trick = [card.player for card in t.trick]
    sizes = {len(t.hand[s]) + len(t.given[s]) + in_trick.count(s) for s in t.playing}
    if len(sizes) > 1 or sizes == {0} or (t.turn is None and sizes != {13}):
        raise sdk.BadPosition("the hands must be equal, with 13 cards each before the pass")
    return "play" if t.turn else "give"
