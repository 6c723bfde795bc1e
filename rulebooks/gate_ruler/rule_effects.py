"""What the rules do by themselves in system processing."""

from adjudicator.sdk import Pick, Refusal, Seat, offer
from rulebooks.common.offers import refusal, sift
from rulebooks.common.table import opponent
from rulebooks.gate_ruler import damage, moving, resolving
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Table, levels

LEVEL_ZERO = refusal(
    "level.over", "A level 0 unit can't be chosen.", "レベル0のユニットは選べません。"
)
BELOW_ZERO = refusal(
    "level.over", "A unit below level 0 can't be chosen.", "レベル0未満のユニットは選べません。"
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
    t.follow_line()
    for rule_effect in (_overdrive, _level_over, _counter_from_hand, _damage_check):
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
    card = next((card for card in t.drive[seat] if card.overdrive and card.is_public), None)
    if card:
        await resolving.offer_overdrive(t, card)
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
        if unit.face.level < 0:
            return BELOW_ZERO
        return LEVEL_ZERO if not unit.face.level else NEWEST if unit in spared else None

    candidates, excluded = sift(units, objection)
    choice = t.choice(Pick("cards", candidates, excluded=excluded), "move.graveyard")
    move = await t.ask(
        seat, [choice], "level.newest" if newest else "level.any", prompt="level_over"
    )
    for unit in await damage.unguarded(t, move.cards()):
        moving.send(t, unit, "graveyard", "level.over")
    return True


async def _counter_from_hand(t: Table, seat: Seat) -> bool:
    if not t.hand_counters[seat]:
        return False
    with t.because(rule := "ruler.counter_from_hand"):
        t.hand_counters[seat] -= 1
        ways = [offer("decline")]
        if cards := [card for card in t.hand[seat] if card.face.having("counter")]:
            ways.append(t.choice(Pick("cards", cards), "counter"))
        # Asked even with none, or the opponent would learn that.
        for card in (await t.ask(seat, ways, rule, prompt="counter_from_hand")).cards():
            t.move(card, t.counter[seat])
            await _use_counter(t, card)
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
    await _use_counter(t, card)
    return True


async def _use_counter(t: Table, card: Card) -> None:
    """Offer the CNT of a card in the counter zone, if it has one, and put the card away."""
    seat, counters = card.controller, card.face.having("counter")
    for ability in counters:
        await resolving.use_on_the_spot(t, card, ability)
    if card.zone.id == "counter":
        to, rule = (t.graveyard, "keyword.counter") if counters else (t.damage, "damage.check")
        t.move(card, to[seat], rule)
