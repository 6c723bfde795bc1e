"""Damage to holobito and to players, and the ways in which a holobito leaves its line."""

from adjudicator.engine.facts import Cause, Marks
from adjudicator.engine.game import Why, by
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.holobeat.game import Holobeat, is_down


def damage_holobito(game: Holobeat, holobito: Card, source: str) -> None:
    if is_down(holobito):
        destroy(game, holobito, Cause("damage.destroy", source))
    else:
        down(game, holobito, Cause("damage.down", source))


def down(game: Holobeat, holobito: Card, why: Why) -> None:
    game.mark(holobito, "down", True, why)
    game.set_off(holobito, "downed")


def destroy(game: Holobeat, holobito: Card, why: Why) -> None:
    if game.total(holobito, "indestructible"):
        game.announce("survives", by("keyword.indestructible", holobito), card=holobito)
        return
    game.set_off(holobito, "destroyed")
    stack = list(game.zones[holobito.zone])
    if game.total(holobito, "ena_when_destroyed"):
        game.move(stack.pop(0), f"{holobito.owner}.ena", by("effect.static", holobito))
    for card in stack:
        game.move(card, f"{card.owner}.graveyard", why)


def move_alone(
    game: Holobeat, card: Card, zone: str, why: Why, index: int | None, marks: Marks
) -> None:
    """Move one card. If it topped a stack, the next card is a new holobito, down if it was."""
    stack = game.zones[card.zone] if game.is_holobito(card) else []
    was_down = is_down(card)
    game.move(card, zone, why, index=index, marks=marks)
    if stack:
        game.announce("applies", "stack.inherit", card=stack[0])
        game.mark(stack[0], "down", was_down, "stack.inherit")


def damage_player(
    game: Holobeat, seat: Seat, amount: int, cause: Cause, *, can_finish: bool = True
) -> None:
    if amount <= 0:
        return
    hearts, each_point = game.zone(seat, "hearts"), Cause("damage.heart", cause.card)
    game.announce("takes_damage", cause, seat=seat, number=amount)
    if not hearts and can_finish:
        game.end(opponent(seat), Cause("lose.finishing_blow", cause.card))
    for dealt in range(amount):
        if not hearts:
            rule = "damage.surplus" if dealt else "card.restriction"
            game.announce("damage_lost", rule, number=amount - dealt)
            return
        if is_down(hearts[0]):
            game.move(hearts[0], f"{seat}.check", each_point)
        else:
            game.mark(hearts[0], "down", True, each_point)
