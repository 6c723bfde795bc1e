"""The battle: attackers, blockers, and damage."""

from collections import Counter

from adjudicator.engine.decisions import PAIR, Decision, Need, Refusal, Slot, sift
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.fairy_tale import stack, turn
from rulebooks.fairy_tale.game import FairyTale, is_asleep

ASLEEP = Text("{card} is asleep.", "{card}はスリープ状態です。")
JUST_ENTERED = Text("{card} entered this turn.", "{card}はこのターンに出たばかりです。")
FORBIDDEN = Text("An effect stops {card} from doing that.", "{card}は効果によりそれができません。")
BLOCKS_TWICE = Text(
    "{need} can block only one attacker.", "{need}がブロックできるのは1体だけです。"
)
BLOCKS = Text("{blocker} blocks {attacker}", "{blocker}で{attacker}をブロック")


def attackers(game: FairyTale) -> list[Card]:
    return [unit for unit in game.units(game.turn) if "attacking" in unit.marks]


def _why_not_attack(game: FairyTale, unit: Card) -> Refusal | None:
    if is_asleep(unit):
        cause = ASLEEP
    elif "fresh" in unit.marks and not game.total(unit, "haste"):
        cause = JUST_ENTERED
    elif game.total(unit, "no_attack"):
        cause = FORBIDDEN
    else:
        return None
    return Refusal("combat.attack", cause.fill(card=game.title(unit)))


@procedure("combat.declaring")
def declare_attackers(game: FairyTale) -> Asking[Procedure]:
    game.set("step", "attack", "turn.order")
    if not (units := game.units(game.turn)):
        return turn.second_build
    able, excluded = sift(units, lambda unit: _why_not_attack(game, unit))
    slot = Slot("attackers", able, 0, len(able), "combat.attack", excluded=excluded)
    offer = game.option("attack", slots=[slot])
    move = yield Decision(game.turn, "declare_attack", "combat.declaring", [offer])
    if not (declared := game.cards(move.all("attackers"))):
        return turn.second_build
    for unit in declared:
        game.mark(unit, "attacking", True, "combat.attack")
        if "fresh" in unit.marks:
            game.announce("attacks_at_once", by("keyword.haste", unit), card=unit)
        if game.total(unit, "guard"):
            game.announce("stays_active", by("keyword.guard", unit), card=unit)
        else:
            game.mark(unit, "asleep", True, "combat.attack")
    for unit in declared:
        game.set_off(unit, "attack")
    return stack.give_priority(game, game.turn)


def _blocks(game: FairyTale, units: list[Card]) -> Slot:
    """Each candidate is a pair: a blocker, and the attacker that it would block."""
    labels, excluded, needs = {}, dict[str, Refusal](), []
    for unit in units:
        pairs = {f"{unit.handle}{PAIR}{attacker.handle}": attacker for attacker in attackers(game)}
        if is_asleep(unit) or game.total(unit, "no_block"):
            cause = (ASLEEP if is_asleep(unit) else FORBIDDEN).fill(card=game.title(unit))
            excluded |= dict.fromkeys(pairs, Refusal("combat.block", cause))
            continue
        for pair, attacker in pairs.items():
            labels[pair] = BLOCKS.fill(blocker=game.title(unit), attacker=game.title(attacker))
        weights = dict.fromkeys(pairs, -1)
        needs.append(Need(game.title(unit), weights, -1, "combat.declaring", BLOCKS_TWICE))
    # One more than there are blockers, so that blocking twice is refused for what it is.
    most = min(len(labels), len(needs) + 1)
    return Slot(
        "blocks",
        list(labels),
        0,
        most,
        "combat.block",
        excluded=excluded,
        labels=labels,
        needs=needs,
    )


@procedure("combat.declaring")
def declare_blockers(game: FairyTale) -> Asking[Procedure]:
    game.set("step", "block", "turn.order")
    defender = opponent(game.turn)
    if attackers(game) and (units := game.units(defender)):
        offer = game.option("block", slots=[_blocks(game, units)])
        move = yield Decision(defender, "declare_block", "combat.declaring", [offer])
        for pair in move.all("blocks"):
            blocker, attacker = game.cards(pair.split(PAIR))
            game.mark(blocker, "blocking", attacker.handle, "combat.block")
            game.mark(attacker, "blocked", True, "combat.block")
            game.set_off(blocker, "block", attacker)
    return stack.give_priority(game, game.turn)


@procedure("combat.damage")
def combat_damage(game: FairyTale) -> Asking[Procedure]:
    defender = opponent(game.turn)
    # Gathered first and dealt together, so that a unit strikes back as it falls.
    blows: list[tuple[Card, Card | Seat, int]] = []
    for attacker in attackers(game):
        blockers = [u for u in game.units(defender) if game.marked(u, "blocking") is attacker]
        blows += ((blocker, attacker, game.power(blocker)) for blocker in blockers)
        if "blocked" not in attacker.marks:
            blows.append((attacker, defender, game.power(attacker)))
        else:
            shares = yield from divide(game, attacker, blockers)
            blows += ((attacker, blocker, points) for blocker, points in shares.items())
    for dealer, victim, amount in blows:
        hit = game.deal_damage(game.effect_of(dealer), victim, amount, by("combat.damage", dealer))
        if hit and victim == defender:
            game.set_off(dealer, "hits_player")
    for unit in (*game.units(game.turn), *game.units(defender)):
        for mark in ("attacking", "blocked", "blocking"):
            game.mark(unit, mark, None, "turn.order")
    return turn.second_build


def divide(game: FairyTale, attacker: Card, blockers: list[Card]) -> Asking[dict[Card, int]]:
    power = game.power(attacker)
    if not blockers:
        game.announce("no_blockers_left", "combat.divide", card=attacker)
    if len(blockers) < 2 or not power:
        return dict.fromkeys(blockers, power)
    handles = [blocker.handle for blocker in blockers]
    slot = Slot("points", handles, power, power, "combat.divide", repeats=True)
    offer = game.option("divide", slots=[slot])
    offer.label = offer.label.fill(card=game.title(attacker))
    move = yield Decision(game.turn, "divide_damage", "combat.divide", [offer], attacker.kind)
    return Counter(game.cards(move.all("points")))


PROCEDURES = [declare_attackers, declare_blockers, combat_damage]
