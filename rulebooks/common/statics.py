"""Static abilities: what the cards in play give each other, worked out from the table."""

from collections.abc import Iterable
from typing import Any, ClassVar, Protocol

from adjudicator.engine.facts import Cause, Fact
from adjudicator.engine.game import CardT
from adjudicator.engine.table import Card
from rulebooks.common import modifiers
from rulebooks.common.modifiers import Gives, Modifier
from rulebooks.common.resolution import EffectGame, Resolution
from rulebooks.common.selectors import Selector


class MaybeStatic(Protocol):
    """A game's ability, which is static if it gives something."""

    @property
    def gives(self) -> Gives | None: ...
    @property
    def to(self) -> Selector[Any]: ...
    @property
    def rule(self) -> str: ...
    def works(self, this: Resolution[Any]) -> bool: ...


class ModifierGame(EffectGame[CardT]):
    """A game in which cards' figures and keywords can be changed."""

    FIGURES_RULE: ClassVar[str]
    # Worked out when it is needed, and forgotten at every fact.
    _statics: dict[Card, list[Modifier]] | None = None

    def in_play(self) -> Iterable[Card]:
        """The cards whose abilities work."""
        raise NotImplementedError

    def abilities(self, card: Card) -> Iterable[MaybeStatic]:
        raise NotImplementedError

    def figures(self, card: Card) -> dict[str, int]:
        """The marks by which clients show a card in play's current figures."""
        raise NotImplementedError

    def effect_of(self, card: Card) -> Resolution[Any]:
        return Resolution(self, card.owner, card.kind, card)

    def record(self, fact: Fact) -> None:
        self._statics = None
        super().record(fact)

    def statics(self, card: Card) -> list[Modifier]:
        if self._statics is None:
            found: dict[Card, list[Modifier]] = {}
            for source in self.in_play():
                for ability in self.abilities(source):
                    if ability.gives and ability.works(this := self.effect_of(source)):
                        cause = Cause(ability.rule, source.kind)
                        given = [Modifier(*each, cause) for each in ability.gives.amounts]
                        for target in ability.to.select(this):
                            found.setdefault(target, []).extend(given)
            self._statics = found
        return self._statics.get(card, [])

    def total(self, card: Card, name: str) -> int:
        """The sum of a modifier on a card. For a flag, nonzero means that it has it."""
        static = sum(each.amount for each in self.statics(card) if each.name == name)
        return static + modifiers.lasting(card, name)

    def show_derived(self) -> None:
        current = [(card, self.statics(card), self.figures(card)) for card in self.in_play()]
        for card, statics, figures in current:
            if statics or "modifiers" in card.marks:
                modifiers.show(self, card, statics, "effect.static")
            for name, figure in figures.items():
                self.mark(card, name, figure, self.FIGURES_RULE)
