"""The game's words for the table, and the points of rule on which its editions differ."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from adjudicator.sdk import Game, Seat, Why, by
from rulebooks.common.table import Resolution, opponent
from rulebooks.gate_ruler.card import Ability, Face, Mode, RulerRules
from rulebooks.gate_ruler.state import ATTACK_ZONES, Card, State, TurnStep
from rulebooks.gate_ruler.vocabulary import Modify

KEYWORDS: Final = (
    "pierce", "vigilance", "intercept", "retaliate", "double_attack", "soulguard", "defence_summon",
)  # fmt: skip
# What waits to be played besides printed abilities. Stored as -1, -2, ..., so only append.
SKILLS: Final = ("open_card", "instructed", "intercept", "pierce", "retaliate")
BEFORE_BATTLE_DAMAGE: Final = ("declared", "intercept", "damage")

This: TypeAlias = Resolution["Table", Card, Face]


class Hit(NamedTuple):
    """Damage on its way to a unit or a ruler card."""

    victim: Card
    amount: int
    battle: bool
    rule: str
    source: Face


class Table(State):
    EMPTY_DECK_RULE = "lose.deck"
    FIGURES_RULE = "card.figures"
    BOOKKEEPING = State.BOOKKEEPING | {"resolving", "line", "damage", "just_entered"}

    def ruler_of(self, seat: Seat) -> Card:
        return self.ruler[seat][0]

    def rules_of(self, seat: Seat) -> RulerRules:
        rules = self.ruler[seat][0].face.rules
        assert rules is not None
        return rules

    def equipment(self, seat: Seat) -> Card | None:
        for card in self.defence[seat][:]:
            if card.equipped:
                return card
        return None

    def acting_ruler(self, seat: Seat) -> Card:
        """The card that attacks and takes effects as the ruler: its equipment, if it has any."""
        return self.equipment(seat) or self.ruler_of(seat)

    def top_of(self, card: Card) -> Card:
        """The card that takes effects in this one's place: itself, unless it is under equipment."""
        return self.acting_ruler(card.controller) if card.zone.id == "ruler" else card

    def attackers(self, seat: Seat) -> list[Card]:
        """The units in a seat's attack zones."""
        near = self.left[seat][:] + self.right[seat][:]
        return near + self.far_left[seat][:] + self.far_right[seat][:]

    def attack_zones(self, seat: Seat) -> tuple[str, ...]:
        return ATTACK_ZONES[: self.rules_of(seat).attack_zones]

    def defence_zones(self, seat: Seat) -> tuple[str, ...]:
        return ("defence",) * self.rules_of(seat).defence_zones

    def unit_zones(self, seat: Seat) -> tuple[str, ...]:
        return self.attack_zones(seat) + self.defence_zones(seat)

    def units(self, seat: Seat) -> list[Card]:
        return self.attackers(seat) + self.defence[seat][:]

    def side(self, seat: Seat) -> list[Card]:
        return self.ruler[seat][:] + self.units(seat) + self.field[seat][:]

    def in_play(self) -> list[Card]:
        return self.side("a") + self.side("b")

    def at_hand(self, seat: Seat) -> list[Card]:
        return self.hand[seat][:] + self.drive[seat][:]

    def souls(self, host: Card) -> list[Card]:
        return [soul for soul in self.soul[host.controller] if soul.host == host.handle]

    @property
    def attacker(self) -> Card | None:
        return next((card for card in self.in_play() if card.attacking), None)

    @property
    def under_attack(self) -> Card | None:
        return next((card for card in self.in_play() if card.attacked), None)

    def abilities(self, card: Card) -> tuple[Ability, ...]:
        abilities = card.face.abilities
        covered = abilities and card.zone.id == "ruler" and self.equipment(card.controller)
        return () if covered and not self.ruler_works_under_equipment() else abilities

    def effect_of(self, card: Card) -> This:
        return Resolution(self, card.controller, card.face, card)

    def cards_in(self, place: str, seat: Seat, this: This) -> Sequence[Card]:
        match place:
            case "self" | "target":
                named = super().cards_in(place, seat, this)
                # Not a stand-in that an earlier instruction has taken off the gate.
                return [self.top_of(card) for card in named if self.find(card.handle)]
            case "ruler":
                return [self.acting_ruler(seat)]
            case "units":
                return self.units(seat)
            case "side":
                return self.units(seat) + self.field[seat][:]
            case "gate":
                played = (item for item in self.gate if item.owner == seat and not item.amount)
                return [item for item in played if item is not this.card]
        return super().cards_in(place, seat, this)

    def trait(self, name: str, card: Card, this: This) -> object:
        match name:
            case "defender":
                return card.zone.id == "defence"
            case "ability":
                return card.source is not None
            case "type" | "faction" | "level" if card.zone.id == "drive" and not card.is_public:
                # 1-5g. Otherwise an effect would tell what a face-down card is.
                return 0 if name == "level" else ()
        return super().trait(name, card, this)

    def figure(self, card: Card, name: Literal["atk", "hp", "stk"]) -> int:
        printed: int = getattr(card.face, name)
        return max(0, printed + self.total(card, name))

    def figures(self, card: Card) -> dict[str, int]:
        if card.zone.id == "field":
            return {}
        hp = {"hp": self.figure(card, "hp")} if card.is_unit else {}
        return {"atk": self.figure(card, "atk"), **hp, "stk": self.figure(card, "stk")}

    def write_derived(self) -> None:
        current = [(card, self.keywords(card)) for card in self.in_play()]
        super().write_derived()
        for card, keywords in current:
            if keywords != card.keywords:
                card.keywords = keywords

    def own_copies(self, card: Card, keyword: str) -> int:
        return card.face.keywords.count(keyword) + self.total(card, keyword)

    def keyword(self, card: Card, keyword: str) -> int:
        """How many times over a card has a keyword."""
        copies = self.own_copies(card, keyword)
        if card.equipped and self.ruler_works_under_equipment():
            copies += self.own_copies(self.ruler_of(card.controller), keyword)
        return self.copies_kept(copies)

    def keywords(self, card: Card) -> tuple[str, ...]:
        # Only a keyword that is printed on it or given to it is worth counting.
        named: set[str] = set()
        for each in (card, self.ruler_of(card.controller)) if card.equipped else (card,):
            named.update(each.face.keywords, [static.name for static in self.statics(each)])
            named.update([lasting.name for lasting in each.lasting])
        found = filter(named.__contains__, KEYWORDS) if named else ()
        return tuple(name for name in found for _ in range(self.keyword(card, name)))

    def ruler_cards(self, seat: Seat) -> list[Card]:
        equipment = self.equipment(seat)
        return [self.ruler_of(seat), equipment] if equipment else [self.ruler_of(seat)]

    def on_player(self, seat: Seat, name: str) -> int:
        """The sum of a modifier that concerns a player, who has it through their ruler."""
        return sum([self.total(card, name) for card in self.ruler_cards(seat)])

    def has_summon_limit(self, seat: Seat) -> bool:
        return seat == self.turn and self.rules_of(seat).summons is not None

    def draw(self, seat: Seat, count: int, why: Why = "") -> int:
        if self.rules_of(seat).hand is None:
            self.announce("no_hand", "zone.missing", seat=seat)
            return 0
        return super().draw(seat, count, why)

    def trigger(self, card: Card, number: int, ability: Ability) -> None:
        rule = "keyword.touchdown" if ability.when == "touchdown" else "ability.trigger"
        self.add_waiting(card, number, by(rule, card.face))

    def set_off_skill(self, card: Card, skill: str, why: Why) -> None:
        self.add_waiting(card, -1 - SKILLS.index(skill), why)

    def open_gate(self, seat: Seat) -> str:
        """Give a seat priority, and name the procedure that comes before it may act."""
        self.give_priority(seat, "gate.priority")
        return "system_processing"

    def begin(self, step: TurnStep) -> str:
        self.step = step
        return self.open_gate(self.turn)

    def mode_of(self, item: Card) -> Mode:
        """The effect that an item on the gate will have."""
        modal = item.face.abilities[item.ability - 1] if item.ability else item.face
        return modal.mode(item.mode)

    # What revision 2 corrected. revision_1.py has each of these as it was before.

    def drive_card(self, card: Card, seat: Seat, why: Why) -> None:
        """Every card is marked for OD, since a face-down card's marks are seen."""
        waits = seat == self.turn and self.step in ("start", "action", "main")
        marks = {"overdrive": True, "unresolved": not waits}
        shown = not waits and card.face.type != "event"
        self.move(card, self.drive[seat], why, marks=marks, face_up=shown)

    def follow_line(self) -> None:
        """An attack whose defender has gone is on the ruler behind it."""
        if self.line == "centre" and self.step in BEFORE_BATTLE_DAMAGE and not self.under_attack:
            with self.because("attack.line"):
                self.ruler_of(opponent(self.turn)).attacked = True

    def can_intercept(self, unit: Card) -> bool:
        return True

    def soulguard_stops_any_leaving(self) -> bool:
        """Rather than destruction alone."""
        return True

    def refresh(self, unit: Card) -> None:
        """What a unit loses when ソウルガード keeps it in play."""
        del unit.damage, unit.lasting

    # What the notice of 2023-01-27 changed. edition_2022.py has each of these as it was before.

    def send_damage(self, hits: Sequence[Hit]) -> bool:
        """Start on its way what one source deals at once. True if it lands now."""
        return True

    def reductions_used(self, amount: int, waiting: list[int]) -> int:
        """How many of the waiting reductions, oldest first, are spent on this damage."""
        return len(waiting)

    def damage_is_coming(self, seat: Seat) -> bool:
        """Whether it is the time for "when damage would be dealt"."""
        attacked = seat != self.turn and self.step in ("declared", "damage")
        return attacked or any(item.skill or self.mode_of(item).deals_damage for item in self.gate)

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

    def effect_began(self, this: This, does: Modify) -> None:
        """A lasting effect has reached all the cards that it ever will."""

    def joined_side(self, unit: Card) -> None:
        """So a unit that comes later gets none of it."""

    def targets_on_play(self, mode: Mode) -> bool:
        """Whether targets are chosen, and damage divided, before any of the effect happens."""
        return not mode.first

    def keeps_attacking(self, card: Card) -> bool:
        """For an attacker that has moved within play."""
        return card.controller == self.turn

    def newest_units(self, seat: Seat) -> list[Card]:
        """The units that a level overflow spares, unless they overflow by themselves."""
        newcomers = [unit for unit in self.units(seat) if unit.just_entered]
        return latest(newcomers) if levels(newcomers) > 0 else []

    def copies_kept(self, copies: int) -> int:
        return min(copies, 1)

    def retaliations(self, unit: Card) -> int:
        """At the end of the damage step."""
        return self.keyword(unit, "retaliate")


def latest(units: list[Card]) -> list[Card]:
    last = max((unit.entered for unit in units), default=0)
    return [unit for unit in units if unit.entered == last]


def levels(units: list[Card]) -> int:
    return sum([unit.face.level for unit in units])


game = Game("gate_ruler", Table, edition="2023-01-27", since="2023-01-27", revision=2)
game.discloses("keyword.open_card")
game.discloses("drive.resolution")
