"""What a Holobeat card says."""

from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator import sdk
from rulebooks.common import abilities
from rulebooks.common.abilities import Effect
from rulebooks.common.selectors import Count
from rulebooks.holobeat.vocabulary import Cards, Colour, Gives, Instruction, Kind

Event: TypeAlias = Literal[
    "enter", "overbeaten", "summon_end", "battle_start", "use", "waza_used", "boosted",
    "win", "loss", "downed", "destroyed", "battle_end",
]  # fmt: skip
UNRECORDED_BOOST: Final = 2000


class Ability(abilities.Ability[Cards, Gives], Effect[Instruction]):
    """Triggered, with `when` and `effect`, or static, with `gives`."""

    when: Event | None = None
    ena_yomi: dict[Colour, Count] = Field({}, description="エナ詠み: the ena that it needs.")
    resonance: str = Field("", description="共鳴: a part of the user's tribe.")
    ruling: Literal["effect.barrier_damage", "effect.family"] | None = Field(
        None, description="The ruling by which we read an unclear card."
    )

    @model_validator(mode="after")
    def _is_triggered_or_static(self) -> Self:
        if bool(self.when) != bool(self.effect) or bool(self.when) == bool(self.gives):
            raise ValueError("an ability has either `when` and `effect`, or `gives`")
        if self.when and "to" in self.model_fields_set:
            raise ValueError("`to` goes with `gives`")
        return self

    @property
    def rule(self) -> str:
        if self.ruling:
            return self.ruling
        if self.ena_yomi or self.resonance:
            return "keyword.ena_yomi" if self.ena_yomi else "keyword.resonance"
        return "effect.static" if self.gives else "effect.resolve"


class Face(sdk.Face):
    kind: Kind
    colours: tuple[Colour, ...] = Field(min_length=1)
    cost: Annotated[int, Field(ge=1, le=99, strict=True)]
    power: Count = Field(description="For a waza, what it adds.")
    tribes: tuple[str, ...] = ()
    boost: Count | Literal["unrecorded"] = 0
    trigger: Literal["entry", "over", "last_over", "draw"]
    requires: Cards | None = Field(None, description="Must hold for it to enter or be used.")
    overbeats_from_hand: bool = True
    abilities: tuple[Ability, ...] = ()

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind == "waza" and (self.trigger != "draw" or self.boost):
            raise ValueError("a waza has the draw trigger, and no boost")
        return self

    def check_new(self) -> None:
        abilities.refuse_leaks(self.abilities)

    @property
    def boost_power(self) -> int:
        return UNRECORDED_BOOST if self.boost == "unrecorded" else self.boost
