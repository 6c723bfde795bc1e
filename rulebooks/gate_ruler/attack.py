"""The steps of an attack."""

from collections.abc import Iterator

from adjudicator.sdk import Offer, Pick, by, offer
from rulebooks.common.offers import refusal
from rulebooks.common.table import opponent
from rulebooks.gate_ruler import damage, moving
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Hit, Table, game

NO_ATTACKER = refusal(
    "attack.declare",
    "Only your ruler and the units in your attack zones can attack.",
    "攻撃できるのは自分のルーラーと攻撃ゾーンのユニットだけです。",
)
RESTED = refusal("attack.declare", "That card is rested.", "そのカードはレストしています。")
HELD_BACK = refusal("card.restriction", "That card can't attack.", "そのカードは攻撃できません。")
BEHIND = refusal(
    "attack.target", "A defender stands in front of it.", "その前には守備ユニットがいます。"
)


@game.procedure("attack.steps")
def attack_start(t: Table) -> str:
    return t.begin("attack_start")


def _pick_target(t: Table) -> Pick:
    """The front card of each line, or the line itself if it is empty."""
    enemy = opponent(t.turn)
    ruler, defenders = t.ruler_of(enemy), t.defence[enemy][:]
    empty = [name for name in t.attack_zones(enemy) if not t.zone(enemy, name)]
    among: list[Card | str] = [*(defenders or [ruler]), *t.attackers(enemy), *empty]
    return Pick(
        "target",
        among,
        rule="attack.target",
        excluded={ruler: BEHIND} if defenders else {},
        zone_seat=enemy,
    )


def _attacks(t: Table) -> Iterator[Offer]:
    yield offer("pass")
    yield offer("attack", NO_ATTACKER)
    target = _pick_target(t)
    for card in (t.acting_ruler(t.turn), *t.attackers(t.turn)):
        why_not = RESTED if card.rested else HELD_BACK if t.total(card, "no_attack") else None
        yield offer("attack", card, why_not or target)


@game.procedure("attack.declare")
async def declare_attack(t: Table) -> str:
    with t.because("attack.steps"):
        t.step = "declare"
    move = await t.ask(t.turn, _attacks(t))
    if move.kind == "pass":
        return "end_phase"
    attacker, target = move.card, move["target"]
    attacker.rested = attacker.attacking = True
    with t.because("attack.line"):
        t.line = moving.LINES[target.zone.id if isinstance(target, Card) else target]
    if isinstance(target, Card):
        with t.because("attack.target"):
            target.attacked = True
    t.set_off(attacker, "attack")
    if attacker.equipped:
        t.set_off(t.ruler_of(t.turn), "attack")
    with t.because("attack.steps"):
        return t.begin("declared")


def _set_off(t: Table, card: Card, skill: str, times: int) -> None:
    for _ in range(times):
        t.set_off_skill(card, skill, by(f"keyword.{skill}", card))


def _attacked_by_a_unit(t: Table) -> Card | None:
    attacker, target = t.attacker, t.under_attack
    return target if attacker and target and attacker.is_unit and target.is_unit else None


@game.procedure("attack.steps")
def intercept_step(t: Table) -> str:
    if (unit := _attacked_by_a_unit(t)) and t.can_intercept(unit):
        _set_off(t, unit, "intercept", t.keyword(unit, "intercept"))
    return t.begin("intercept")


@game.procedure("attack.steps")
def damage_step(t: Table) -> str:
    return t.begin("damage")


@game.procedure("attack.damage")
def battle_damage(t: Table) -> str:
    with t.because("attack.steps"):
        t.step = "dealt"
    if (attacker := t.attacker) and (target := t.under_attack):
        amount = t.figure(attacker, "atk" if target.is_unit else "stk")
        damage.deal(t, Hit(target, amount, True, "attack.damage", attacker.face))
    return t.open_gate(t.turn)


@game.procedure("attack.steps")
def end_of_damage_step(t: Table) -> str:
    if (attacker := t.attacker) and t.broke_through:
        if attacker.equipped and t.own_copies(t.ruler_of(t.turn), "pierce"):
            t.announce("ruler_beneath", "equip.ruler_abilities", card=t.ruler_of(t.turn))
        _set_off(t, attacker, "pierce", t.keyword(attacker, "pierce"))
    if unit := _attacked_by_a_unit(t):
        _set_off(t, unit, "retaliate", t.retaliations(unit))
    return t.begin("damage_end")


@game.procedure("attack.steps")
def attack_end(t: Table) -> str:
    if (card := t.attacker) and t.keyword(card, "double_attack") and not card.attacked_once:
        with t.because(by("keyword.double_attack", card)):
            card.attacked_once = True
            if card.can_be_readied:
                card.rested = False
    for each in t.in_play():
        del each.attacking, each.attacked, each.retaliations
    del t.line, t.broke_through
    return t.begin("attack_end")


@game.procedure("attack.steps")
def after_attack(t: Table) -> str:
    if t.turn_number > 1:
        return "attack_start"
    t.announce("one_attack", "attack.first_turn", seat=t.turn)
    return "end_phase"
