"""What a Holobeat card says."""

from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator.engine.definitions import Model
from rulebooks.common.selectors import Count
from rulebooks.common.steps import refuse_subject
from rulebooks.holobeat.selectors import Cards, Colour, Kind, This
from rulebooks.holobeat.steps import Gives, Step

Event: TypeAlias = Literal[
    "enter", "overbeaten", "summon_end", "battle_start", "use", "waza_used", "boosted",
    "win", "loss", "downed", "destroyed", "battle_end",
]  # fmt: skip
UNRECORDED_BOOST: Final = 2000


class Ability(Model):
    """Triggered, with `when` and `effect`, or static, with `gives`."""

    when: Event | None = None
    effect: tuple[Step, ...] = ()
    gives: Gives | None = None
    to: Cards = Cards.model_validate("self")
    condition: Cards | None = Field(None, alias="if")
    ena_yomi: dict[Colour, Count] = Field({}, description="エナ詠み: the ena that it needs.")
    resonance: str = Field("", description="共鳴: a part of the user's tribe.")
    ruling: Literal["effect.barrier_damage", "effect.family"] | None = Field(
        None, description="The ruling by which we read an unclear card."
    )

    @model_validator(mode="after")
    def _is_triggered_or_static(self) -> Self:
        if bool(self.when) != bool(self.effect) or bool(self.when) == bool(self.gives):
            raise ValueError("an ability has either `when` and `effect`, or `gives`")
        refuse_subject(self.effect)
        if self.when and "to" in self.model_fields_set:
            raise ValueError("`to` goes with `gives`")
        if self.gives and any(each and each.reads_figures for each in (self.to, self.condition)):
            raise ValueError("a static ability can't depend on power or cost, which it may change")
        return self

    @property
    def rule(self) -> str:
        if self.ruling:
            return self.ruling
        if self.ena_yomi or self.resonance:
            return "keyword.ena_yomi" if self.ena_yomi else "keyword.resonance"
        return "effect.static" if self.gives else "effect.resolve"

    def works(self, this: This) -> bool:
        game = this.game
        for colour, needed in self.ena_yomi.items():
            ena = game.zone(this.you, "ena")
            if sum(colour in game.printed[card.kind].colours for card in ena) < needed:
                return False
        if self.resonance:
            user = game.holobito(this.you, this.spot)
            if not (user and any(self.resonance in t for t in game.printed[user.kind].tribes)):
                return False
        return self.condition is None or self.condition.holds(this)


class HolobeatCard(Model):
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

    @property
    def boost_power(self) -> int:
        return UNRECORDED_BOOST if self.boost == "unrecorded" else self.boost
