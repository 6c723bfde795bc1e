"""Turns a game's offers into the engine's decision, and the checked answer into a `Move`."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Final

from adjudicator.engine import decisions as engine
from adjudicator.engine.decision_check import (
    check_question,
    check_slot,
    check_slots_differ,
    check_text,
)
from adjudicator.engine.definitions import Definitions, MoveSpec
from adjudicator.engine.errors import unknown
from adjudicator.engine.seats import VIEWER_OF, Seat
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import Card, Face
from adjudicator.sdk.fields import Words
from adjudicator.sdk.mistakes import Mistake
from adjudicator.sdk.offers import Move, Offer, Pick, Refusal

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
        return part.face.title if seat and part._sdk_piece.seen_by & VIEWER_OF[seat] else FACE_DOWN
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


class Question(engine.Decision):
    """Awaiting it stops the procedure until the seat has moved.

    Most refusals are never said, so they are worded only when a seat tries an illegal move. The
    table stands still until then.
    """

    __slots__ = ("_about", "_definitions", "_illegal", "_legal")

    # Here and not in the runner, so that a mistake is put down to the line that asks.
    checked = True

    def put(
        self,
        offers: Iterable[Offer],
        about: Face | None,
        definitions: Definitions,
        playing: Sequence[str],
    ) -> "Question":
        self._definitions, self._about = definitions, about
        # Each legal offer has the option at its own place in the decision.
        self._legal: list[Offer] = []
        self._illegal: list[tuple[Offer, Refusal]] = []
        moves, rules = definitions.moves, definitions.rules
        # By the pick's identity, since offers often share one.
        slots: dict[int, engine.Slot] = {}
        for offer in offers:
            if type(offer) is not Offer:
                raise Mistake(f"`ask` takes a list of what `sdk.offer` makes, not of {offer!r}")
            if offer._kind not in moves:
                raise Mistake(
                    f"{unknown('move', offer._kind, moves)}; declare it with `game.move_kind`"
                )
            if (refusal := offer._refusal) is None:
                self._legal.append(offer)
                self.options.append(option := self._option(offer, moves[offer._kind], slots))
                if option.slots:
                    check_slots_differ(option)
            elif refusal.rule in rules:
                self._illegal.append((offer, refusal))
            else:
                raise self._bad_refusal(refusal)
        if not self.options:
            raise Mistake("no offer is legal, so the seat can't answer; offer a pass, or don't ask")
        check_question(self, definitions, playing)
        return self

    def _option(self, offer: Offer, spec: MoveSpec, made: dict[int, engine.Slot]) -> engine.Option:
        label, fixed, slots = spec.label, {}, []
        if offer._label:
            label = _filled(self._words(offer._label), "move", label)
        for name, pick in offer._fixed.items():
            if name not in spec.slots:
                raise _no_such_slot(offer, name, spec)
            fixed[name] = pick.handle if isinstance(pick, Card) else _id(pick)
            label = _filled(label, name, part_of(pick, self._definitions, self.seat))
        for pick in offer._picks:
            if pick.slot not in spec.slots:
                raise _no_such_slot(offer, pick.slot, spec)
            if (key := id(pick)) not in made:
                made[key] = self._slot(pick)
            slots.append(made[key])
        if self._about:
            label = _filled(label, "card", self._about.title)
        if "{" in label.en:
            for name in spec.slots:
                label = _filled(label, name, _NOT_YET_PICKED)
        return engine.Option(offer._kind, label, fixed, slots)

    def _words(self, words: Words) -> Text:
        check_text(text := text_of(words, self._definitions))
        return text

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
            pick.rule or self.rule,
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
            labels |= {_id(each): self._words(words) for each, words in pick.labels.items()}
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
            slot.excluded = _Excluded(pick.excluded, definitions, self.seat)
        check_slot(slot, definitions.rules)
        return slot

    @property
    def forbidden(self) -> Iterator[engine.Forbidden]:
        for offer, refusal in self._illegal:
            fixed = {slot: _id(pick) for slot, pick in offer._fixed.items()}
            card = {"card": offer._fixed["card"]} if "card" in fixed else {}
            said = worded(refusal, self._definitions, self.seat, **card)
            yield engine.Forbidden(offer._kind, fixed, said)

    def __await__(self) -> Generator[engine.Decision, engine.Move, Move[Any]]:
        kind, named = yield self
        for place, option in enumerate(self.options):
            if option.kind == kind:
                picks = _offered(self._legal[place], option, named)
                if picks is not None:
                    return Move(kind, picks)
        raise AssertionError("a move that has been checked is one of the options")


def _offered(
    offer: Offer, option: engine.Option, named: Mapping[str, tuple[str, ...]]
) -> dict[str, list[Any]] | None:
    """The very things that a checked move names by their ids, or None if it is another option's."""
    picks: dict[str, list[Any]] = {}
    for name, id in option.fixed.items():
        if named.get(name) != (id,):
            return None
        picks[name] = [offer._fixed[name]]
    for place, slot in enumerate(option.slots):
        if slot.name not in named:
            return None
        among, picks[slot.name] = tuple(offer._picks[place].among), []
        for id in named[slot.name]:
            if id not in slot.candidates:
                return None
            picks[slot.name].append(among[slot.candidates.index(id)])
    return picks if len(picks) == len(named) else None


def _no_such_slot(offer: Offer, name: str, spec: MoveSpec) -> Mistake:
    cause = unknown(f"slot of {offer._kind}", name, spec.slots)
    return Mistake(f"{cause}; add it to `slots` in `game.move_kind`")


class _Excluded(Mapping[str, engine.Refusal]):
    def __init__(
        self, refusals: Mapping[Any, Refusal], definitions: Definitions, seat: Seat
    ) -> None:
        self._refusals, self._definitions, self._seat = refusals, definitions, seat

    @cached_property
    def _by_id(self) -> dict[str, Refusal]:
        return {_id(candidate): refusal for candidate, refusal in self._refusals.items()}

    def __getitem__(self, id: str) -> engine.Refusal:
        return worded(self._by_id[id], self._definitions, self._seat)

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._refusals)
