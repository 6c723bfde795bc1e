"""What is checked before anyone gets priority: destroyed units, and life. With it, Liberation."""

from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import DRAW, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common.marks import number_on
from rulebooks.common.steps import carry_out
from rulebooks.fairy_tale import offers
from rulebooks.fairy_tale.game import FairyTale


def clear_the_field(game: FairyTale) -> None:
    """Again and again, since a card that goes may have been keeping another alive."""
    while True:
        field = [card for seat in game.from_the_turn_player for card in game.zone(seat, "field")]
        units = [card for card in field if game.is_unit(card)]
        beaten = [unit for unit in units if number_on(unit, "damage") >= game.toughness(unit)]
        game.destroy(beaten, "unit.destroyed")
        loose = [card for card in field if "host" in card.marks and not game.marked(card, "host")]
        for link in loose:
            game.send(link, "graveyard", "link.host")
        if not (beaten or loose):
            return


def _out_of_life(game: FairyTale) -> list[Seat]:
    return [seat for seat in game.from_the_turn_player if game.number(f"{seat}.life") <= 0]


def _might_be_reborn(game: FairyTale) -> list[Seat]:
    """Whatever their Exceeds are, which the opponent must not learn."""
    return [seat for seat in _out_of_life(game) if game.number(f"{seat}.liberations")]


def check_life(game: FairyTale) -> Asking[bool]:
    """Offer 再誕, and end the match if that saves nobody. True if an Exceed has taken effect."""
    reborn, declined = False, set[Seat]()
    # Looked for afresh each time: one player's 再誕 may take the other's last life.
    while asked := [seat for seat in _might_be_reborn(game) if seat not in declined]:
        seat = asked[0]
        choices = [game.option("pass"), *offers.liberations(game, seat, out_of_life=True)]
        move = yield Decision(seat, "rebirth", "liberation.rebirth_asked", choices)
        if move.kind == "pass":
            declined.add(seat)
        else:
            game.announce("out_of_life", "liberation.rebirth", seat=seat)
            yield from liberate(game, game.table.cards[move.one("card")], move)
            reborn = True
    beaten = _out_of_life(game)
    if len(beaten) == 2:
        game.end(DRAW, "lose.both")
    if beaten:
        game.end(opponent(beaten[0]), "lose.life")
    return reborn


def liberate(game: FairyTale, exceed: Card, move: Move) -> Asking[None]:
    seat = exceed.owner
    game.move(exceed, f"{seat}.liberated", "liberation.use")
    left = game.number(f"{seat}.liberations") - 1
    game.set(f"{seat}.liberations", left, by("liberation.once", exceed))
    this = game.effect_of(exceed)
    this.targets = game.cards(move.all("target"))
    yield from carry_out(game.printed[exceed.kind].mode(int(move.one("mode") or 0)).effect, this)
