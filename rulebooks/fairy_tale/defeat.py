"""What is checked before anyone gets priority: destroyed units, and life. With it, Liberation."""

from adjudicator.sdk import Move, Seat, by, offer
from rulebooks.common.table import opponent
from rulebooks.fairy_tale import effects, offers
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import Table


def clear_the_field(t: Table) -> None:
    """Again and again, since a card that goes may have been keeping another alive."""
    while True:
        field = t.field[t.turn][:] + t.field[opponent(t.turn)][:]
        beaten = [card for card in field if card.is_unit and card.damage >= t.toughness(card)]
        t.destroy(beaten, "unit.destroyed")
        loose = [card for card in field if card.host is not None and not t.find(card.host)]
        for link in loose:
            t.send(link, "graveyard", "link.host")
        if not (beaten or loose):
            return


def _out_of_life(t: Table) -> list[Seat]:
    return [seat for seat in t.from_the_turn_player if t.life[seat] <= 0]


async def check_life(t: Table) -> bool:
    """Offer 再誕, and end the match if that saves nobody. True if an Exceed has taken effect."""
    reborn, declined = False, set[Seat]()
    # Looked for afresh each time: one player's 再誕 may take the other's last life. A seat is
    # asked whatever its Exceeds are, which the opponent must not learn.
    while asked := [s for s in _out_of_life(t) if t.liberations[s] and s not in declined]:
        seat = asked[0]
        ways = [offer("pass"), *offers.liberations(t, seat, out_of_life=True)]
        move = await t.ask(seat, ways, "liberation.rebirth_asked", prompt="rebirth")
        if move.kind == "pass":
            declined.add(seat)
        else:
            t.announce("out_of_life", "liberation.rebirth", seat=seat)
            await liberate(t, move)
            reborn = True
    beaten = _out_of_life(t)
    if len(beaten) == 2:
        t.end(None, "lose.both")
    if beaten:
        t.end(opponent(beaten[0]), "lose.life")
    return reborn


async def liberate(t: Table, move: Move[Card]) -> None:
    exceed, seat = move.card, move.card.owner
    t.move(exceed, t.liberated[seat], "liberation.use")
    with t.because(by("liberation.once", exceed)):
        t.liberations[seat] -= 1
    this = t.effect_of(exceed)
    this.targets = move.cards("target")
    await effects.verbs.carry_out(exceed.face.mode(move.get("mode", 0)).effect, this)
