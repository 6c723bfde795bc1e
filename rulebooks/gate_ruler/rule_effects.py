"""What the rules do by themselves in system processing."""

from adjudicator.engine.decisions import Decision, Refusal, Slot, sift
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import DRAW, SEATS, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.gate_ruler import damage, moving, resolving
from rulebooks.gate_ruler.game import GateRuler, place_of
from rulebooks.gate_ruler.terms import refusal

LEVEL_ZERO = refusal(
    "level.over", "A level 0 unit can't be chosen.", "レベル0のユニットは選べません。"
)
NEWEST = refusal(
    "level.newest",
    "The unit that entered last can't be chosen.",
    "最後に場に出たユニットは選べません。",
)


def apply_next(game: GateRuler) -> Asking[bool]:
    """Apply the first that is due. False if they are all done."""
    _check_defeat(game)
    yield from damage.destroy_the_doomed(game)
    resolving.follow_summon_bonus(game)
    for rule_effect in (_overdrive, _level_over, _damage_check):
        for seat in game.from_the_turn_player:
            if (yield from rule_effect(game, seat)):
                return True
    for card in game.in_play():
        if "just_entered" in card.marks:
            game.mark(card, "just_entered", None, "zone.your_side")
    return False


def _check_defeat(game: GateRuler) -> None:
    lost = {seat: "lose.deck" for seat in SEATS if not game.deck(seat)}
    lost |= {s: "lose.life" for s in SEATS if len(game.zone(s, "damage")) >= game.rules_of(s).life}
    if len(lost) == len(SEATS):
        game.end(DRAW, "lose.both")
    for seat, rule in lost.items():
        game.end(opponent(seat), rule)


def _overdrive(game: GateRuler, seat: Seat) -> Asking[bool]:
    card = next((c for c in game.zone(seat, "drive") if "overdrive" in c.marks), None)
    if card:
        game.mark(card, "overdrive", None, "drive.cards")
        for ability in game.printed[card.kind].having("overdrive"):
            yield from resolving.use_on_the_spot(game, card, ability)
    return card is not None


def _level_over(game: GateRuler, seat: Seat) -> Asking[bool]:
    cap, units = game.rules_of(seat).level_cap, game.units(seat)
    if cap is None:
        return False
    cap = max(0, cap + game.on_player(seat, "level_cap"))
    if sum(map(game.level, units)) <= cap:
        return False
    newest = game.newest_units(seat)
    spared = newest if sum(map(game.level, newest)) <= cap else []
    rule = "level.newest" if newest else "level.any"

    def objection(unit: Card) -> Refusal | None:
        return LEVEL_ZERO if not game.level(unit) else NEWEST if unit in spared else None

    candidates, excluded = sift(units, objection)
    offer = game.option("choose", slots=[Slot("cards", candidates, 1, 1, rule, excluded=excluded)])
    move = yield Decision(seat, "level_over", rule, [offer])
    moving.send(game, game.table.cards[move.one("cards")], "graveyard", "level.over")
    return True


def _damage_check(game: GateRuler, seat: Seat) -> Asking[bool]:
    """One point of a ruler's damage."""
    if not (points := game.number(f"{seat}.unchecked")):
        return False
    game.set(f"{seat}.unchecked", points - 1 or None, "damage.check")
    game.move(card := game.deck(seat)[0], f"{seat}.counter", "damage.check")
    counters = game.printed[card.kind].having("counter")
    for ability in counters:
        yield from resolving.use_on_the_spot(game, card, ability)
    if place_of(card) == "counter":
        zone, rule = ("graveyard", "keyword.counter") if counters else ("damage", "damage.check")
        game.move(card, f"{seat}.{zone}", rule)
    return True
