"""The verbs of the game's effects."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, steps
from rulebooks.common.modifiers import Change
from rulebooks.common.resolution import Who
from rulebooks.common.selectors import Count
from rulebooks.gate_ruler import damage, moving
from rulebooks.gate_ruler.game import (
    ATTACK_ZONES,
    KEYWORDS,
    GateRuler,
    Hit,
    controller,
    is_in_play,
    is_unit,
    place_of,
)
from rulebooks.gate_ruler.selectors import Cards, This

RULE = "effect.resolve"
# These bind a player. The ruler card keeps them, so that they don't go with its equipment.
ON_THE_PLAYER = ("summons", "level_cap", "no_units", "no_special_summon", "no_events")
Few: TypeAlias = Annotated[int, Field(ge=1, le=20, strict=True)]


class Gives(modifiers.Gives):
    atk: Change = 0
    hp: Change = 0
    stk: Change = 0
    pierce: bool = Field(False, description="貫通")
    vigilance: bool = Field(False, description="警戒")
    intercept: bool = Field(False, description="迎撃")
    retaliate: bool = Field(False, description="反撃")
    double_attack: bool = Field(False, description="2回攻撃")
    soulguard: bool = Field(False, description="ソウルガード")
    no_attack: bool = False
    no_damage: bool = False
    no_battle_damage: bool = False
    no_effect_damage: bool = False
    next_negated: bool = False
    next_reduced: Count = 0
    # Given to a ruler, these bind its player.
    summons: Change = 0
    level_cap: Change = 0
    no_units: bool = False
    no_special_summon: bool = False
    no_events: bool = False


def _is_a_card(card: Card) -> bool:
    """Rather than a stand-in, or a ruler, which never moves."""
    return "source" not in card.marks and place_of(card) != "ruler"


class Plain(steps.Step[GateRuler, Cards]):
    pass


class OnCards(steps.OnCards[GateRuler, Cards]):
    def can_take(self, card: Card, this: This) -> bool:
        return is_in_play(card)


class Draw(steps.Draw[GateRuler, Cards]):
    """A player draws, if their ruler has a hand."""


class Supply(Plain):
    """You drive cards, ready energy or gain summon rights."""

    do: Literal["drive", "energy", "summon_rights"]
    count: Few = 1

    def act(self, this: This) -> bool:
        game, seat, why = this.game, this.you, this.by(RULE)
        if self.do == "drive":
            return moving.drive(game, seat, self.count, why)
        if self.do == "energy":
            key = f"{seat}.energy"
            gained = min(self.count, max(0, game.rules_of(seat).energy - game.number(key)))
            game.add(key, gained, why)
            return gained > 0
        if game.has_summon_limit(seat):
            game.announce("more_summons", "summon.bonus", seat=seat, number=self.count)
            game.add(f"{seat}.summons", self.count, why)
        return game.has_summon_limit(seat)


class DamageRuler(Plain):
    """Effect damage to a ruler, equipped or not."""

    do: Literal["damage_ruler"]
    who: Who = "opponent"
    amount: Few

    def act(self, this: This) -> bool:
        ruler = this.game.ruler(this.seat(self.who))
        damage.deal(this.game, Hit(ruler, self.amount, False, this.by(RULE)))
        return True


class Damage(OnCards):
    """Effect damage to units."""

    do: Literal["damage"]
    amount: Few

    def can_take(self, card: Card, this: This) -> bool:
        return is_unit(card)

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            damage.deal(this.game, Hit(card, self.amount, False, this.by(RULE)))


class DividedDamage(Plain):
    """Each target takes its share of `divide`."""

    do: Literal["divided_damage"]

    def act(self, this: This) -> bool:
        units = [card for card in dict.fromkeys(this.targets) if is_unit(card)]
        for unit in units:
            damage.deal(this.game, Hit(unit, this.targets.count(unit), False, this.by(RULE)))
        return bool(units)


class Destroy(OnCards):
    """Units or fields are destroyed."""

    do: Literal["destroy"]

    def can_take(self, card: Card, this: This) -> bool:
        return is_in_play(card) and _is_a_card(card)

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        return damage.destroy(this.game, cards, this.by(RULE))


class Move(OnCards):
    """Cards go to a zone of their owner's. That is not destruction."""

    do: Literal["move"]
    to: Literal["hand", "graveyard", "deck_top", "deck_bottom"]

    def can_take(self, card: Card, this: This) -> bool:
        return _is_a_card(card)

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            moving.send(this.game, card, self.to, this.by(RULE))


class Negate(OnCards):
    """Cards and abilities leave the gate unresolved."""

    do: Literal["negate"]

    def can_take(self, card: Card, this: This) -> bool:
        return card.zone == "gate"

    def apply(self, this: This, cards: list[Card]) -> None:
        game = this.game
        for card in cards:
            if _is_a_card(card):
                moving.send(game, card, "graveyard", this.by(RULE))
            else:
                game.announce("negated", "ability.level", card=card, number=game.level(card))
                game.vanish(card, this.by(RULE))


class Turn(OnCards):
    """Cards in play are rested or readied. A defender stays rested."""

    do: Literal["rest", "ready"]

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            if place_of(card) != "defence" or "equipped" in card.marks:
                this.game.mark(card, "rested", self.do == "rest", this.by(RULE))


class Modify(OnCards):
    """Cards in play get modifiers for this turn."""

    do: Literal["modify"]
    gives: Gives

    def act(self, this: This) -> Asking[bool]:
        this.game.effect_began(this, self)
        return super().act(this)

    def apply(self, this: This, cards: list[Card]) -> None:
        game = this.game
        for card in cards:
            had = {
                name: game.own_copies(card, name)
                for name, _ in self.gives.amounts
                if name in KEYWORDS
            }
            spare = {name for name, n in had.items() if game.copies_kept(n + 1) <= n}
            if spare:
                game.announce("has_it_already", this.by("keyword.duplicate"), card=card)
            if any(copies for name, copies in had.items() if name not in spare):
                game.announce("has_it_twice", this.by("keyword.duplicate"), card=card)
            gained = {name: getattr(self.gives, name) for name, _ in self.gives.amounts}
            if "equipped" in card.marks:
                binding = Gives(**{n: gained.pop(n) for n in ON_THE_PLAYER if n in gained})
                modifiers.grant(game, game.ruler(controller(card)), binding, "turn", this.by(RULE))
                if gained:
                    game.announce("on_the_unit", "equip.effects", card=card)
            gives = Gives(**{name: given for name, given in gained.items() if name not in spare})
            modifiers.grant(game, card, gives, "turn", this.by(RULE))
            game.announce("affected", "lasting.scope", card=card)


class Shift(OnCards):
    """Units move to an empty zone on their own side."""

    do: Literal["shift"]
    to: Literal["attack", "defence"]

    def can_take(self, card: Card, this: This) -> bool:
        return is_unit(card) and "equipped" not in card.marks

    def apply(self, this: This, cards: list[Card]) -> None:
        for card in cards:
            seat, zones = controller(card), ATTACK_ZONES if self.to == "attack" else ("defence",)
            if empty := [zone for zone in zones if not this.game.zone(seat, zone)]:
                moving.shift(this.game, card, seat, empty[0], this.by(RULE))


class Bring(OnCards):
    """A player special summons cards, or gains control of them, in play or out of it."""

    do: Literal["summon", "control"]
    who: Who = "you"

    def can_take(self, card: Card, this: This) -> bool:
        if is_in_play(card) and (self.do == "summon" or controller(card) == this.seat(self.who)):
            return False
        type = this.game.printed[card.kind].type
        if type == "unit" and self.do == "summon" and _ban(this.game, this.seat(self.who)):
            return False
        return type in ("unit", "field") and _is_a_card(card) and "equipped" not in card.marks

    def act(self, this: This) -> Asking[bool]:
        seat = this.seat(self.who)
        if self.do == "summon" and (rule := _ban(this.game, seat)):
            # It names no card, since one that stays in the hand or deck is never shown.
            this.game.announce("cannot_summon", this.by("card.restriction"), seat=seat)
            this.game.announce("cannot_summon", rule, seat=seat)
        return super().act(this)

    def apply(self, this: This, cards: list[Card]) -> Asking[None]:
        game, seat, entry = this.game, this.seat(self.who), moving.next_entry(this.game)
        # The next question names the card.
        game.reveal(cards, this.by(RULE))
        for card in cards:
            unit = game.printed[card.kind].type == "unit"
            if self.do == "control":
                game.announce("gains_control", "control.gain", seat=seat, card=card)
            if unit and not is_in_play(card) and (rule := _ban(game, seat)):
                game.announce("cannot_enter", this.by("card.restriction"), card=card)
                game.announce("cannot_enter", rule, card=card)
                if self.do == "control":
                    moving.send(game, card, "graveyard", "control.no_entry")
                continue
            zone = (yield from moving.ask_zone(game, seat, card)) if unit else "field"
            if is_in_play(card):
                moving.shift(game, card, seat, zone, this.by(RULE))
            else:
                moving.enter(game, card, seat, zone, this.by(RULE), entry)


def _ban(game: GateRuler, seat: Seat) -> str:
    """The rule that stops a player's special summons, if one does."""
    if game.on_player(seat, "no_units"):
        return "entry.forbidden"
    return "summon.special" if game.on_player(seat, "no_special_summon") else ""


class Soul(OnCards):
    """Cards become souls of the first card in play that `host` names."""

    do: Literal["soul"]
    host: Cards = Cards.model_validate("self")

    def _host(self, this: This) -> Card | None:
        return next(filter(is_in_play, self.host.select(this)), None)

    def can_take(self, card: Card, this: This) -> bool:
        return _is_a_card(card) and self._host(this) not in (None, card)

    def apply(self, this: This, cards: list[Card]) -> None:
        game, host = this.game, self._host(this)
        assert host is not None
        seat = controller(host)
        for card in cards:
            if controller(card) != seat:
                game.announce("gains_control", "control.soul", seat=seat)
            moving.leave(game, card)
            game.move(card, f"{seat}.soul", this.by(RULE), marks={"host": host.handle})
        if "equipped" in host.marks:
            game.announce("on_the_unit", "equip.souls", card=host)


class Play(OnCards):
    """You play your own cards, whatever their timing, for no energy and no summon right."""

    do: Literal["play"]

    def can_take(self, card: Card, this: This) -> bool:
        away = place_of(card) in ("hand", "drive", "graveyard", "damage")
        return away and controller(card) == this.you

    def apply(self, this: This, cards: list[Card]) -> None:
        this.game.reveal(cards, this.by(RULE))
        for card in cards:
            this.game.set_off_skill(card, "instructed", this.by(RULE))


Step: TypeAlias = Annotated[
    Draw | Supply | DamageRuler | Damage | DividedDamage | Destroy | Move | Negate | Turn
    | Modify | Shift | Bring | Soul | Play,
    Field(discriminator="do"),
]  # fmt: skip
