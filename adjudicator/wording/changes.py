"""An update's facts as lines. Each is worded against the table as it then was."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.facts import Value
from adjudicator.engine.text import Text
from adjudicator.record.codec import read_value
from adjudicator.wording import marks, states
from adjudicator.wording.marks import Effect
from adjudicator.wording.names import ARROW, detailed, joined, labelled, noted, same
from adjudicator.wording.seen_cards import SeenCard, SeenCards

MOST_NAMED: Final = 12
SOME: Final = Text("{count} cards", "カード{count}枚")
VANISHES: Final = Text("{cards}: no longer in {zone}", "{cards}:{zone}からなくなる")
SHOWN: Final = Text("{card} is shown in {zone}", "{zone}の{card}を見せる")
CONCEALED: Final = Text("{card} is hidden again", "{card}を伏せる")
SHUFFLED: Final = Text("{zone} is shuffled", "{zone}をシャッフル")
LOT: Final = Text("lot: {result} of {sides}", "抽選:{sides}本中の{result}")
UNFLAGGED: Final = Text("“{mark}” ends", "「{mark}」を解除")
CLEARED: Final = Text("“{mark}” is cleared", "「{mark}」がなくなる")
GAINS: Final = Text("gains {effects}", "{effects}を得る")
LOSES: Final = Text("loses {effects}", "{effects}を失う")
BECAUSE: Final = Text("because of {card}", "{card}による")
ENDED: Final = Text("{share} has ended", "{share}が終了")


class Line(NamedTuple):
    text: Text
    rule: str = ""
    source: str = ""


class Changes:
    """For one update. Wording its facts also applies them to `cards`."""

    def __init__(self, cards: SeenCards) -> None:
        self._cards = cards
        self._names = cards.names
        # By handle and figure, the effects that began or ended since the figure was last set.
        self._begun: defaultdict[tuple[str, str], list[Effect]] = defaultdict(list)
        self._ended: defaultdict[tuple[str, str], list[Effect]] = defaultdict(list)

    def lines(self, facts: Iterable[pb.Fact]) -> Iterator[Line]:
        for _, group in groupby(facts, key=_likeness):
            first, *rest = group
            if first.HasField("set"):
                line = self._set(first)
            else:
                for fact in (first, *rest):
                    self._cards.apply(fact)
                text = self._change([first, *rest])
                line = Line(text, first.rule, first.source) if text else None
            if line and line.rule != "match.position":
                yield line

    def _change(self, facts: list[pb.Fact]) -> Text | None:
        fact, names = facts[0], self._names
        match fact.WhichOneof("kind"):
            case "created":
                arrivals = [each.created.card for each in facts]
                cards = self._listed([card.kind for card in arrivals])
                return self._marked(joined((cards, names.zone(fact.created.zone)), ARROW), arrivals)
            case "moved":
                cards = self._listed([each.moved.kind for each in facts])
                origin = names.zone(fact.moved.origin)
                if not fact.moved.zone:
                    return VANISHES.fill(zone=origin, cards=cards)
                way = joined((origin, names.zone(fact.moved.zone)), ARROW)
                return self._marked(labelled(cards, way), [each.moved.card for each in facts])
            case "revealed":
                if kind := fact.revealed.card.kind:
                    return SHOWN.fill(zone=names.zone(fact.revealed.zone), card=names.card(kind))
                return CONCEALED.fill(card=self._cards.name(fact.revealed.handle))
            case "shuffled":
                return SHUFFLED.fill(zone=names.zone(fact.shuffled.zone))
            case "lot_drawn":
                return LOT.fill(result=fact.lot_drawn.result + 1, sides=fact.lot_drawn.sides)
            case "announced":
                return self._announcement(fact.announced)
            case "went_out":
                return states.seat_out(fact.went_out)
            case "ended":
                return states.result(fact.ended)
        return None

    def _listed(self, kinds: list[str]) -> Text:
        if len(kinds) > MOST_NAMED or (len(kinds) > 1 and not any(kinds)):
            return SOME.fill(count=len(kinds))
        return joined(map(self._names.card, kinds))

    def _marked(self, words: Text, arrivals: list[pb.Card]) -> Text:
        """Cards that share a line arrive with the same marks."""
        if (card := self._cards.get(arrivals[0].handle)) is None:
            return words
        shown = marks.marks_of(card, self._cards)
        return detailed(
            words, (m.text for m in shown if not marks.is_as_printed(card, m.id, self._names))
        )

    def _announcement(self, said: pb.Fact.Announced) -> Text:
        template, card = self._names.term(said.topic), self._names.card(said.kind)
        if "{" in template.en:
            # The seat comes last, since a forged one may hold any number of holes.
            return template.fill(number=said.number, card=card, seat=said.seat)
        words = noted(template, [same(said.number)] if said.number else [])
        subjects = [same(said.seat)] * bool(said.seat) + [card] * bool(said.kind)
        return labelled(joined(subjects), words) if subjects else words

    def _set(self, fact: pb.Fact) -> Line | None:
        change, value, names = fact.set, read_value(fact.set.value), self._names
        if not change.handle:
            spec = names.definitions.value_spec(change.key)
            if spec.quiet:
                return None
            words = marks.value_words(spec, value, self._cards)
            return Line(labelled(names.value(change.key), words), fact.rule, fact.source)
        card = self._cards.get(change.handle) or SeenCard(change.handle, "", "", "")
        # A card that is off the table comes from the update's own table, with its last marks.
        before = card.marks.get(change.key) if change.handle in self._cards.on_table else None
        self._cards.apply(fact)
        if names.definitions.marks[change.key].quiet:
            return None
        if not (mark := self._mark(card, change.key, before, value)):
            return None
        words = mark.text
        derived = type(value) is int and marks.printed_figure(card, change.key, names) is not None
        if derived and fact.source not in ("", card.kind, mark.source):
            words = detailed(words, [BECAUSE.fill(card=names.card(fact.source))])
        words = labelled(self._cards.name(change.handle), words)
        return Line(words, fact.rule, fact.source or mark.source)

    def _mark(self, card: SeenCard, key: str, before: Value, value: Value) -> Line | None:
        names = self._names
        spec = names.definitions.marks[key]
        had, has = (Counter(marks.effects_in(each, names)) for each in (before, value))
        if had or has:
            return self._effects(card, list((has - had).elements()), list((had - has).elements()))
        if type(value) is int:
            return self._figure(card, key, before, value)
        if not value:
            return Line((UNFLAGGED if spec.type == "flag" else CLEARED).fill(mark=spec.label))
        return Line(marks.plain_mark(spec, value, self._cards))

    def _effects(self, card: SeenCard, gained: list[Effect], lost: list[Effect]) -> Line | None:
        parts = []
        for words, effects, notes in ((GAINS, gained, self._begun), (LOSES, lost, self._ended)):
            for effect in effects:
                notes[card.handle, effect.name].append(effect)
            if effects:
                listed = joined(marks.effect_words(effect, self._names) for effect in effects)
                parts.append(words.fill(effects=listed))
        return Line(joined(parts), source=(gained or lost)[0].source) if parts else None

    def _figure(self, card: SeenCard, key: str, before: Value, figure: int) -> Line | None:
        names = self._names
        begun, ended = (each.pop((card.handle, key), []) for each in (self._begun, self._ended))
        effects = marks.effects_on(card, key, names)
        if before is None and marks.is_as_printed(card, key, names):
            return None
        notes = [marks.share(effect, names) for effect in effects]
        notes += [ENDED.fill(share=marks.share(effect, names)) for effect in ended]
        words = marks.plain_mark(names.definitions.marks[key], figure, self._cards)
        causes = [effect.source for effect in (*begun, *ended, *effects)]
        return Line(noted(words, notes), source=causes[0] if causes else "")


def _likeness(fact: pb.Fact) -> object:
    """Cards that take the same way for the same reason share a line."""
    if fact.HasField("moved") or fact.HasField("created"):
        way = fact.moved.origin, fact.moved.zone, fact.created.zone
        return fact.rule, fact.source, way, dict(fact.moved.card.marks or fact.created.card.marks)
    return object()
