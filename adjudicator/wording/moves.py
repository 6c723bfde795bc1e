"""A move in words: its label, and the picks that its viewer may know."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.decisions import CONCEDE, PAIR
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import MAX_FILLS, Text
from adjudicator.wording.names import A_CARD, ARROW, NONE, detailed, joined, labelled, same
from adjudicator.wording.seen_cards import HANDLE, SeenCards

CONCEDES: Final = Text("Concede", "投了")
UNSAID: Final = same("…")
_HOLE: Final = re.compile(r"\{(\w+)\}")


def move_words(
    seat: Seat, move: pb.Move, facts: Sequence[pb.Fact], cards: SeenCards, *, whole: bool
) -> Text:
    """Call it before the move's facts are applied. `whole` is whether `move` has every pick."""
    names = cards.names
    if (spec := names.definitions.moves.get(move.kind)) is None:
        return CONCEDES if move.kind == CONCEDE else same(move.kind)
    if whole and not move.picks and (words := names.terms.get(f"{move.kind}.none")):
        return words
    picked: defaultdict[str, list[Text]] = defaultdict(list)
    for pick in move.picks:
        picked[pick.slot].append(pick_words(pick.slot, pick.id, seat, cards))
    slots = {slot: joined(picks) for slot, picks in picked.items()}
    holes = _HOLE.findall(spec.label.en)
    details = [labelled(names.word(slot), slots[slot]) for slot in slots if slot not in holes]
    # A move may leave out a slot that fills itself, but then its facts say what was picked.
    filled_itself = bool(facts) and facts[0].HasField("moved")
    if whole and len(spec.slots) == 1 and not (holes or slots or filled_itself):
        details = [labelled(names.word(spec.slots[0]), NONE)]
    return detailed(_filled(spec.label, {"card": A_CARD, **slots}), details)


def pick_words(slot: str, pick: str, seat: Seat, cards: SeenCards) -> Text:
    if pick.count(PAIR) == 1:
        return joined((_one(slot, half.strip(), seat, cards) for half in pick.split(PAIR)), ARROW)
    return _one(slot, pick, seat, cards)


def card_in_zone(slot: str, pick: str, seat: Seat, cards: SeenCards) -> str:
    """The handle of the card that a move names by its zone alone, or else the pick as it is."""
    if slot == "card" or pick.startswith("@"):
        zone = pick.removeprefix("@")
        if len(there := cards.in_zone(zone) or cards.in_zone(f"{seat}.{zone}")) == 1:
            return there[0].handle
    return pick


def _one(slot: str, pick: str, seat: Seat, cards: SeenCards) -> Text:
    names, pick = cards.names, card_in_zone(slot, pick, seat, cards)
    if HANDLE.fullmatch(pick):
        return cards.name(pick, with_owner=False) if cards.get(pick) else A_CARD
    if pick.isdecimal() or pick in names.definitions.seats:
        return same(pick)
    if slot == "card" or pick not in names.terms:
        card = names.definitions.card_named(pick) or names.definitions.card_named(
            pick.rpartition("@")[0]
        )
        if card:
            return card.title
    return names.word(pick)


def _filled(label: Text, parts: dict[str, Text]) -> Text:
    """In one pass, so that braces in a filling are never taken for holes."""
    return Text(
        _HOLE.sub(lambda hole: parts.get(hole[1], UNSAID).en, label.en, MAX_FILLS),
        _HOLE.sub(lambda hole: parts.get(hole[1], UNSAID).ja, label.ja, MAX_FILLS),
    )
