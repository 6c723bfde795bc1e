"""Options, slots and candidates in words, such that no two on a list read the same."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.table_words import TableWords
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
AT_MOST: Final = Text("{need}: at most {total}", "{need}:{total}以下")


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
        """Each label, and where several share it, the picks in which they differ."""
        labels = [read_text(option.label).of(self._language) for option in options]
        lines = []
        for option, label in zip(options, labels, strict=True):
            alike = [other for other, same in zip(options, labels, strict=True) if same == label]
            # Open slots come into it only if the settled picks are not enough.
            twins = sum(_settled(other) == _settled(option) for other in alike) > 1
            details = [
                f"{self._term(pick.slot)}: {self._candidate(pick.id)}"
                for pick in (option.default_move.picks if twins else _settled(option))
                if any(pick not in other.default_move.picks for other in alike)
            ]
            lines.append(" — ".join(filter(None, [label, "; ".join(details)])))
        return lines

    def slot(self, option: pb.Option, slot: pb.Slot) -> str:
        count = EXACTLY if slot.minimum == slot.maximum else BETWEEN
        conditions = [count.fill(least=slot.minimum, most=slot.maximum)]
        if not slot.minimum:
            conditions.append(NONE)
        if slot.maximum > 1:
            conditions += [ORDERED] * slot.ordered + [REPEATS] * slot.repeats
        for need in slot.needs:
            words = AT_MOST if _sign(need) < 0 else AT_LEAST
            total = need.at_least * _sign(need)
            conditions.append(words.fill(need=read_text(need.label), total=total))
        stated = "; ".join(condition.of(self._language) for condition in conditions)
        return f"{read_text(option.label).of(self._language)} — {self._term(slot.name)} ({stated})"

    def candidates(self, slot: pb.Slot) -> list[str]:
        """Each with what it counts for towards the slot's needs."""
        labels = {key: read_text(label).of(self._language) for key, label in slot.labels.items()}
        uses, lines = Counter(labels.values()), []
        for candidate in slot.candidates:
            line = labels.get(candidate) or self._candidate(candidate)
            if uses[line] > 1:
                line += f" — {self._candidate(candidate)}"
            weights = ", ".join(
                f"{read_text(need.label).of(self._language)} {weight * _sign(need):+}"
                for need in slot.needs
                if (weight := need.weights.get(candidate, 0))
            )
            lines.append(f"{line}  [{weights}]" if weights else line)
        return lines

    def cards_of(self, option: pb.Option) -> list[str]:
        return [card for pick in _settled(option) for card in self.cards_in(pick.id)]

    def cards_in(self, pick: str) -> list[str]:
        """The ids of the cards that a pick names, where their faces can be seen."""
        kinds = (self._kinds.get(half, half) for half in pick.split(PAIR))
        return [kind for kind in kinds if kind in self._definitions.cards]

    def _term(self, key: str) -> str:
        return self._definitions.term(key).of(self._language)

    def _candidate(self, pick: str) -> str:
        if PAIR in pick:
            return " → ".join(map(self._candidate, pick.split(PAIR)))
        if pick in self._definitions.layout:
            return self._zone(pick)
        if pick not in self._places:
            return self._pick(pick)
        name, index = self._places[pick]
        cards = self._table.zones[name].cards
        # Its place on the zone's line of the table tells one copy from another.
        copies = sum(card.kind == cards[index].kind for card in cards)
        place = f" #{index + 1}" if copies > 1 else ""
        return f"{self._card(cards[index])} ({self._zone(name)}{place})"


def _settled(option: pb.Option) -> list[pb.Pick]:
    open_slots = {slot.name for slot in option.slots}
    return [pick for pick in option.default_move.picks if pick.slot not in open_slots]


def _sign(need: pb.Need) -> int:
    """An upper limit is stated as a need with everything negated."""
    return -1 if need.at_least < 0 and all(w <= 0 for w in need.weights.values()) else 1
