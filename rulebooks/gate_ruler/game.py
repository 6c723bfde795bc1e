"""The game's words for the table, and the points of rule on which its editions differ."""

from typing import TYPE_CHECKING, Final, NamedTuple

from adjudicator.engine.facts import Cause
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common import triggers
from rulebooks.common.marks import number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.statics import ModifierGame

if TYPE_CHECKING:
    from rulebooks.gate_ruler.card import Ability, GateRulerCard, Mode, RulerRules  # noqa: F401
    from rulebooks.gate_ruler.steps import Modify

ATTACK_ZONES: Final = ("left", "right")
UNIT_ZONES: Final = (*ATTACK_ZONES, "defence")
SIDE: Final = ("ruler", *UNIT_ZONES, "field")
# The same, as the table names them.
_UNIT_ZONES_OF: Final = {seat: [f"{seat}.{name}" for name in UNIT_ZONES] for seat in SEATS}
_SIDE_OF: Final = {seat: [f"{seat}.{name}" for name in SIDE] for seat in SEATS}
KEYWORDS: Final = (
    "pierce", "vigilance", "intercept", "retaliate", "double_attack", "soulguard", "defence_summon",
)  # fmt: skip
# What waits to be played besides printed abilities. Stored as -1, -2, ..., so only append.
SKILLS: Final = ("open_card", "instructed", "intercept", "pierce", "retaliate")


class Hit(NamedTuple):
    """Damage on its way to a unit or a ruler card."""

    victim: Card
    amount: int
    battle: bool
    cause: Cause


def place_of(card: Card) -> str:
    return card.zone.rpartition(".")[2]


def controller(card: Card) -> Seat:
    return card.zone.rpartition(".")[0] or card.owner


def is_unit(card: Card) -> bool:
    return place_of(card) in UNIT_ZONES


def is_in_play(card: Card) -> bool:
    return place_of(card) in SIDE


class GateRuler(ModifierGame["GateRulerCard"]):
    CHOICE_RULE = CHOSEN_CARDS_RULE = LOOK_RULE = "effect.choose"
    EMPTY_DECK_RULE = "lose.deck"
    FIGURES_RULE = "card.figures"
    BOOKKEEPING = ModifierGame.BOOKKEEPING | {"resolving", "line", "damage", "just_entered"}

    @property
    def turn(self) -> Seat:
        return self.word("turn")

    @property
    def from_the_turn_player(self) -> tuple[Seat, Seat]:
        return self.turn, opponent(self.turn)

    @property
    def gate(self) -> list[Card]:
        """The oldest first. What is not a card is a stand-in with the face of its source."""
        return self.zones["gate"]

    def ruler(self, seat: Seat) -> Card:
        return self.zone(seat, "ruler")[0]

    def rules_of(self, seat: Seat) -> "RulerRules":
        rules = self.printed[self.ruler(seat).kind].rules
        assert rules is not None
        return rules

    def equipped(self, seat: Seat) -> Card | None:
        for card in self.zone(seat, "defence"):
            if "equipped" in card.marks:
                return card
        return None

    def acting_ruler(self, seat: Seat) -> Card:
        """The card that attacks and takes effects as the ruler: its equipment, if it has any."""
        return self.equipped(seat) or self.ruler(seat)

    def top_of(self, card: Card) -> Card:
        """The card that takes effects in this one's place: itself, unless it is under equipment."""
        return self.acting_ruler(controller(card)) if place_of(card) == "ruler" else card

    def units(self, seat: Seat) -> list[Card]:
        return [card for zone in _UNIT_ZONES_OF[seat] for card in self.zones[zone]]

    def side(self, seat: Seat) -> list[Card]:
        return [card for zone in _SIDE_OF[seat] for card in self.zones[zone]]

    def in_play(self) -> list[Card]:
        return [card for seat in SEATS for zone in _SIDE_OF[seat] for card in self.zones[zone]]

    def souls(self, host: Card) -> list[Card]:
        return [c for c in self.zone(controller(host), "soul") if c.marks["host"] == host.handle]

    def bearer_of(self, mark: str) -> Card | None:
        return next((card for card in self.in_play() if mark in card.marks), None)

    def level(self, card: Card) -> int:
        return self.printed[card.kind].level

    def abilities(self, card: Card) -> tuple["Ability", ...]:
        abilities = self.printed[card.kind].abilities
        covered = abilities and place_of(card) == "ruler" and self.equipped(controller(card))
        return () if covered and not self.ruler_works_under_equipment() else abilities

    def effect_of(self, card: Card) -> Resolution["GateRuler"]:
        return Resolution(self, controller(card), card.kind, card)

    def figure(self, card: Card, name: str) -> int:
        printed: int = getattr(self.printed[card.kind], name)
        return max(0, printed + self.total(card, name))

    def figures(self, card: Card) -> dict[str, int]:
        names = ("atk", "hp", "stk") if is_unit(card) else ("atk", "stk")
        return {} if place_of(card) == "field" else {n: self.figure(card, n) for n in names}

    def write_derived(self) -> None:
        current = [(card, self.keywords(card)) for card in self.in_play()]
        super().write_derived()
        for card, keywords in current:
            self.mark(card, "keywords", keywords, self.FIGURES_RULE)

    def own_copies(self, card: Card, keyword: str) -> int:
        return self.printed[card.kind].keywords.count(keyword) + self.total(card, keyword)

    def keyword(self, card: Card, keyword: str) -> int:
        """How many times over a card has a keyword."""
        copies = self.own_copies(card, keyword)
        if "equipped" in card.marks and self.ruler_works_under_equipment():
            copies += self.own_copies(self.ruler(controller(card)), keyword)
        return self.copies_kept(copies)

    def keywords(self, card: Card) -> tuple[str, ...]:
        # Only a keyword that is printed on it or given to it is worth counting.
        named: set[str] = set()
        for each in (card, self.ruler(controller(card))) if "equipped" in card.marks else (card,):
            named.update(self.printed[each.kind].keywords, self.modifier_names(each))
        found = filter(named.__contains__, KEYWORDS) if named else ()
        return tuple(name for name in found for _ in range(self.keyword(card, name)))

    def ruler_cards(self, seat: Seat) -> list[Card]:
        equipment = self.equipped(seat)
        return [self.ruler(seat), equipment] if equipment else [self.ruler(seat)]

    def on_player(self, seat: Seat, name: str) -> int:
        """The sum of a modifier that concerns a player, who has it through their ruler."""
        return sum([self.total(card, name) for card in self.ruler_cards(seat)])

    def has_summon_limit(self, seat: Seat) -> bool:
        return seat == self.turn and self.rules_of(seat).summons is not None

    def add(self, key: str, change: int, why: Cause | str) -> None:
        self.set(key, self.number(key) + change, why)

    def draw(self, seat: Seat, count: int, why: Cause | str) -> int:
        if self.rules_of(seat).hand is None:
            self.announce("no_hand", "zone.missing", seat=seat)
            return 0
        return super().draw(seat, count, why)

    def set_off(self, card: Card, occasion: str) -> None:
        """The card's abilities that answer this occasion wait for system processing."""
        for index, ability in enumerate(self.abilities(card)):
            if ability.when == occasion and ability.works(self.effect_of(card)):
                waiting = triggers.Waiting(controller(card), card.kind, index, card.handle, 0)
                rule = "keyword.touchdown" if occasion == "touchdown" else "ability.trigger"
                triggers.set_off(self, waiting, Cause(rule, card.kind))

    def set_off_skill(self, card: Card, skill: str, why: Cause) -> None:
        index = -1 - SKILLS.index(skill)
        triggers.set_off(
            self, triggers.Waiting(controller(card), card.kind, index, card.handle, 0), why
        )

    # What the notice of 2023-01-27 changed. edition_2022.py has each of these as it was before.

    def send_damage(self, hit: Hit) -> bool:
        """Start damage on its way. True if it lands now."""
        return True

    def reductions_used(self, amount: int, waiting: list[int]) -> int:
        """How many of the waiting reductions, oldest first, are spent on this damage."""
        return len(waiting)

    def damage_is_coming(self, seat: Seat) -> bool:
        """Whether it is the time for "when damage would be dealt"."""
        attacked = seat != self.turn and self.word("step") in ("declared", "damage")
        return attacked or any(map(self._deals_damage, self.gate))

    def _deals_damage(self, item: Card) -> bool:
        return "skill" in item.marks or self.mode_of(item).deals_damage

    def mode_of(self, item: Card) -> "Mode":
        """The effect that an item on the gate will have."""
        printed, ability = self.printed[item.kind], number_on(item, "ability")
        modal = printed.abilities[ability - 1] if ability else printed
        return modal.mode(number_on(item, "mode"))

    def allows_timing(self, timing: str) -> bool:
        """Whether what is on the gate lets a player with priority use this timing at all."""
        return True

    def destroys_at_once(self) -> bool:
        return True

    def ruler_works_under_equipment(self) -> bool:
        return True

    def rights_after(self, rights: int, change: int) -> int:
        return max(0, rights + change)

    def is_shown_going_to(self, destination: str) -> bool:
        return destination == "deck_bottom"

    def effect_began(self, this: Resolution["GateRuler"], step: "Modify") -> None:
        """A lasting effect has reached all the cards that it ever will."""

    def joined_side(self, unit: Card) -> None:
        """So a unit that comes later gets none of it."""

    def targets_on_play(self, mode: "Mode") -> bool:
        """Whether targets are chosen, and damage divided, before any of the effect happens."""
        return not mode.first

    def keeps_attacking(self, card: Card) -> bool:
        """For an attacker that has moved within play."""
        return controller(card) == self.turn

    def newest_units(self, seat: Seat) -> list[Card]:
        """The units that a level overflow spares, unless they overflow by themselves."""
        newcomers = [unit for unit in self.units(seat) if "just_entered" in unit.marks]
        return latest(newcomers) if any(map(self.level, newcomers)) else []

    def copies_kept(self, copies: int) -> int:
        return min(copies, 1)

    def retaliations(self, unit: Card) -> int:
        """At the end of the damage step."""
        return self.keyword(unit, "retaliate")


def latest(units: list[Card]) -> list[Card]:
    last = max((number_on(unit, "entered") for unit in units), default=0)
    return [unit for unit in units if number_on(unit, "entered") == last]
