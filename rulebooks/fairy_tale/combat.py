"""The battle: attackers, blockers, and damage."""

from collections import Counter
from functools import partial

from adjudicator.sdk import Need, Pick, Refusal, Seat, Text, by, offer
from rulebooks.common.offers import sift
from rulebooks.common.table import opponent
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import Table, game

ASLEEP = Text("{card} is asleep.", "{card}はスリープ状態です。")
JUST_ENTERED = Text("{card} entered this turn.", "{card}はこのターンに出たばかりです。")
FORBIDDEN = Text("An effect stops {card} from doing that.", "{card}は効果によりそれができません。")
BLOCKS_TWICE = Text(
    "{need} can block only one attacker.", "{need}がブロックできるのは1体だけです。"
)
BLOCKS = Text("{blocker} blocks {attacker}", "{blocker}で{attacker}をブロック")


def attackers(t: Table) -> list[Card]:
    return [unit for unit in t.units(t.turn) if unit.attacking]


def _why_not_attack(t: Table, unit: Card) -> Refusal | None:
    if unit.asleep:
        return Refusal("combat.attack", ASLEEP, card=unit)
    if unit.fresh and not t.total(unit, "haste"):
        return Refusal("combat.attack", JUST_ENTERED, card=unit)
    return Refusal("combat.attack", FORBIDDEN, card=unit) if t.total(unit, "no_attack") else None


@game.procedure("combat.declaring")
async def declare_attackers(t: Table) -> str:
    with t.because("turn.order"):
        t.step = "attack"
    if not (units := t.units(t.turn)):
        return "second_build"
    able, excluded = sift(units, partial(_why_not_attack, t))
    pick = Pick("attackers", able, 0, len(able), rule="combat.attack", excluded=excluded)
    move = await t.ask(t.turn, [offer("attack", pick)], prompt="declare_attack")
    if not (declared := move.cards("attackers")):
        return "second_build"
    with t.because("combat.attack"):
        for unit in declared:
            unit.attacking = True
            if unit.fresh:
                t.announce("attacks_at_once", by("keyword.haste", unit), card=unit)
            if t.total(unit, "guard"):
                t.announce("stays_active", by("keyword.guard", unit), card=unit)
            else:
                unit.asleep = True
    for unit in declared:
        t.set_off(unit, "attack")
    return t.open_priority(t.turn)


def _blocks(t: Table, units: list[Card]) -> Pick:
    """Each candidate is a pair: a blocker, and the attacker that it would block."""
    labels, excluded, needs = {}, dict[tuple[Card, Card], Refusal](), []
    for unit in units:
        pairs = [(unit, attacker) for attacker in attackers(t)]
        if unit.asleep or t.total(unit, "no_block"):
            why_not = Refusal("combat.block", ASLEEP if unit.asleep else FORBIDDEN, card=unit)
            excluded |= dict.fromkeys(pairs, why_not)
            continue
        for pair in pairs:
            labels[pair] = BLOCKS.fill(blocker=unit.face.title, attacker=pair[1].face.title)
        weights = dict.fromkeys(pairs, -1)
        needs.append(
            Need(unit.face.title, weights, at_least=-1, rule="combat.declaring", unmet=BLOCKS_TWICE)
        )
    # One more than there are blockers, so that blocking twice is refused for what it is.
    most, rule = min(len(labels), len(needs) + 1), "combat.block"
    return Pick("blocks", labels, 0, most, rule=rule, excluded=excluded, labels=labels, needs=needs)


@game.procedure("combat.declaring")
async def declare_blockers(t: Table) -> str:
    with t.because("turn.order"):
        t.step = "block"
    defender = opponent(t.turn)
    if attackers(t) and (units := t.units(defender)):
        move = await t.ask(defender, [offer("block", _blocks(t, units))], prompt="declare_block")
        for blocker, attacker in move.all("blocks"):
            with t.because("combat.block"):
                blocker.blocking, attacker.blocked = attacker.handle, True
            t.set_off(blocker, "block", attacker)
    return t.open_priority(t.turn)


@game.procedure("combat.damage")
async def combat_damage(t: Table) -> str:
    defender = opponent(t.turn)
    # Gathered first and dealt together, so that a unit strikes back as it falls.
    blows: list[tuple[Card, Card | Seat, int]] = []
    for attacker in attackers(t):
        blockers = [unit for unit in t.units(defender) if unit.blocking == attacker.handle]
        blows += ((blocker, attacker, t.power(blocker)) for blocker in blockers)
        if attacker.blocked:
            shares = await divide(t, attacker, blockers)
            blows += ((attacker, blocker, points) for blocker, points in shares.items())
        else:
            blows.append((attacker, defender, t.power(attacker)))
    for dealer, victim, amount in blows:
        hit = t.deal_damage(t.effect_of(dealer), victim, amount, by("combat.damage", dealer))
        if hit and victim == defender:
            t.set_off(dealer, "hits_player")
    with t.because("turn.order"):
        for unit in t.units(t.turn) + t.units(defender):
            del unit.attacking, unit.blocked, unit.blocking
    return "second_build"


async def divide(t: Table, attacker: Card, blockers: list[Card]) -> dict[Card, int]:
    power = t.power(attacker)
    if not blockers:
        t.announce("no_blockers_left", "combat.divide", card=attacker)
    if len(blockers) < 2 or not power:
        return dict.fromkeys(blockers, power)
    offers = [offer("divide", Pick("points", blockers, power, repeats=True))]
    move = await t.ask(t.turn, offers, "combat.divide", prompt="divide_damage", about=attacker.face)
    return Counter(move.cards("points"))
