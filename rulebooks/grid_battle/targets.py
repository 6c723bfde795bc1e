"""What each action may be aimed at: a slot, or the reason why there is nothing."""

from collections.abc import Callable

from adjudicator.engine.decisions import LazyRefusal, Refusal, Slot, sift
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.grid_battle import units
from rulebooks.grid_battle.board import SQUARES
from rulebooks.grid_battle.game import GridBattle
from rulebooks.grid_battle.selectors import Cards

NO_TARGET = Text("{card} needs 1 target, has 0.", "{card}には対象が1つ必要ですが、候補は0です。")
NO_SQUARE = Text(
    "{card} needs 1 empty square in reach, has 0.",
    "{card}には空きマスが1つ必要ですが、候補は0です。",
)
MUST_STACK = Refusal(
    "extend.main",
    Text(
        "You have a unit of that name, so the card goes on its square.",
        "同名のユニットがいるので、そのマスに重ねます。",
    ),
)
NOT_YOURS = Text("That is not your unit.", "自分のユニットではありません。")
OWN_UNIT = Refusal(
    "attack.range", Text("That is your own unit.", "自分のユニットは攻撃できません。")
)
OTHER_NAME = Text("That is not your unit of the same name.", "自分の同名のユニットではありません。")
NOT_COMMON = Text("That is not a common unit of yours.", "自分のコモンユニットではありません。")
TOO_WEAK = Text(
    "{card} needs {figure} {wanted}, and {unit} has {count}.",
    "{card}には{figure}が{wanted}必要ですが、{unit}は{count}です。",
)
UNTARGETED = Slot("target", (), 0, 0, "target.choose")


def _or_refusal(game: GridBattle, card: Card, slot: Slot) -> Slot | Refusal:
    text = NO_SQUARE if slot.name == "square" else NO_TARGET
    return slot if slot.candidates else LazyRefusal(slot.rule, text, card=game.title(card))


def _a_unit(
    game: GridBattle, card: Card, rule: str, objection: Callable[[Card], Refusal | None]
) -> Slot | Refusal:
    fitting, excluded = sift(game.units(), objection)
    return _or_refusal(game, card, Slot("target", fitting, 1, 1, rule, excluded=excluded))


def of_effect(game: GridBattle, card: Card, wanted: Cards | None) -> Slot | Refusal:
    if wanted is None:
        return UNTARGETED
    fitting = [each.handle for each in wanted.select(game.effect_of(card))]
    return _or_refusal(game, card, Slot("target", fitting, 1, 1, "target.choose"))


def of_set(game: GridBattle, card: Card) -> Slot | Refusal:
    printed = game.printed[card.kind]
    if printed.type == "spell":
        return of_effect(game, card, printed.target)
    if printed.type == "option":
        slot = _a_unit(game, card, "option.equip", lambda unit: why_not_equip(game, card, unit))
        own = game.units(card.owner)
        # If no unit is strong enough, the shortfall says more than "no target".
        return (own and isinstance(slot, Refusal) and why_not_equip(game, card, own[0])) or slot
    if namesake := game.namesake(card):
        elsewhere = {square: MUST_STACK for square in SQUARES if square != namesake.zone}
        return units.square_slot(game, "extend.main", elsewhere)
    taken = units.occupied(game, "set.square")
    return _or_refusal(game, card, units.square_slot(game, "set.square", taken))


def why_not_equip(game: GridBattle, option: Card, unit: Card) -> Refusal | None:
    if unit.owner != option.owner:
        return Refusal("option.equip", NOT_YOURS)
    for name, wanted in game.printed[option.kind].requires or ():
        if (count := game.figure(unit, name)) < wanted:
            return LazyRefusal(
                "option.requirement",
                TOO_WEAK,
                figure=game.definitions.term(name),
                wanted=wanted,
                count=count,
                card=game.title(option),
                unit=game.title(unit),
            )
    return None


def extend_rule(game: GridBattle, card: Card) -> str:
    extend = game.printed[card.kind].extend
    return "extend.common" if extend and extend.on_common else "extend.under"


def of_extend(game: GridBattle, card: Card) -> Slot | Refusal:
    rule, namesake = extend_rule(game, card), game.namesake(card)

    def objection(unit: Card) -> Refusal | None:
        if rule == "extend.under":
            return None if unit is namesake else Refusal(rule, OTHER_NAME)
        common = unit.owner == card.owner and not game.printed[unit.kind].unique
        return None if common else Refusal(rule, NOT_COMMON)

    return _a_unit(game, card, rule, objection)


def of_move(game: GridBattle, unit: Card) -> Slot | Refusal:
    return _or_refusal(game, unit, units.destinations(game, unit))


def of_attack(game: GridBattle, unit: Card) -> Slot | Refusal:
    def objection(other: Card) -> Refusal | None:
        if other.owner == unit.owner:
            return OWN_UNIT
        return units.out_of_range(unit.zone, "attack.range").get(other.zone)

    return _a_unit(game, unit, "attack.range", objection)
