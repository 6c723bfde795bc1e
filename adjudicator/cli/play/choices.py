"""Options, slots and candidates in words, such that no two on a list read the same."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.render.table import TableWords
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import read_text

EXACTLY: Final = Text("pick {least}", "{least}つ選ぶ")
BETWEEN: Final = Text("pick {least} to {most}", "{least}〜{most}つ選ぶ")
NONE: Final = Text("0 for none", "選ばないなら0")
ORDERED: Final = Text("the order matters", "順番も指定")
REPEATS: Final = Text("a number may be repeated", "同じ番号を繰り返せる")
AT_LEAST: Final = Text("{need}: at least {total}", "{need}:{total}以上")
AT_MOST: Final = Text("at most {total} of {numbers} ({need})", "{numbers}から{total}つまで({need})")


class ChoiceWords(TableWords):
    def __init__(self, definitions: Definitions, language: Language, table: pb.Table) -> None:
        super().__init__(definitions, language)
        self._table = table
        self._places = {
            card.handle: (name, index)
            for name, zone in table.zones.items()
            for index, card in enumerate(zone.cards)
        }
        self._learn(card for zone in table.zones.values() for card in zone.cards)

    def options(self, options: Sequence[pb.Option]) -> list[str]:
        labels = [self._text(option.label) for option in options]
        return [
            self._option(
                option, [o for o, same in zip(options, labels, strict=True) if same == label]
            )
            for option, label in zip(options, labels, strict=True)
        ]

    def slot(self, option: pb.Option, slot: pb.Slot) -> str:
        count = EXACTLY if slot.minimum == slot.maximum else BETWEEN
        conditions = [count.fill(least=slot.minimum, most=slot.maximum)]
        if not slot.minimum and all(need.at_least <= 0 for need in slot.needs):
            conditions.append(NONE)
        if slot.maximum > 1:
            conditions += [ORDERED] * slot.ordered + [REPEATS] * slot.repeats
        for need in slot.needs:
            label = read_text(need.label)
            if not _is_limit(need):
                conditions.append(AT_LEAST.fill(need=label, total=need.at_least))
                continue
            numbers = [str(n) for n, c in enumerate(slot.candidates, 1) if need.weights.get(c)]
            if slot.repeats or len(numbers) > -need.at_least:
                listed = "/".join(numbers)
                conditions.append(AT_MOST.fill(total=-need.at_least, numbers=listed, need=label))
        stated = "; ".join(condition.of(self._language) for condition in conditions)
        return f"{self._text(option.label)} — {self._term(slot.name)} ({stated})"

    def candidates(self, slot: pb.Slot) -> list[str]:
        """Each with what it counts for towards the slot's needs."""
        labels = {key: self._text(label) for key, label in slot.labels.items()}
        uses, lines = Counter(labels.values()), []
        for candidate in slot.candidates:
            line = labels.get(candidate) or self._candidate(candidate)
            if uses[line] > 1:
                line += f" ({' → '.join(map(self._place, candidate.split(PAIR)))})"
            weights = ", ".join(
                f"{self._text(need.label)} {weight:+}"
                for need in slot.needs
                if (weight := need.weights.get(candidate)) and not _is_limit(need)
            )
            lines.append(f"{line}  [{weights}]" if weights else line)
        return lines

    def cards_of(self, option: pb.Option) -> list[str]:
        return [card for pick in _settled(option) for card in self.cards_in(pick.id)]

    def cards_in(self, pick: str) -> list[str]:
        """The ids of the cards that a pick names, where their faces can be seen."""
        kinds = (self._kinds.get(half, half) for half in pick.split(PAIR))
        return [kind for kind in kinds if kind in self._definitions.cards]

    def cards_in_sight(self) -> list[str]:
        zones = (self._table.zones[name] for name in sorted(self._table.zones))
        return list(dict.fromkeys(card.kind for zone in zones for card in zone.cards if card.kind))

    def _text(self, text: pb.Text) -> str:
        return read_text(text).of(self._language)

    def _term(self, key: str) -> str:
        return self._definitions.term(key).of(self._language)

    def _option(self, option: pb.Option, alike: Sequence[pb.Option]) -> str:
        """Its label, and the picks that the label leaves unsaid. `alike` share the label."""
        label, details = self._text(option.label), []
        # Open slots come into it only if the settled picks are not enough.
        twins = sum(_settled(other) == _settled(option) for other in alike) > 1
        for pick in option.default_move.picks if twins else _settled(option):
            differs = any(pick not in other.default_move.picks for other in alike)
            on_table = pick.id in self._places or pick.id in self._definitions.layout
            if on_table and pick.slot == "card" and self._pick(pick.id) in label:
                details += [self._place(pick.id)] * differs
            elif differs or (on_table and self._candidate(pick.id) not in label):
                details.append(f"{self._term(pick.slot)}: {self._candidate(pick.id)}")
        return f"{label} — {'; '.join(details)}" if details else label

    def _candidate(self, pick: str) -> str:
        if PAIR in pick:
            return " → ".join(map(self._candidate, pick.split(PAIR)))
        if pick not in self._places:
            return self._place(pick)
        name, index = self._places[pick]
        card = self._table.zones[name].cards[index]
        # Lists are long, and the table above has them.
        marks = {key: value for key, value in card.marks.items() if not value.HasField("list")}
        return f"{self._card(pb.Card(kind=card.kind, marks=marks))} ({self._place(pick)})"

    def _place(self, pick: str) -> str:
        """Where a card lies. Its number on the zone's line tells one copy from another."""
        if pick not in self._places:
            return self._zone(pick) if pick in self._definitions.layout else self._pick(pick)
        name, index = self._places[pick]
        cards = self._table.zones[name].cards
        copies = sum(card.kind == cards[index].kind for card in cards)
        return self._zone(name) + (f" #{index + 1}" if copies > 1 else "")


def _settled(option: pb.Option) -> list[pb.Pick]:
    open_slots = {slot.name for slot in option.slots}
    return [pick for pick in option.default_move.picks if pick.slot not in open_slots]


def _is_limit(need: pb.Need) -> bool:
    """Whether it says "at most so many of these", which takes negative numbers."""
    return need.at_least <= 0 and set(need.weights.values()) <= {0, -1}
