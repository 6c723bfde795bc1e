"""What the rules do by themselves in system processing."""

from adjudicator.sdk import Pick, Refusal, Seat
from rulebooks.common.offers import refusal, sift
from rulebooks.common.table import opponent
from rulebooks.gate_ruler import damage, moving, resolving
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Table, levels

LEVEL_ZERO = refusal(
    "level.over", "A level 0 unit can't be chosen.", "レベル0のユニットは選べません。"
)
NEWEST = refusal(
    "level.newest",
    "The unit that entered last can't be chosen.",
    "最後に場に出たユニットは選べません。",
)


async def apply_next(t: Table) -> bool:
    """Apply the first that is due. False if they are all done."""
    _check_defeat(t)
    await damage.destroy_the_doomed(t)
    resolving.follow_summon_bonus(t)
    for rule_effect in (_overdrive, _level_over, _damage_check):
        for seat in t.from_the_turn_player:
            if await rule_effect(t, seat):
                return True
    for card in t.in_play():
        if card.just_entered:
            with t.because("zone.your_side"):
                card.just_entered = False
    return False


def _check_defeat(t: Table) -> None:
    lost = {seat: "lose.deck" for seat in t.seats if not t.deck[seat]}
    lost |= {seat: "lose.life" for seat in t.seats if len(t.damage[seat]) >= t.rules_of(seat).life}
    if len(lost) == 2:
        t.end(None, "lose.both")
    for seat, rule in lost.items():
        t.end(opponent(seat), rule)


async def _overdrive(t: Table, seat: Seat) -> bool:
    card = next((card for card in t.drive[seat] if card.overdrive), None)
    if card:
        with t.because("drive.cards"):
            card.overdrive = False
        for ability in card.face.having("overdrive"):
            await resolving.use_on_the_spot(t, card, ability)
    return card is not None


async def _level_over(t: Table, seat: Seat) -> bool:
    if (cap := t.rules_of(seat).level_cap) is None:
        return False
    cap, units = max(0, cap + t.on_player(seat, "level_cap")), t.units(seat)
    if levels(units) <= cap:
        return False
    newest = t.newest_units(seat)
    spared = newest if levels(newest) <= cap else []

    def objection(unit: Card) -> Refusal | None:
        return LEVEL_ZERO if not unit.face.level else NEWEST if unit in spared else None

    candidates, excluded = sift(units, objection)
    choice = t.choice(Pick("cards", candidates, excluded=excluded), "move.graveyard")
    move = await t.ask(
        seat, [choice], "level.newest" if newest else "level.any", prompt="level_over"
    )
    moving.send(t, move["cards"], "graveyard", "level.over")
    return True


async def _damage_check(t: Table, seat: Seat) -> bool:
    """One point of a ruler's damage."""
    if not t.unchecked[seat]:
        return False
    with t.because("damage.check"):
        if t.unchecked[seat] > 1:
            t.unchecked[seat] -= 1
        else:
            del t.unchecked[seat]
        t.move(card := t.deck[seat][0], t.counter[seat])
    counters = card.face.having("counter")
    for ability in counters:
        await resolving.use_on_the_spot(t, card, ability)
    if card.zone.name == "counter":
        to, rule = (t.graveyard, "keyword.counter") if counters else (t.damage, "damage.check")
        t.move(card, to[seat], rule)
    return True
