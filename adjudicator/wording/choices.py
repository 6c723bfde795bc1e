"""Options, slots and candidates in words, such that no two on a list read the same."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text
from adjudicator.record.codec import read_text, write_text
from adjudicator.wording.marks import marks_of
from adjudicator.wording.moves import pick_words
from adjudicator.wording.names import ARROW, SEMICOLON, detailed, joined, labelled, noted, owned
from adjudicator.wording.seen_cards import SeenCards

EXACTLY: Final = Text("pick {least}", "{least}つ選ぶ")
BETWEEN: Final = Text("pick {least} to {most}", "{least}〜{most}つ選ぶ")
ORDERED: Final = Text("the order matters", "順番も指定")
REPEATS: Final = Text("the same one may be picked again", "同じものを繰り返し選べる")
AT_LEAST: Final = Text("{need}: at least {total}", "{need}:{total}以上")
AT_MOST: Final = Text("{need}: at most {total}", "{need}:{total}つまで")
GIVES: Final = Text("{need} {weight}", "{need}{weight}")
NTH: Final = Text("{zone}, no. {number}", "{zone}の{number}枚目")


class Choices:
    """The words for one decision, on the table as it then is."""

    def __init__(self, cards: SeenCards, seat: Seat) -> None:
        self._cards = cards
        self._names = cards.names
        self._seat = seat

    def write(self, into: pb.Wording, options: Sequence[pb.Option]) -> None:
        for option in options:
            alike = [other for other in options if other.label == option.label]
            write_text((words := into.options.add()).label, self._option(option, alike))
            for slot in option.slots:
                write_text((worded := words.slots.add()).name, self._names.word(slot.name))
                write_text(worded.conditions, _conditions(slot))
                for candidate in self._candidates(slot):
                    write_text(worded.candidates.add(), candidate)

    def _option(self, option: pb.Option, alike: Sequence[pb.Option]) -> Text:
        """Its label, and the picks that the label leaves unsaid. `alike` share the label."""
        label, details = read_text(option.label), []
        # Open slots come into it only if the settled picks are not enough.
        twins = sum(settled(other) == settled(option) for other in alike) > 1
        for pick in option.default_move.picks if twins else settled(option):
            differs = any(pick not in other.default_move.picks for other in alike)
            is_card = pick.id in self._cards.on_table
            named = pick_words(pick.slot, pick.id, self._seat, self._cards).en in label.en
            if is_card and pick.slot == "card" and named:
                details += [self._place(pick.id)] * differs
            elif differs or ((is_card or pick.id in self._names.definitions.layout) and not named):
                words = self._candidate(pick.slot, pick.id)
                details.append(labelled(self._names.word(pick.slot), words))
        return detailed(label, details)

    def _candidates(self, slot: pb.Slot) -> list[Text]:
        """Each with what it counts for towards the slot's needs."""
        labels = {key: read_text(label) for key, label in slot.labels.items()}
        uses, lines = Counter(labels.values()), []
        for candidate in slot.candidates:
            line = labels.get(candidate) or self._candidate(slot.name, candidate)
            if uses[line] > 1:
                line = noted(line, [joined(map(self._place, candidate.split(PAIR)), ARROW)])
            counts = [
                GIVES.fill(
                    weight=f"{abs(weight) if _is_limit(need) else weight:+}",
                    need=read_text(need.label),
                )
                for need in slot.needs
                if (weight := need.weights.get(candidate)) and _can_bind(slot, need)
                if not (_is_limit(need) and need.label.en in line.en)
            ]
            lines.append(detailed(line, counts))
        return lines

    def _candidate(self, slot: str, pick: str) -> Text:
        if PAIR in pick:
            return joined((self._candidate(slot, half) for half in pick.split(PAIR)), ARROW)
        if (card := self._cards.on_table.get(pick)) is None:
            return pick_words(slot, pick, self._seat, self._cards)
        # Whose it is goes without saying on its owner's side.
        away = card.owner != self._names.definitions.layout[card.zone].seat
        name = owned(card.owner if away else "", self._cards.name(pick, with_owner=False))
        return noted(name, [self._place(pick), *(m.brief for m in marks_of(card, self._cards))])

    def _place(self, pick: str) -> Text:
        """Where a card lies. Its number there tells one copy from another."""
        if (card := self._cards.on_table.get(pick)) is None:
            return self._names.word(pick)
        there, zone = self._cards.in_zone(card.zone), self._names.zone(card.zone)
        if sum(other.kind == card.kind for other in there) == 1:
            return zone
        return NTH.fill(number=there.index(card) + 1, zone=zone)


def settled(option: pb.Option) -> list[pb.Pick]:
    open_slots = {slot.name for slot in option.slots}
    return [pick for pick in option.default_move.picks if pick.slot not in open_slots]


def _conditions(slot: pb.Slot) -> Text:
    count = EXACTLY if slot.minimum == slot.maximum else BETWEEN
    conditions = [count.fill(least=slot.minimum, most=slot.maximum)]
    if slot.maximum > 1:
        conditions += [ORDERED] * slot.ordered + [REPEATS] * slot.repeats
    for need in slot.needs:
        if _can_bind(slot, need):
            words = AT_MOST if _is_limit(need) else AT_LEAST
            total = -need.at_least if _is_limit(need) else need.at_least
            conditions.append(words.fill(total=total, need=read_text(need.label)))
    return joined(conditions, SEMICOLON)


def _is_limit(need: pb.Need) -> bool:
    """Whether it says "at most so many of these", which takes negative numbers."""
    return need.at_least <= 0 and set(need.weights.values()) <= {0, -1}


def _can_bind(slot: pb.Slot, need: pb.Need) -> bool:
    """A limit that no filling could pass isn't worth stating."""
    return not _is_limit(need) or slot.repeats or sum(need.weights.values()) < need.at_least
