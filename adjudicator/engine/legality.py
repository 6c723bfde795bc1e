"""Checks a whole move against a decision, before its first fact."""

from collections.abc import Container, Iterable, Mapping
from typing import Final

from adjudicator.engine.decisions import (
    CONCEDE,
    PAIR,
    TIME_UP,
    TIMEOUT,
    Decision,
    Move,
    Option,
    Refusal,
    Slot,
)
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.seats import VIEWER_OF, Seat
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text

MAX_PICKS: Final = 1_000

WRONG_SEAT = Text("It is seat {seat}'s decision: {prompt}.", "今は{seat}が決める番です:{prompt}。")
NOT_NOW = Text("That move is not open now: {prompt}.", "その行動は今はできません:{prompt}。")
AMBIGUOUS = Text("{move}: name the {slot} too.", "{move}:{slot}も指定してください。")
NOT_WANTED = Text("{move}: takes no {slot} here.", "{move}:ここでは{slot}を指定できません。")
NOT_ON_OFFER = Text(
    "{move}: what was named as {slot} is not on offer.",
    "{move}:指定された{slot}は候補にありません。",
)
NAMED_TWICE = Text(
    "{move}: the same one was named twice as {slot}.", "{move}:同じ{slot}が2度指定されています。"
)
WRONG_COUNT = Text(
    "{move}: needs {wanted} as {slot}, got {count}.",
    "{move}:{slot}は{wanted}つ必要ですが、指定は{count}つです。",
)
NEED_UNMET = Text(
    "{move}: the {slot} needs {wanted} {need}, has {count}.",
    "{move}:{slot}には{need}が{wanted}必要ですが、{count}しかありません。",
)
MATCH_OVER = Refusal("match.over", Text("The match is over.", "対戦は終了しています。"))
SEAT_OUT = Refusal(
    "match.out", Text("That seat is out of the match.", "その席はすでに対戦から抜けています。")
)


def check_pick_count(count: int) -> None:
    if count > MAX_PICKS:
        raise InvalidInput(f"a move has {MAX_PICKS} picks at most")


def check_shape(definitions: Definitions, move: Move, *, in_case: bool = False) -> None:
    """A move that the game has no words for is malformed, which is not the same as illegal."""
    if in_case and move in ((TIMEOUT, {}), (TIME_UP, {})):
        return
    if move.kind != CONCEDE and move.kind not in definitions.moves:
        raise InvalidInput(unknown("move", move.kind, [*definitions.moves, CONCEDE]))
    for slot in move.picks:
        slots = () if move.kind == CONCEDE else definitions.moves[move.kind].slots
        if slot not in slots:
            raise InvalidInput(unknown(f"slot of {move.kind}", slot, slots))


def prompt_of(definitions: Definitions, kind: str, card: str) -> Text:
    prompt = definitions.term(kind)
    return prompt.fill(card=definitions.cards[card].title) if card else prompt


def out_of_place(template: Text, decision: Decision, definitions: Definitions) -> Refusal:
    prompt = prompt_of(definitions, decision.kind, decision.card)
    return Refusal(decision.rule, template.fill(seat=decision.seat, prompt=prompt))


def check(
    decision: Decision, table: Table, definitions: Definitions, seat: Seat, move: Move
) -> Move | Refusal:
    """The move with a candidate's id for every pick, or the reason to refuse it."""
    return _Check(decision, table, definitions, seat, move).verdict()


def is_offered(
    decision: Decision, table: Table, definitions: Definitions, seat: Seat, move: Move
) -> bool:
    """Whether some option allows all that the move names. It may leave out any slot."""
    check = _Check(decision, table, definitions, seat, move)
    return seat == decision.seat and any(map(check.is_part_of, decision.options))


class _Check:
    def __init__(
        self, decision: Decision, table: Table, definitions: Definitions, seat: Seat, move: Move
    ) -> None:
        self.decision = decision
        self.cards = table.cards
        self.definitions = definitions
        self.seat = seat
        self.move = move

    def verdict(self) -> Move | Refusal:
        decision, kind = self.decision, self.move.kind
        if self.seat != decision.seat:
            return out_of_place(WRONG_SEAT, decision, self.definitions)
        options = [o for o in decision.options if o.kind == kind and self._fits(o.fixed)]
        if len(options) == 1:
            return self._fill(options[0])
        if options:
            verdicts = [self._ambiguity(o, options) or self._fill(o) for o in options]
            return next((v for v in verdicts if isinstance(v, Move)), verdicts[0])
        forbidden = [b for b in decision.forbidden if b.kind == kind and self._fits(b.fixed)]
        if forbidden:
            return max(forbidden, key=lambda bar: len(bar.fixed)).refusal
        return out_of_place(NOT_NOW, decision, self.definitions)

    def is_part_of(self, option: Option) -> bool:
        fixed = [Slot(name, [pick], 1, 1, "") for name, pick in option.fixed.items()]
        slots = {slot.name: slot for slot in (*fixed, *option.slots)}
        return option.kind == self.move.kind and all(
            name in slots and not isinstance(self._fill_slot(option, slots[name]), Refusal)
            for name, picks in self.move.picks.items()
            if picks
        )

    def _fits(self, fixed: Mapping[str, str]) -> bool:
        """Whether the move names these picks. It may leave out any but the first."""
        first = True
        for slot, candidate in fixed.items():
            picks = self.move.picks.get(slot, ())
            if (picks or first) and not (len(picks) == 1 and self._names(picks[0], candidate)):
                return False
            first = False
        return True

    def _ambiguity(self, option: Option, options: list[Option]) -> Refusal | None:
        for slot, candidate in option.fixed.items():
            if not self.move.all(slot) and any(o.fixed.get(slot) != candidate for o in options):
                return self._refusal(self.decision.rule, AMBIGUOUS, option, slot)
        return None

    def _names(self, pick: str, candidate: str) -> bool:
        """Whether a pick is the candidate's id, or its card's NAME, ZONE or NAME@ZONE."""
        if pick == candidate:
            return True
        if pick in self.cards and candidate in self.cards:
            return False
        if PAIR in candidate:
            named, halves = pick.split(PAIR), candidate.split(PAIR)
            return len(named) == len(halves) and all(
                map(self._names, map(str.strip, named), halves)
            )
        card = self.cards.get(candidate)
        if card is None:
            entry = self.definitions.card_named(pick)
            return entry is not None and entry.id == candidate
        name, _, zone = pick.rpartition("@")
        if card.zone in (zone, f"{self.seat}.{zone}"):
            if not name:
                return True
            pick = name
        entry = self.definitions.card_named(pick)
        # A name must never find a face-down card.
        return bool(entry and entry.id == card.kind and card.seen_by & VIEWER_OF[self.seat])

    def _find(self, pick: str, candidates: Iterable[str], taken: Container[str] = ()) -> str | None:
        for candidate in candidates:
            if candidate not in taken and self._names(pick, candidate):
                return candidate
        return None

    def _fill(self, option: Option) -> Move | Refusal:
        picks: dict[str, tuple[str, ...]] = {}
        for name, pick in option.fixed.items():
            picks[name] = (pick,)
        for slot in option.slots:
            filling = self._fill_slot(option, slot)
            if isinstance(filling, Refusal):
                return filling
            picks[slot.name] = tuple(filling)
        for name, named in self.move.picks.items():
            if named and name not in picks:
                return self._refusal(self.decision.rule, NOT_WANTED, option, name)
        return Move(option.kind, picks)

    def _fill_slot(self, option: Option, slot: Slot) -> list[str] | Refusal:
        named = self.move.picks.get(slot.name, ())
        if not named and slot.automatic:
            return list(slot.default())
        picks: list[str] = []
        for pick in named:
            found = self._find(pick, slot.candidates, () if slot.repeats else picks)
            if found is None:
                return self._stray(option, slot, pick, picks)
            picks.append(found)
        if not slot.minimum <= len(picks) <= slot.maximum:
            exact = slot.minimum == slot.maximum
            wanted = slot.minimum if exact else f"{slot.minimum}–{slot.maximum}"
            return self._refusal(
                slot.rule, WRONG_COUNT, option, slot.name, wanted=wanted, count=len(picks)
            )
        for need in slot.needs:
            if (total := need.total(picks)) < need.at_least:
                template = need.unmet or NEED_UNMET
                template = template.fill(need=need.label, wanted=need.at_least, count=total)
                return self._refusal(need.rule, template, option, slot.name)
        return picks

    def _stray(self, option: Option, slot: Slot, pick: str, earlier: list[str]) -> Refusal:
        if excluded := self._find(pick, slot.excluded):
            return slot.excluded[excluded]
        if self._find(pick, earlier):
            return self._refusal(slot.rule, NAMED_TWICE, option, slot.name)
        # The same words for an unseen card as for one that doesn't exist.
        template = NOT_ON_OFFER if slot.candidates or slot.candidates_rule else NOT_WANTED
        return self._refusal(slot.candidates_rule or slot.rule, template, option, slot.name)

    def _refusal(
        self, rule: str, template: Text, option: Option, slot: str, **parts: str | int
    ) -> Refusal:
        return Refusal(
            rule, template.fill(move=option.label, slot=self.definitions.term(slot), **parts)
        )
