"""The steps of an attack."""

from collections.abc import Iterator

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Slot
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import opponent
from adjudicator.engine.table import Card
from rulebooks.gate_ruler import damage, gate, moving, turn
from rulebooks.gate_ruler.game import ATTACK_ZONES, GateRuler, Hit, is_unit, place_of
from rulebooks.gate_ruler.terms import refusal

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


@procedure("attack.steps")
def attack_start(game: GateRuler) -> Procedure:
    return gate.open_step(game, "attack_start", "attack.steps")


def _targets(game: GateRuler) -> Slot:
    """The front card of each line, or the line itself if it is empty."""
    enemy = opponent(game.turn)
    ruler, defenders = game.ruler(enemy), game.zone(enemy, "defence")
    fronts = (defenders or [ruler]) + [u for z in ATTACK_ZONES for u in game.zone(enemy, z)]
    empty = {z: game.definitions.term(z) for z in ATTACK_ZONES if not game.zone(enemy, z)}
    candidates = [*(card.handle for card in fronts), *empty]
    excluded = {ruler.handle: BEHIND} if defenders else {}
    return Slot("target", candidates, 1, 1, "attack.target", excluded=excluded, labels=empty)


def _attacks(game: GateRuler) -> Iterator[Offer]:
    yield game.option("pass")
    yield Forbidden("attack", {}, NO_ATTACKER)
    units = [unit for zone in ATTACK_ZONES for unit in game.zone(game.turn, zone)]
    for card in (game.acting_ruler(game.turn), *units):
        if "rested" in card.marks or game.total(card, "no_attack"):
            why_not = RESTED if "rested" in card.marks else HELD_BACK
            yield Forbidden("attack", {"card": card.handle}, why_not)
        else:
            yield game.option("attack", card, [_targets(game)])


@procedure("attack.declare")
def declare_attack(game: GateRuler) -> Asking[Procedure]:
    game.set("step", "declare", "attack.steps")
    move = yield Decision(game.turn, "declare_attack", "attack.declare", list(_attacks(game)))
    if move.kind == "pass":
        return turn.end_phase
    attacker, target = (game.table.cards.get(move.one(slot)) for slot in ("card", "target"))
    assert attacker is not None
    game.mark(attacker, "rested", True, "attack.declare")
    game.mark(attacker, "attacking", True, "attack.declare")
    game.set(
        "line", moving.LINES[place_of(target) if target else move.one("target")], "attack.line"
    )
    if target:
        game.mark(target, "attacked", True, "attack.target")
    game.set_off(attacker, "attack")
    if "equipped" in attacker.marks:
        game.set_off(game.ruler(game.turn), "attack")
    return gate.open_step(game, "declared", "attack.steps")


def _set_off(game: GateRuler, card: Card, skill: str, times: int) -> None:
    for _ in range(times):
        game.set_off_skill(card, skill, by(f"keyword.{skill}", card))


def _attacked_by_a_unit(game: GateRuler) -> Card | None:
    attacker, target = game.bearer_of("attacking"), game.bearer_of("attacked")
    return target if attacker and target and is_unit(attacker) and is_unit(target) else None


@procedure("attack.steps")
def intercept_step(game: GateRuler) -> Procedure:
    if (unit := _attacked_by_a_unit(game)) and place_of(unit) == "defence":
        _set_off(game, unit, "intercept", game.keyword(unit, "intercept"))
    return gate.open_step(game, "intercept", "attack.steps")


@procedure("attack.steps")
def damage_step(game: GateRuler) -> Procedure:
    return gate.open_step(game, "damage", "attack.steps")


@procedure("attack.damage")
def battle_damage(game: GateRuler) -> Procedure:
    game.set("step", "dealt", "attack.steps")
    attacker, target = game.bearer_of("attacking"), game.bearer_of("attacked")
    if attacker and target:
        amount = game.figure(attacker, "atk" if is_unit(target) else "stk")
        damage.deal(game, Hit(target, amount, True, Cause("attack.damage", attacker.kind)))
    return gate.give_priority(game, game.turn)


@procedure("attack.steps")
def end_of_damage_step(game: GateRuler) -> Procedure:
    if (attacker := game.bearer_of("attacking")) and game.number("broke_through"):
        if "equipped" in attacker.marks and game.own_copies(game.ruler(game.turn), "pierce"):
            game.announce("ruler_beneath", "equip.ruler_abilities", card=game.ruler(game.turn))
        _set_off(game, attacker, "pierce", game.keyword(attacker, "pierce"))
    if unit := _attacked_by_a_unit(game):
        _set_off(game, unit, "retaliate", game.retaliations(unit))
    return gate.open_step(game, "damage_end", "attack.steps")


@procedure("attack.steps")
def attack_end(game: GateRuler) -> Procedure:
    card = game.bearer_of("attacking")
    if card and game.keyword(card, "double_attack") and "attacked_once" not in card.marks:
        game.mark(card, "attacked_once", True, by("keyword.double_attack", card))
        if place_of(card) != "defence" or "equipped" in card.marks:
            game.mark(card, "rested", None, by("keyword.double_attack", card))
    for each in game.in_play():
        for mark in ("attacking", "attacked", "retaliations"):
            game.mark(each, mark, None, "attack.steps")
    for key in ("line", "broke_through"):
        game.set(key, None, "attack.steps")
    return gate.open_step(game, "attack_end", "attack.steps")


@procedure("attack.steps")
def after_attack(game: GateRuler) -> Procedure:
    if game.number("turn_number") > 1:
        return attack_start
    game.announce("one_attack", "attack.first_turn", seat=game.turn)
    return turn.end_phase


PROCEDURES = [
    attack_start,
    declare_attack,
    intercept_step,
    damage_step,
    battle_damage,
    end_of_damage_step,
    attack_end,
    after_attack,
]
