"""Static abilities: what the cards in play give each other, worked out from the table."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from adjudicator.engine.facts import Announced, Boundary, Cause, Fact, Set
from adjudicator.engine.game import CardT
from adjudicator.engine.table import Card
from rulebooks.common import modifiers, triggers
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


class _Statics(NamedTuple):
    given: dict[Card, list[Modifier]]
    totals: dict[tuple[Card, str], int]


class ModifierGame(EffectGame[CardT]):
    """A game in which cards' figures and keywords can be changed."""

    FIGURES_RULE: ClassVar[str]
    # Values and marks that often change, and that no static ability or derived mark reads.
    BOOKKEEPING: ClassVar = frozenset({"priority", "passed", "phase", "step", triggers.KEY})

    # Both follow from the table, and are forgotten at every fact that could change them.
    _statics: _Statics | None = None
    _derived_is_shown = False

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
        if type(fact) is Set:
            matters = fact.key not in self.BOOKKEEPING
        else:
            matters = type(fact) is not Boundary and type(fact) is not Announced
        if matters:
            self._statics, self._derived_is_shown = None, False
        super().record(fact)

    def _work_out_statics(self) -> _Statics:
        given: dict[Card, list[Modifier]] = {}
        totals: dict[tuple[Card, str], int] = {}
        for source in self.in_play():
            for ability in self.abilities(source):
                if ability.gives and ability.works(this := self.effect_of(source)):
                    cause = Cause(ability.rule, source.kind)
                    targets = ability.to.select(this)
                    for name, amount in ability.gives.amounts:
                        modifier = Modifier(name, amount, cause)
                        for target in targets:
                            given.setdefault(target, []).append(modifier)
                            totals[target, name] = totals.get((target, name), 0) + amount
        self._statics = _Statics(given, totals)
        return self._statics

    def statics(self, card: Card) -> Sequence[Modifier]:
        return (self._statics or self._work_out_statics()).given.get(card, ())

    def modifier_names(self, card: Card) -> list[str]:
        """Those whose total on a card may be other than 0."""
        static = [each.name for each in self.statics(card)]
        return static + [name for name, _, _, _ in modifiers.granted(card)]

    def total(self, card: Card, name: str) -> int:
        """The sum of a modifier on a card. For a flag, nonzero means that it has it."""
        static = (self._statics or self._work_out_statics()).totals.get((card, name), 0)
        return static + modifiers.lasting(card, name) if "lasting" in card.marks else static

    def show_derived(self) -> None:
        if not self._derived_is_shown:
            statics = self._statics or self._work_out_statics()
            self.write_derived()
            # What was written is for display, and nothing follows from it.
            self._statics, self._derived_is_shown = statics, True

    def write_derived(self) -> None:
        """Everything is read before the first fact, which would have it all worked out again."""
        current = [(card, self.statics(card), self.figures(card)) for card in self.in_play()]
        for card, statics, figures in current:
            if statics or "modifiers" in card.marks:
                modifiers.show(self, card, statics, "effect.static")
            if not figures.items() <= card.marks.items():
                for name, figure in figures.items():
                    self.mark(card, name, figure, self.FIGURES_RULE)
