"""Turns a game's offers into the engine's decision, and the checked answer into a `Move`."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any, Final

from adjudicator.engine import decisions as engine
from adjudicator.engine.decision_check import check_decision
from adjudicator.engine.definitions import Definitions, MoveSpec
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
_NOT_YET_PICKED: Final = "…"


def text_of(words: Words, definitions: Definitions) -> Text:
    """English alone is a term's id, or has its translation among the terms."""
    return words if isinstance(words, Text) else definitions.term(words)


def part_of(part: object, definitions: Definitions, seat: Seat | None) -> Text | str:
    if isinstance(part, Card):
        return part.face.title if seat and part.is_seen_by(seat) else FACE_DOWN
    if isinstance(part, (str, Text)):
        return text_of(part, definitions)
    return part.title if isinstance(part, Face) else str(part)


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
    if isinstance(candidate, (str, int)):
        return str(candidate)
    if isinstance(candidate, Face):
        return candidate.id
    if isinstance(candidate, tuple) and len(candidate) == 2:
        return engine.PAIR.join(map(_id, candidate))
    cause = f"a seat can't pick a {type(candidate).__name__}"
    raise Mistake(f"{cause}; offer cards, faces, words, numbers or pairs of cards")


def _ids(candidates: Iterable[object]) -> list[str]:
    return [each.handle if isinstance(each, Card) else _id(each) for each in candidates]


def _labels(candidates: Iterable[object], definitions: Definitions) -> dict[str, Text]:
    """Words for the candidates that no card on the table stands for."""
    labels = {}
    for each in candidates:
        # Last of all a face, since it is slow to ask pydantic whether a thing is one.
        if isinstance(each, (Card, tuple)):
            continue
        if isinstance(each, (str, int)):
            labels[str(each)] = definitions.term(str(each))
        elif isinstance(each, Face):
            labels[each.id] = each.title
    return labels


class Question:
    """Awaiting it stops the procedure until the seat has moved.

    Most refusals are never said, so they are worded only when a seat tries an illegal move. The
    table stands still until then.
    """

    def __init__(self, definitions: Definitions, seat: Seat, rule: str, about: Face | None) -> None:
        self._definitions, self._seat, self._rule, self._about = definitions, seat, rule, about
        # Each legal offer has the option at its own place in the decision.
        self._legal: list[Offer] = []
        self._excluding: list[tuple[engine.Slot, Mapping[Any, Refusal]]] = []
        self._illegal: list[tuple[Offer, Refusal]] = []

    def put(
        self,
        offers: Iterable[Offer],
        prompt: str,
        timeout_move: engine.TimeoutMove | None,
        playing: list[str],
    ) -> "Question":
        moves, rules = self._definitions.moves, self._definitions.rules
        options, about = [], self._about
        for offer in offers:
            if type(offer) is not Offer:
                raise Mistake(f"`ask` takes a list of what `sdk.offer` makes, not of {offer!r}")
            if offer._kind not in moves:
                raise Mistake(
                    f"{unknown('move', offer._kind, moves)}; declare it with `game.move_kind`"
                )
            if (refusal := offer._refusal) is None:
                self._legal.append(offer)
                options.append(self._option(offer, moves[offer._kind]))
            elif refusal.rule in rules:
                self._illegal.append((offer, refusal))
            else:
                raise self._bad_refusal(refusal)
        if not options:
            raise Mistake("no offer is legal, so the seat can't answer; offer a pass, or don't ask")
        self._decision = decision = engine.Decision(
            self._seat, prompt, self._rule, options, about.id if about else "", timeout_move
        )
        # Here and not in the runner, so that a mistake is put down to the line that asks.
        check_decision(decision, self._definitions, playing)
        decision.forbidden = _Forbidden(self._forbidden)
        for slot, refusals in self._excluding:
            slot.excluded = _Excluded(refusals, self._worded)
        return self

    def _option(self, offer: Offer, spec: MoveSpec) -> engine.Option:
        label, fixed, slots = spec.label, {}, []
        if offer._label:
            label = _filled(text_of(offer._label, self._definitions), "move", label)
        for name, pick in offer._fixed.items():
            if name not in spec.slots:
                raise _no_such_slot(offer, name, spec)
            fixed[name] = _id(pick)
            label = _filled(label, name, part_of(pick, self._definitions, self._seat))
        for pick in offer._picks:
            if pick.slot not in spec.slots:
                raise _no_such_slot(offer, pick.slot, spec)
            slots.append(self._slot(pick))
        if self._about:
            label = _filled(label, "card", self._about.title)
        if "{" in label.en:
            for name in spec.slots:
                label = _filled(label, name, _NOT_YET_PICKED)
        return engine.Option(offer._kind, label, fixed, slots)

    def _bad_refusal(self, refusal: Refusal) -> Mistake:
        if type(refusal) is not Refusal:
            return Mistake(f"`excluded` maps each candidate to a Refusal, not to {refusal!r}")
        cause = unknown("rule", refusal.rule, self._definitions.rules)
        return Mistake(f"a refusal cites an {cause}; declare it with `game.rule`")

    def _slot(self, pick: Pick) -> engine.Slot:
        definitions, among = self._definitions, pick.among
        labels = _labels(among, definitions) if among else {}
        slot = engine.Slot(
            pick.slot,
            _ids(among) if among else (),
            pick.fewest,
            pick.fewest if pick.most is None else pick.most,
            pick.rule or self._rule,
            pick.among_rule,
            engine.NOTHING,
            labels,
            (),
            pick.ordered,
            pick.repeats,
            pick.automatic,
            None if pick.default is None else tuple(_ids(pick.default)),
            pick.zone_seat or "",
        )
        if pick.labels:
            labels |= {_id(c): text_of(words, definitions) for c, words in pick.labels.items()}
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
            rules = definitions.rules
            for refusal in pick.excluded.values():
                if type(refusal) is not Refusal or refusal.rule not in rules:
                    raise self._bad_refusal(refusal)
            self._excluding.append((slot, pick.excluded))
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
        options = self._decision.options
        del self._decision, self._excluding
        if not named:
            return Move(kind, {})
        single = {slot: ids[0] for slot, ids in named.items() if len(ids) == 1}.items()
        offered: dict[tuple[str, str], object] = {}
        for offer, option in zip(self._legal, options, strict=True):
            if option.kind == kind and option.fixed.items() <= single:
                offered.update(zip(option.fixed.items(), offer._fixed.values(), strict=True))
                for pick, slot in zip(offer._picks, option.slots, strict=True):
                    keys = zip(repeat(slot.name), slot.candidates)
                    offered.update(zip(keys, pick.among, strict=True))
        return Move(kind, {slot: [offered[slot, id] for id in ids] for slot, ids in named.items()})


def _no_such_slot(offer: Offer, name: str, spec: MoveSpec) -> Mistake:
    cause = unknown(f"slot of {offer._kind}", name, spec.slots)
    return Mistake(f"{cause}; add it to `slots` in `game.move_kind`")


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
