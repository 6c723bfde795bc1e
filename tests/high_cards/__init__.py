"""A game for two to six, for tests: each plays three hidden cards, and the highest total wins."""

from pydantic import BaseModel

from adjudicator.engine.decisions import Decision
from adjudicator.engine.game import Game
from adjudicator.engine.rulebook import Edition, procedure


class Face(BaseModel):
    points: int


@procedure("deal")
def deal(game):
    for kind in game.printed:
        game.create(kind, "stock", "deal")
    game.shuffle("stock", "deal")
    for seat in game.seats * 3:
        game.move(game.zones["stock"][0], f"{seat}.hand", "deal")
    game.set("turn", "a", "deal")
    return turn


@procedure("play")
def turn(game):
    seat = game.word("turn")
    if not (hand := game.zones[f"{seat}.hand"]):
        game.end_ranked({each: -game.number(f"{each}.total") for each in game.playing}, "win")
    move = yield Decision(seat, "play", "play", [game.option("play", card) for card in hand])
    [card] = game.cards(move.all("card"))
    game.move(card, "pile", "play")
    total = f"{seat}.total"
    game.set(total, game.number(total) + game.printed[card.kind].points, "play")
    game.set("turn", game.after(seat), "play")
    return turn


def leave(game, seat):
    for card in list(game.zones[f"{seat}.hand"]):
        game.move(card, "stock", "leave")
    game.shuffle("stock", "leave")
    if game.word("turn") == seat:
        game.set("turn", game.after(seat), "leave")
    return "turn"


EDITIONS = [Edition("1", Game, Face, [deal, turn], deal, turn, on_seat_out=leave)]
