"""What each action may be aimed at: a pick, or the reason why there is nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from adjudicator.sdk import Pick, Refusal, Text
from rulebooks.common.offers import refusal, sift
from rulebooks.grid_battle import units
from rulebooks.grid_battle.board import SQUARES
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table
from rulebooks.grid_battle.vocabulary import Cards

NO_TARGET = Text("{card} needs 1 target, has 0.", "{card}には対象が1つ必要ですが、候補は0です。")
NO_SQUARE = Text(
    "{card} needs 1 empty square in reach, has 0.",
    "{card}には空きマスが1つ必要ですが、候補は0です。",
)
MUST_STACK = refusal(
    "extend.main",
    "You have a unit of that name, so the card goes on its square.",
    "同名のユニットがいるので、そのマスに重ねます。",
)
NOT_YOURS = Text("That is not your unit.", "自分のユニットではありません。")
OWN_UNIT = refusal("attack.range", "That is your own unit.", "自分のユニットは攻撃できません。")
OTHER_NAME = Text("That is not your unit of the same name.", "自分の同名のユニットではありません。")
NOT_COMMON = Text("That is not a common unit of yours.", "自分のコモンユニットではありません。")
TOO_WEAK = Text(
    "{card} needs {figure} {wanted}, and {unit} has {count}.",
    "{card}には{figure}が{wanted}必要ですが、{unit}は{count}です。",
)
UNTARGETED = Pick("target", (), 0, rule="target.choose")


def a_square(rule: str, refused: Mapping[str, Refusal]) -> Pick | Refusal:
    return units.pick_square(rule, refused) or Refusal(rule, NO_SQUARE)


def _a_unit(t: Table, rule: str, objection: Callable[[Card], Refusal | None]) -> Pick | Refusal:
    fitting, excluded = sift(t.units(), objection)
    return (
        Pick("target", fitting, rule=rule, excluded=excluded)
        if fitting
        else Refusal(rule, NO_TARGET)
    )


def of_effect(t: Table, card: Card, wanted: Cards | None) -> Pick | Refusal:
    if wanted is None:
        return UNTARGETED
    fitting, rule = t.effect_of(card).select(wanted), "target.choose"
    return Pick("target", fitting, rule=rule) if fitting else Refusal(rule, NO_TARGET)


def of_set(t: Table, card: Card) -> Pick | Refusal:
    if card.face.type == "spell":
        return of_effect(t, card, card.face.target)
    if card.face.type == "option":
        term, own = _a_unit(t, "option.equip", partial(why_not_equip, t, card)), t.units(card.owner)
        # If no unit is strong enough, the shortfall says more than "no target".
        return (own and isinstance(term, Refusal) and why_not_equip(t, card, own[0])) or term
    if namesake := t.namesake(card):
        return a_square("extend.main", {s: MUST_STACK for s in SQUARES if s != namesake.zone.id})
    return a_square("set.square", units.occupied(t, "set.square"))


def why_not_equip(t: Table, option: Card, unit: Card) -> Refusal | None:
    if unit.owner != option.owner:
        return Refusal("option.equip", NOT_YOURS)
    for name, wanted in option.face.requires or ():
        if (count := t.figure(unit, name)) < wanted:
            parts = {"figure": name, "wanted": wanted, "count": count}
            return Refusal("option.requirement", TOO_WEAK, **parts, card=option, unit=unit)
    return None


def extend_rule(card: Card) -> str:
    return "extend.common" if card.face.extend and card.face.extend.on_common else "extend.under"


def of_extend(t: Table, card: Card) -> Pick | Refusal:
    rule, namesake = extend_rule(card), t.namesake(card)

    def objection(unit: Card) -> Refusal | None:
        if rule == "extend.under":
            return None if unit is namesake else Refusal(rule, OTHER_NAME)
        common = unit.owner == card.owner and not unit.face.unique
        return None if common else Refusal(rule, NOT_COMMON)

    return _a_unit(t, rule, objection)


def of_attack(t: Table, unit: Card) -> Pick | Refusal:
    def objection(other: Card) -> Refusal | None:
        if other.owner == unit.owner:
            return OWN_UNIT
        return units.out_of_range(unit.zone.id, "attack.range").get(other.zone.id)

    return _a_unit(t, "attack.range", objection)
