"""A rulebook's data: layout, rules and cards. A match pins all of it when it is created."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, Final, Literal, NamedTuple, Self, TypeAlias

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.seats import ALL_SEATS, EVERYONE, JUDGE, Audience, Seat, only
from adjudicator.engine.text import Text, loosely
from adjudicator.engine.validation import Model, validated

Sight: TypeAlias = Literal["everyone", "owner", "nobody"]
Setting: TypeAlias = bool | int | str

CARD_ID: Final = "[a-z0-9][a-z0-9_-]{0,63}"
# Of any way to write a card's name or number, spaces and all.
MAX_NAME: Final = 300


class Rule(Model):
    id: str
    source: Literal["text", "ruling"]
    clause: str = ""
    en: str
    ja: str


def _card_id(value: str) -> str:
    if not re.fullmatch(CARD_ID, value):
        raise ValueError("an id is up to 64 lower-case ASCII letters, digits, _ and -")
    if re.fullmatch(r"c\d+", value):
        raise ValueError("c followed by digits is reserved for handles")
    return value


class CardEntry(Model):
    """What the cards of all games have. `attributes` is the rest, which the game reads."""

    id: Annotated[str, AfterValidator(_card_id)]
    name: str = Field(min_length=1, max_length=100)
    english: str = Field("", max_length=100)
    text: Text = Text("", "")
    origin: Literal["published", "original"] = "original"
    numbers: tuple[str, ...] = ()
    attributes: dict[str, Any] = Field(default={})

    @cached_property
    def title(self) -> Text:
        return Text(f"{self.name} ({self.english})" if self.english else self.name, self.name)


class ZoneSpec(Model):
    label: Text
    per_seat: bool = False
    faces: Sight = "everyone"
    # Whether a card whose face is hidden still shows as a back, rather than in a count.
    backs: bool = False
    # Whether the rules care about the order.
    ordered: bool = True


class ValueSpec(Model):
    """A value on the table, or a mark on a card."""

    label: Text
    type: Literal["number", "flag", "word", "seat", "card", "list"]
    per_seat: bool = False
    sight: Sight = "everyone"
    minimum: int | None = None
    choices: tuple[str, ...] = ()
    # Left out of a position unless it is to be exact.
    detail: bool = False
    # Bookkeeping that a transcript leaves out.
    quiet: bool = False


class MoveSpec(Model):
    label: Text
    # A case file writes the first slot after the move's kind: `{play: CARD}`.
    slots: tuple[str, ...] = ()
    # Whether it counts as playing its `card`, rather than, say, spending it as a resource.
    plays: bool = False


class OptionSpec(Model):
    label: Text
    default: Setting
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] = ()

    def objection(self, value: object) -> str | None:
        if type(value) is not type(self.default):
            wanted = {bool: "true or false", int: "a whole number", str: "a word"}
            return f"expected {wanted[type(self.default)]}, not {value!r}"
        if self.choices and value not in self.choices:
            return unknown("choice", value, self.choices)
        if isinstance(value, int):
            if self.minimum is not None and value < self.minimum:
                return f"{value} is below the minimum of {self.minimum}"
            if self.maximum is not None and value > self.maximum:
                return f"{value} is above the maximum of {self.maximum}"
        return None


class Board(Model):
    """How the table is drawn. No rule depends on it; `rulebook.proto` explains the fields."""

    middle: tuple[tuple[str, ...], ...] = ()
    side: tuple[tuple[str, ...], ...] = ()
    draw: dict[str, Literal["row", "stack", "count", "sequence"]] = Field(default={})
    turned: bool = False
    sideways: tuple[str, ...] = ()


class Stop(Model):
    """A moment at which a seat may want priority. `rulebook.proto` explains the fields."""

    label: Text
    default: bool = False
    turn: Literal["any", "own", "other"] = "any"
    stack: Literal["any", "empty", "own", "other"] = "any"
    steps: tuple[str, ...] = ()


class Priority(Model):
    """When standing orders may pass for a seat. `rulebook.proto` explains the fields."""

    decisions: tuple[str, ...] = Field(min_length=1)
    move: str = "pass"
    turn: str = "turn"
    turn_number: str = ""
    step: str = ""
    stack: str = ""
    stack_mark: str = ""
    stops: dict[str, Stop] = Field({}, max_length=64)

    def check(self, parts: Mapping[str, Any]) -> None:
        """A stop may read only what everyone sees, or a quick pass would give something away."""
        values, zones = parts["values"], parts["zones"]
        public = [id for id, v in values.items() if v.sight == "everyone" and not v.per_seat]
        stacks = [id for id, z in zones.items() if z.faces == "everyone" and not z.per_seat]
        for what, names, known in (
            ("decision", self.decisions, parts["terms"]),
            ("move", [self.move], parts["moves"]),
            ("public, shared value", [self.turn, self.turn_number, self.step], public),
            ("public, shared zone", [self.stack], stacks),
            ("mark", [self.stack_mark], parts["marks"]),
        ):
            for name in names:
                if name and name not in known:
                    raise ValueError(unknown(what, name, known))
        steps = values[self.step].choices if self.step else ()
        for id, stop in self.stops.items():
            if stop.stack != "any" and not self.stack:
                raise ValueError(f"the stop {id} looks at the stack, so name the `stack`")
            if stop.steps and not self.step:
                raise ValueError(f"the stop {id} has steps, so name the `step` value")
            for step in stop.steps:
                if step not in steps:
                    raise ValueError(unknown("step", step, steps))


class Zone(NamedTuple):
    """One zone on the table, such as `a.hand`."""

    name: str
    seat: Seat
    faces: Audience
    # Who sees a handle for every card in it, and so their order.
    handles: Audience


def _audience(sight: Sight, seat: Seat) -> Audience:
    if sight == "everyone":
        return EVERYONE
    return only(seat) if sight == "owner" and seat else JUDGE


def _english_key(name: str) -> str:
    """Without the punctuation that people leave out of a name."""
    return re.sub(r"(?<=[^\W_])[-'’,.!?&]+", "", loosely(name))


class Definitions(Model):
    id: str
    # What else the game may be called, wherever its id is typed.
    other_ids: tuple[str, ...] = ()
    edition: str
    # Goes up when the game's author corrects a ruling. A match keeps the one that it began with.
    revision: int = Field(1, ge=1)
    title: Text
    credit: str
    fewest_seats: int = Field(2, ge=2, le=len(ALL_SEATS))
    most_seats: int = Field(2, ge=2, le=len(ALL_SEATS))
    # How many of them a match has. None stands for the fewest.
    seat_count: int | None = None
    # After how many moves a simulation gives up on a match.
    move_cap: int = 10_000
    # The time that the rules give for each decision, if they give one.
    decision_seconds: int = 0
    # The parts of a deck, the default one first. A game without decks has none.
    deck_sections: dict[str, Text] = Field(default={})
    options: dict[str, OptionSpec] = Field(default={})
    zones: dict[str, ZoneSpec]
    values: dict[str, ValueSpec]
    marks: dict[str, ValueSpec] = Field(default={})
    moves: dict[str, MoveSpec]
    # Words for decisions, slots, announcements and the choices of values.
    terms: dict[str, Text]
    rules: dict[str, Rule]
    cards: dict[str, CardEntry]
    # Whether a card answers to its English name. Release 1.0.0 refused a move that used one.
    english_names: bool = True
    board: Board = Board()
    priority: Priority | None = None

    @field_validator("priority")
    @classmethod
    def _priority_fits(cls, priority: Priority | None, info: ValidationInfo) -> Priority | None:
        if priority and {"zones", "values", "marks", "moves", "terms"} <= info.data.keys():
            priority.check(info.data)
        return priority

    @field_validator("board")
    @classmethod
    def _board_fits(cls, board: Board, info: ValidationInfo) -> Board:
        if not {"zones", "marks"} <= info.data.keys():
            return board  # They have a complaint of their own.
        zones = info.data["zones"]
        own = [name for name, spec in zones.items() if spec.per_seat]
        for what, names, known in (
            ("shared zone", chain(*board.middle), [name for name in zones if name not in own]),
            ("per-seat zone", chain(*board.side), own),
            ("zone", board.draw, zones),
            ("mark", board.sideways, info.data["marks"]),
        ):
            for name in names:
                if name not in known:
                    raise ValueError(unknown(what, name, known))
        return board

    @model_validator(mode="after")
    def _seats_fit(self) -> Self:
        fewest, most, count = self.fewest_seats, self.most_seats, self.seat_count
        if most < fewest:
            raise ValueError(f"most_seats is {most}, which is less than fewest_seats")
        if count is not None and not fewest <= count <= most:
            wanted = fewest if fewest == most else f"{fewest} to {most}"
            raise ValueError(f"{self.id} is for {wanted} seats, not {count}")
        return self

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return ALL_SEATS[: self.seat_count or self.fewest_seats]

    def _instances(self, name: str, per_seat: bool) -> list[tuple[str, Seat]]:
        return [(f"{seat}.{name}", seat) for seat in self.seats] if per_seat else [(name, "")]

    @cached_property
    def layout(self) -> dict[str, Zone]:
        zones = {}
        for name, spec in self.zones.items():
            for zone, seat in self._instances(name, spec.per_seat):
                faces = _audience(spec.faces, seat)
                zones[zone] = Zone(name, seat, faces, EVERYONE if spec.backs else faces)
        return zones

    @cached_property
    def value_audiences(self) -> dict[str, Audience]:
        return {
            key: _audience(spec.sight, seat)
            for name, spec in self.values.items()
            for key, seat in self._instances(name, spec.per_seat)
        }

    def value_spec(self, key: str) -> ValueSpec:
        return self.values[key.rpartition(".")[2]]

    @cached_property
    def _cards_by_name(self) -> dict[str, CardEntry]:
        return {
            loosely(name): card
            for card in self.cards.values()
            for name in (*card.numbers, card.id, card.name)
        }

    @cached_property
    def _cards_by_english(self) -> dict[str, CardEntry]:
        """A name that two cards share finds neither."""
        keys = {card.id: _english_key(card.english) for card in self.cards.values()}
        uses = Counter(keys.values())
        return {key: self.cards[id] for id, key in keys.items() if key and uses[key] == 1}

    def card_named(self, name: str) -> CardEntry | None:
        """The card with this id, name, printed number or English name."""
        if len(name) > MAX_NAME:
            return None
        card = self.cards.get(name) or self._cards_by_name.get(loosely(name))
        if card or not self.english_names:
            return card
        return self._cards_by_english.get(_english_key(name))

    def with_cards(self, cards: dict[str, CardEntry]) -> "Definitions":
        return self._changed(cards=cards)

    def for_seats(self, count: int) -> "Definitions":
        return self._changed(seat_count=count)

    def at_revision(self, revision: int) -> "Definitions":
        return self._changed(revision=revision)

    def _changed(self, **changes: object) -> "Definitions":
        # Not `model_copy`, which would carry the cached properties along.
        fields = {name: getattr(self, name) for name in Definitions.model_fields}
        return validated(Definitions, fields | changes)

    def term(self, key: str) -> Text:
        return self.terms.get(key) or Text(key, key)

    def settings(self, chosen: Mapping[str, object]) -> dict[str, Setting]:
        """A value for every match option: the chosen one, or else the default."""
        settings = {name: spec.default for name, spec in self.options.items()}
        for name, value in chosen.items():
            if name not in self.options:
                raise InvalidInput(unknown("option", name, self.options), ("options",)).because(
                    "option_invalid", name=name[:100]
                )
            if cause := self.options[name].objection(value):
                raise InvalidInput(cause, ("options", name)).because(
                    "option_invalid", name=name[:100]
                )
            assert isinstance(value, Setting)
            settings[name] = value
        return settings
