"""How cards enter play, move within it and leave it."""

from collections.abc import Sequence

from adjudicator.engine.decisions import Decision, Refusal, Slot
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.game import Why
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import triggers
from rulebooks.gate_ruler.game import (
    UNIT_ZONES,
    GateRuler,
    controller,
    is_in_play,
    is_unit,
    list_on,
    number_on,
    place_of,
)

LINES = {"left": "left", "right": "right", "defence": "centre", "ruler": "centre"}
EQUIPPED_THERE = Refusal(
    "equip.pile",
    Text(
        "Your equipped ruler is in the defence zone.", "守備ゾーンには装着状態のカードがあります。"
    ),
)


def zone_slot(game: GateRuler, seat: Seat, zones: Sequence[str] = UNIT_ZONES) -> Slot:
    """Where a unit goes. The default is the first empty zone."""
    excluded = {"defence": EQUIPPED_THERE} if game.equipped(seat) else {}
    open_zones = [zone for zone in zones if zone not in excluded]
    return Slot(
        "zone",
        open_zones,
        1,
        1,
        "summon.zone",
        excluded=excluded,
        labels={zone: game.definitions.zones[zone].label for zone in open_zones},
        automatic=True,
        preferred=(min(open_zones, key=lambda zone: len(game.zone(seat, zone))),),
    )


def ask_zone(game: GateRuler, seat: Seat, card: Card) -> Asking[str]:
    place = game.option("place", slots=[zone_slot(game, seat)])
    return (yield Decision(seat, "where", "summon.zone", [place], card.kind)).one("zone")


def drive(game: GateRuler, seat: Seat, count: int, why: Why) -> bool:
    cards = game.deck(seat)[:count]
    for card in cards:
        game.move(card, f"{seat}.drive", why)
        game.mark(
            card, "overdrive", bool(game.printed[card.kind].having("overdrive")), "drive.cards"
        )
    return bool(cards)


def leave(game: GateRuler, card: Card) -> None:
    """Settle what hangs on a card that is about to leave play."""
    if not is_in_play(card):
        return
    for soul in game.souls(card):
        rule = "equip.ends" if "equipped" in card.marks else "soul.host"
        game.move(soul, f"{soul.owner}.graveyard", rule)
    if "equipped" in card.marks:
        ruler = game.ruler(controller(card))
        game.announce("unequips", "equip.ends", card=card)
        game.mark(ruler, "rested", "rested" in card.marks, "equip.pile")
        game.mark(ruler, "attacking", "attacking" in card.marks, "equip.attacking")


def send(game: GateRuler, card: Card, destination: str, why: Why) -> None:
    """Move a card to its owner's hand, graveyard, `deck_top` or `deck_bottom`."""
    if destination == "hand" and game.rules_of(card.owner).hand is None:
        game.announce("no_hand", "zone.missing", seat=card.owner)
        return
    if (place_of(card) == "hand" or is_in_play(card)) and game.is_shown_going_to(destination):
        game.reveal([card], "zone.reveal")
        game.announce("shown", "zone.reveal", card=card)
    leave(game, card)
    zone, _, end = destination.partition("_")
    game.move(card, f"{card.owner}.{zone}", why, index=0 if end == "top" else None)


def _vacate(game: GateRuler, seat: Seat, zone: str) -> None:
    for old in game.zone(seat, zone)[:] if zone in UNIT_ZONES else ():
        send(game, old, "graveyard", "summon.replace")


def _take_the_front(game: GateRuler, unit: Card) -> None:
    """A unit that comes to the front of the line under attack is attacked in its turn."""
    in_time = game.word("step") in ("declared", "intercept", "damage")
    if in_time and controller(unit) != game.turn and LINES[place_of(unit)] == game.word("line"):
        if behind := game.bearer_of("attacked"):
            game.mark(behind, "attacked", None, "attack.line")
        game.mark(unit, "attacked", True, "attack.line")


def next_entry(game: GateRuler) -> int:
    return 1 + max(number_on(card, "entered") for card in game.in_play())


def enter(game: GateRuler, card: Card, seat: Seat, zone: str, why: Why, entry: int = 0) -> None:
    """Put a unit or a field into play. Units that enter together share an `entry`."""
    _vacate(game, seat, zone)
    game.move(card, f"{seat}.{zone}", why)
    if is_unit(card):
        game.mark(card, "entered", entry or next_entry(game), "zone.your_side")
        game.mark(card, "just_entered", True, "zone.your_side")
        game.mark(card, "rested", zone == "defence", "summon.defender")
        _take_the_front(game, card)
        game.joined_side(card)
    if game.statics(card):
        game.announce("enters_affected", "lasting.static", card=card)
    game.set_off(card, "enter")


def equip(game: GateRuler, card: Card, seat: Seat) -> None:
    why = Cause("keyword.equip", card.kind)
    enter(game, card, seat, "defence", why)
    game.mark(card, "equipped", True, why)
    game.mark(card, "rested", "rested" in game.ruler(seat).marks, "equip.pile")


def shift(game: GateRuler, card: Card, seat: Seat, zone: str, why: Why) -> None:
    """Move a card within play. It is still the same card, so all that named it follows."""
    old, souls, came_from = card.handle, game.souls(card), place_of(card)
    changes_side = seat != controller(card)
    _vacate(game, seat, zone)
    game.move(card, f"{seat}.{zone}", why, marks=card.marks)
    for soul in souls:
        if changes_side:
            game.move(soul, f"{seat}.soul", "control.gain", marks={"host": card.handle})
        game.mark(soul, "host", card.handle, "zone.new_card")
    triggers.follow(game, old, card.handle, "zone.new_card")
    for item in game.gate:
        named: Value = tuple(card.handle if h == old else h for h in list_on(item, "targets"))
        game.mark(item, "targets", named, "zone.new_card")
        if item.marks.get("source") == old:
            game.mark(item, "source", card.handle, "zone.new_card")
    if not is_unit(card):
        return
    if "defence" in (zone, came_from):
        game.mark(card, "rested", zone == "defence", "summon.defender")
    if "attacking" in card.marks:
        goes_on = game.keeps_attacking(card)
        game.announce("attacks_on" if goes_on else "stops_attacking", "attack.moved", card=card)
        game.mark(card, "attacking", goes_on, "attack.moved")
    game.mark(card, "attacked", None, "attack.line")
    _take_the_front(game, card)
    if changes_side:
        game.joined_side(card)
