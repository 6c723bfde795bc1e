"""Turns a game's offers into the engine's decision, and the checked answer into a `Move`."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, Final

from adjudicator.engine import decisions as engine
from adjudicator.engine.decision_check import check_decision
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import unknown
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import Card, Face
from adjudicator.sdk.fields import Words
from adjudicator.sdk.mistakes import Mistake
from adjudicator.sdk.offers import Move, Offer, Pick, Refusal
from adjudicator.sdk.state import Seat

# The prompt of a question that has no other.
ANY_MOVE: Final = "any_move"
ANY_MOVE_WORDS: Final = Text("Make a move", "行動を選ぶ")
FACE_DOWN: Final = Text("a face-down card", "裏向きのカード")


def text_of(words: Words, definitions: Definitions) -> Text:
    """English alone is a term's id, or has its translation among the terms."""
    return words if isinstance(words, Text) else definitions.term(words)


def part_of(part: object, definitions: Definitions, seat: Seat | None) -> Text | str:
    if isinstance(part, Card):
        return part.face.title if seat and part.is_seen_by(seat) else FACE_DOWN
    if isinstance(part, Face):
        return part.title
    return text_of(part, definitions) if isinstance(part, str | Text) else str(part)


def worded(
    refusal: Refusal, definitions: Definitions, seat: Seat | None = None, **defaults: object
) -> engine.Refusal:
    parts = {k: part_of(v, definitions, seat) for k, v in {**defaults, **refusal.parts}.items()}
    return engine.Refusal(refusal.rule, text_of(refusal.message, definitions).fill(**parts))


@lru_cache(maxsize=4096)
def _filled(label: Text, hole: str, part: Text | str) -> Text:
    return label.fill(**{hole: part})


def _id(candidate: object) -> str:
    if isinstance(candidate, Card):
        return candidate.handle
    if isinstance(candidate, str | int):
        return str(candidate)
    if isinstance(candidate, Face):
        return candidate.id
    if isinstance(candidate, tuple) and len(candidate) == 2:
        return engine.PAIR.join(map(_id, candidate))
    cause = f"a seat can't pick a {type(candidate).__name__}"
    raise Mistake(f"{cause}; offer cards, faces, words, numbers or pairs of cards")


def _ids(candidates: Iterable[object]) -> list[str]:
    return [each.handle if isinstance(each, Card) else _id(each) for each in candidates]


# The candidates that no card on the table stands for.
_LABELLED = (Face, str, int)


class Question:
    """Awaiting it stops the procedure until the seat has moved.

    Most refusals are never said, so they are worded only when a seat tries an illegal move. The
    table stands still until then.
    """

    def __init__(self, definitions: Definitions, seat: Seat, rule: str, about: Face | None) -> None:
        self._definitions, self._seat, self._rule, self._about = definitions, seat, rule, about
        self._legal: list[tuple[Offer, engine.Option]] = []
        self._illegal: list[tuple[Offer, Refusal]] = []

    def put(
        self,
        offers: Iterable[Offer],
        prompt: str,
        timeout_move: engine.TimeoutMove | None,
        playing: list[str],
    ) -> "Question":
        moves, rules = self._definitions.moves, self._definitions.rules
        for offer in offers:
            # Most offers are refusals, so those take the short way.
            refusal = offer._refusal if type(offer) is Offer else None
            if refusal and offer._kind in moves and refusal.rule in rules:
                self._illegal.append((offer, refusal))
            else:
                self._add(offer)
        if not self._legal:
            raise Mistake("no offer is legal, so the seat can't answer; offer a pass, or don't ask")
        options, about = [option for _, option in self._legal], self._about
        self._decision = decision = engine.Decision(
            self._seat, prompt, self._rule, options, about.id if about else "", timeout_move
        )
        # Here and not in the runner, so that a mistake is put down to the line that asks.
        check_decision(decision, self._definitions, playing)
        decision.forbidden = _Forbidden(self._forbidden)
        for offer, option in self._legal:
            for pick, slot in zip(offer._picks, option.slots, strict=True):
                if pick.excluded:
                    slot.excluded = _Excluded(pick.excluded, self._worded)
        return self

    def _add(self, offer: Offer) -> None:
        if type(offer) is not Offer:
            raise Mistake(f"`ask` takes a list of what `sdk.offer` makes, not of {offer!r}")
        if (spec := self._definitions.moves.get(offer._kind)) is None:
            cause = unknown("move", offer._kind, self._definitions.moves)
            raise Mistake(f"{cause}; declare it with `game.move`")
        if offer._refusal:
            self._check_refusal(offer._refusal)
        if not (offer._fixed or offer._picks or offer._label or self._about):
            self._legal.append((offer, engine.Option(offer._kind, spec.label, {})))
            return
        for name in (*offer._fixed, *[pick.slot for pick in offer._picks]):
            if name not in spec.slots:
                cause = unknown(f"slot of {offer._kind}", name, spec.slots)
                raise Mistake(f"{cause}; add it to `slots` in `game.move`")
        fixed = {slot: _id(pick) for slot, pick in offer._fixed.items()}
        slots = [self._slot(pick) for pick in offer._picks]
        option = engine.Option(offer._kind, self._label(offer, spec.label), fixed, slots)
        self._legal.append((offer, option))

    def _check_refusal(self, refusal: Refusal) -> None:
        if type(refusal) is not Refusal:
            raise Mistake(f"`excluded` maps each candidate to a Refusal, not to {refusal!r}")
        if refusal.rule not in self._definitions.rules:
            cause = unknown("rule", refusal.rule, self._definitions.rules)
            raise Mistake(f"a refusal cites an {cause}; declare it with `game.rule`")

    def _label(self, offer: Offer, label: Text) -> Text:
        if offer._label:
            label = _filled(text_of(offer._label, self._definitions), "move", label)
        for slot, pick in offer._fixed.items():
            label = _filled(label, slot, part_of(pick, self._definitions, self._seat))
        return _filled(label, "card", self._about.title) if self._about else label

    def _slot(self, pick: Pick) -> engine.Slot:
        definitions, ids = self._definitions, _ids(pick.among)
        most = pick.fewest if pick.most is None else pick.most
        slot = engine.Slot(pick.slot, ids, pick.fewest, most, pick.rule or self._rule)
        slot.candidates_rule, slot.automatic = pick.among_rule, pick.automatic
        slot.ordered, slot.repeats, slot.zone_seat = pick.ordered, pick.repeats, pick.zone_seat
        slot.labels = labels = {
            _id(c): c.title if isinstance(c, Face) else definitions.term(str(c))
            for c in pick.among
            if isinstance(c, _LABELLED)
        }
        if pick.labels:
            labels |= {_id(c): text_of(words, definitions) for c, words in pick.labels.items()}
        if pick.default is not None:
            slot.preferred = tuple(_ids(pick.default))
        if pick.needs:
            slot.needs = [
                engine.Need(
                    text_of(need.label, definitions),
                    dict(zip(_ids(need.weights), need.weights.values(), strict=True)),
                    need.at_least,
                    need.rule,
                    text_of(need.unmet, definitions) if need.unmet else None,
                )
                for need in pick.needs
            ]
        if pick.excluded:
            for refusal in set(pick.excluded.values()):
                self._check_refusal(refusal)
        return slot

    def _worded(self, refusal: Refusal, **defaults: object) -> engine.Refusal:
        return worded(refusal, self._definitions, self._seat, **defaults)

    def _forbidden(self) -> Iterator[engine.Forbidden]:
        for offer, refusal in self._illegal:
            fixed = {slot: _id(pick) for slot, pick in offer._fixed.items()}
            card = {"card": offer._fixed["card"]} if "card" in fixed else {}
            yield engine.Forbidden(offer._kind, fixed, self._worded(refusal, **card))

    def __await__(self) -> Generator[engine.Decision, engine.Move, Move[Any]]:
        kind, named = yield self._decision
        # The decision refers back to this question, and such a cycle would wait for the collector.
        legal = self._legal
        del self._decision, self._legal
        if not named:
            return Move(kind, {})
        offered: dict[tuple[str, str], object] = {}
        for offer, option in legal:
            if option.kind == kind and all(named.get(s) == (i,) for s, i in option.fixed.items()):
                offered |= {(slot, id): offer._fixed[slot] for slot, id in option.fixed.items()}
                for pick, slot in zip(offer._picks, option.slots, strict=True):
                    keys = [(slot.name, id) for id in slot.candidates]
                    offered.update(zip(keys, pick.among, strict=True))
        return Move(kind, {slot: [offered[slot, id] for id in ids] for slot, ids in named.items()})


class _Forbidden:
    def __init__(self, make: Callable[[], Iterator[engine.Forbidden]]) -> None:
        self._make = make

    def __iter__(self) -> Iterator[engine.Forbidden]:
        return self._make()


class _Excluded(Mapping[str, engine.Refusal]):
    def __init__(
        self, refusals: Mapping[Any, Refusal], word: Callable[[Refusal], engine.Refusal]
    ) -> None:
        self._refusals, self._word = refusals, word

    @cached_property
    def _by_id(self) -> dict[str, Refusal]:
        return {_id(candidate): refusal for candidate, refusal in self._refusals.items()}

    def __getitem__(self, id: str) -> engine.Refusal:
        return self._word(self._by_id[id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._refusals)
