"""Modifiers: amounts and flags that static abilities and lasting effects give to cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from adjudicator import sdk
from adjudicator.sdk import Why
from rulebooks.common.abilities import Ability
from rulebooks.common.table import AnyResolution, EffectTable, F


class Static(NamedTuple):
    """What a static ability gives to a card, as it is shown. `source` is the giver's id."""

    name: str
    amount: int
    source: str


class Lasting(NamedTuple):
    name: str
    amount: int
    source: str
    until: str


class ModifiedCard(sdk.Card[F]):
    modifiers: tuple[Static, ...]
    lasting: tuple[Lasting, ...]

    def granted(self, name: str) -> int:
        """The sum of a modifier that lasting effects give."""
        return sum([each.amount for each in self.lasting if each.name == name])


MC = TypeVar("MC", bound=ModifiedCard[Any])


@dataclass(slots=True)
class _Statics(Generic[MC]):
    in_play: list[MC]
    given: dict[MC, list[tuple[Static, Why]]]
    totals: dict[MC, dict[str, int]]


@dataclass(slots=True)
class _Cache(Generic[MC]):
    statics: _Statics[MC] | None = None
    derived_is_shown: bool = False


class ModifierTable(EffectTable[MC]):
    """A table on which cards' figures and keywords can be changed."""

    FIGURES_RULE: ClassVar[str]
    # Values and marks that often change, and that no static ability or derived mark reads.
    BOOKKEEPING: ClassVar = frozenset({"priority", "passed", "phase", "step", "waiting_effects"})

    def in_play(self) -> Iterable[MC]:
        """The cards whose abilities work."""
        raise NotImplementedError

    def figures(self, card: MC) -> dict[str, int]:
        """The marks by which clients show a card in play's current figures."""
        raise NotImplementedError

    def abilities(self, card: MC) -> Iterable[Ability[Any, Any]]:
        raise NotImplementedError

    def effect_of(self, card: MC) -> AnyResolution:
        raise NotImplementedError

    def works(self, ability: Any, this: AnyResolution) -> bool:
        return this.holds(ability.condition)

    @cached_property
    def _cache(self) -> _Cache[MC]:
        return _Cache()

    def on_change(self, id: str | None) -> None:
        if id not in self.BOOKKEEPING:
            cache = self._cache
            cache.statics, cache.derived_is_shown = None, False

    def _work_out_statics(self) -> _Statics[MC]:
        statics = _Statics([*self.in_play()], {}, {})
        for source in statics.in_play:
            for ability in self.abilities(source):
                if ability.gives and self.works(ability, this := self.effect_of(source)):
                    self._give(source, ability, this, statics)
        self._cache.statics = statics
        return statics

    def _give(self, source: MC, ability: Any, this: AnyResolution, statics: _Statics[MC]) -> None:
        times = this.count(ability.for_each)
        if targets := this.select(ability.to) if times else []:
            why = this.by(ability.rule)
            for name, amount in ability.gives.amounts:
                given = Static(name, amount * times, source.face.id), why
                for target in targets:
                    statics.given.setdefault(target, []).append(given)
                    totals = statics.totals.setdefault(target, {})
                    totals[name] = totals.get(name, 0) + amount * times

    def _given(self, card: MC) -> Sequence[tuple[Static, Why]]:
        return (self._cache.statics or self._work_out_statics()).given.get(card, ())

    def statics(self, card: MC) -> list[Static]:
        return [static for static, _ in self._given(card)]

    def total(self, card: MC, name: str) -> int:
        """The sum of a modifier on a card. For a flag, nonzero means that it has it."""
        totals = (self._cache.statics or self._work_out_statics()).totals
        static = totals[card].get(name, 0) if card in totals else 0
        return static + card.granted(name) if card.lasting else static

    def is_modified(self, card: MC) -> bool:
        return card in (self._cache.statics or self._work_out_statics()).totals or bool(
            card.lasting
        )

    def grant(
        self,
        card: MC,
        amounts: Iterable[tuple[str, int]],
        until: str,
        this: AnyResolution,
        rule: str,
    ) -> None:
        added = (Lasting(name, n * this.times, this.face.id, until) for name, n in amounts)
        with self.because(this.by(rule)):
            card.lasting += tuple(added)

    def expire(self, cards: Iterable[MC], until: str, why: Why = "") -> None:
        with self.because(why):
            for card in cards:
                if card.lasting:
                    card.lasting = tuple(each for each in card.lasting if each.until != until)

    def show_derived(self) -> None:
        if not (cache := self._cache).derived_is_shown:
            statics = cache.statics or self._work_out_statics()
            with self.because(self.FIGURES_RULE):
                self.write_derived()
            # What was written is for display, and nothing follows from it.
            cache.statics, cache.derived_is_shown = statics, True

    def write_derived(self) -> None:
        """Everything is read before the first change, which would have it all worked out again."""
        statics = self._cache.statics or self._work_out_statics()
        stale = {}
        for card in statics.in_play:
            if not (figures := self.figures(card)).items() <= card.marks.items():
                stale[card] = figures
        for card in statics.in_play:
            if card in statics.given or card.modifiers:
                self._show_statics(card, statics.given.get(card, ()))
            if card in stale:
                adder = self.adds_to_figures(card, [*stale])
                with self.because(sdk.by(self.FIGURES_RULE, adder) if adder else self.FIGURES_RULE):
                    for name, figure in stale[card].items():
                        setattr(card, name, figure)

    def adds_to_figures(self, card: MC, changing: list[MC]) -> MC | None:
        """Of the cards whose figures are changing, one that is counted in this card's."""
        return None

    def _show_statics(self, card: MC, given: Sequence[tuple[Static, Why]]) -> None:
        """Each new one is a change of its own, with its cause."""
        ended, kept, new = list(card.modifiers), [], []
        for static, why in given:
            if static in ended:
                ended.remove(static)
                kept.append(static)
            else:
                new.append((static, why))
        if ended:
            with self.because("effect.static"):
                card.modifiers = tuple(kept)
        for static, why in new:
            kept.append(static)
            with self.because(why):
                card.modifiers = tuple(kept)
