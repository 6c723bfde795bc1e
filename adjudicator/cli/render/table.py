"""Cards, moves, changes and tables in words, from a match's pinned definitions alone."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.render.states import with_ranking
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.definitions import Definitions, ValueSpec
from adjudicator.engine.facts import Value
from adjudicator.engine.seats import DRAW
from adjudicator.engine.text import MAX_FILLS, Language, Text
from adjudicator.record.codec import read_value

WORDS: Final = {
    "concede": Text("Concede", "投了"),
    "owned": Text("{seat}'s {thing}", "{seat}の{thing}"),
    "hidden": Text("a card", "カード"),
    "some": Text("{count} cards", "カード{count}枚"),
    "enters": Text("{cards} → {zone}", "{cards} → {zone}"),
    "moves": Text("{cards}: {origin} → {zone}", "{cards}:{origin} → {zone}"),
    "gone": Text("nowhere", "消滅"),
    "shown": Text("{card} is shown in {zone}", "{zone}の{card}を見せる"),
    "concealed": Text("{card} is hidden again", "{card}を伏せる"),
    "shuffled": Text("{zone} is shuffled", "{zone}をシャッフル"),
    "lot": Text("lot: {result} of {sides}", "抽選:{sides}本中の{result}"),
    "wins": Text("{seat} wins", "{seat}の勝ち"),
    "out": Text("{seat} is out", "{seat}は脱落"),
    "placed": Text("{out}, in place {place}", "{out}、{place}位"),
    "draw": Text("the match is drawn", "引き分け"),
    "no_winner": Text("the match ends with no winner", "勝者なしで終了"),
    "void": Text("the match is void", "無効試合"),
    "none": Text("none", "なし"),
}
ENDINGS: Final = {
    pb.ENDING_RULE: Text("{result} by the rules", "{result}(ルール)"),
    pb.ENDING_CONCESSION: Text("{result} by concession", "{result}(投了)"),
    pb.ENDING_TIME: Text("{result} on time", "{result}(時間切れ)"),
    pb.ENDING_NO_SHOW: Text("{result} after a no-show", "{result}(不参加)"),
    pb.ENDING_ABANDONMENT: Text("{result} after abandonment", "{result}(放棄)"),
    pb.ENDING_PENALTY: Text("{result} by a penalty", "{result}(ペナルティ)"),
    pb.ENDING_JUDGE: Text("{result} by a judge's decision", "{result}(ジャッジの裁定)"),
}


class TableWords:
    def __init__(self, definitions: Definitions, language: Language) -> None:
        self._definitions = definitions
        self._language = language
        # What each handle has been seen to be.
        self._kinds: dict[str, str] = {}

    def changes(self, facts: Iterable[pb.Fact]) -> Iterator[str]:
        """A line for each change, with its cause."""
        for _, group in groupby(facts, key=_likeness):
            alike = list(group)
            if (line := self._change(alike)) and alike[0].rule != "match.position":
                source = f" {self._name(alike[0].source)}" if alike[0].source else ""
                yield f"{line}  [{alike[0].rule}{source}]"

    def table(self, table: pb.Table) -> list[str]:
        """A line for each value and each zone that holds cards. It learns their handles."""
        definitions, lines = self._definitions, []
        self._learn(card for zone in table.zones.values() for card in zone.cards)
        for key in definitions.value_audiences:
            if key in table.values and not (spec := definitions.value_spec(key)).quiet:
                value = self._value(spec, read_value(table.values[key]))
                lines.append((key, f"{self._owned(key, spec.label)}: {value}"))
        for key in definitions.layout:
            if key in table.zones and (zone := table.zones[key]).size:
                cards = ", ".join(map(self._card, zone.cards))
                lines.append((key, f"{self._zone(key)} ({zone.size}): {cards}".rstrip(": ")))
        return [line for _, line in sorted(lines, key=lambda line: line[0].rpartition(".")[0])]

    def result(self, result: pb.Result) -> str:
        if not result.ending:
            return self._say("void")
        key = {DRAW: "draw", "": "no_winner"}.get(result.winner, "wins")
        words = _with_ending(WORDS[key].fill(seat=result.winner), result.ending)
        return with_ranking(words, result).of(self._language)

    def seat_out(self, went: pb.SeatOut) -> str:
        words = _with_ending(WORDS["out"].fill(seat=went.seat), went.ending)
        return self._say("placed", out=words, place=went.place)

    def _say(self, key: str, **parts: Text | str | int) -> str:
        return WORDS[key].fill(**parts).of(self._language)

    def move(self, update: pb.Update) -> str:
        definitions, move = self._definitions, update.move
        spec = definitions.moves.get(move.kind)
        label = (spec.label if spec else WORDS["concede"]).of(self._language)
        card, details = self._say("hidden"), []
        if not move.picks:
            # Other seats get no picks, but usually see the card arrive.
            moved = [fact.moved for fact in update.facts if fact.HasField("moved")][:1]
            card = self._name(moved[0].kind) if moved else card
        for slot, picks in groupby(move.picks, key=lambda pick: pick.slot):
            names = ", ".join(self._pick(pick.id) for pick in picks)
            if slot == "card" and "{card}" in label:
                card = names
            elif f"{{{slot}}}" in label:
                label = label.replace(f"{{{slot}}}", names, MAX_FILLS)
            else:
                details.append(f"{definitions.term(slot).of(self._language)}: {names}")
        for slot in spec.slots if spec else ():
            if slot != "card":
                label = label.replace(f"{{{slot}}}", "…")
        return "; ".join([label.replace("{card}", card, MAX_FILLS), *details])

    def _pick(self, pick: str) -> str:
        if PAIR in pick:
            return " → ".join(self._pick(half.strip()) for half in pick.split(PAIR))
        if pick in self._kinds:
            return self._name(self._kinds[pick])
        card = self._definitions.card_named(pick)
        return (card.title if card else self._definitions.term(pick)).of(self._language)

    def _name(self, kind: str) -> str:
        card = self._definitions.cards.get(kind)
        return card.title.of(self._language) if card else self._say("hidden")

    def _owned(self, key: str, label: Text) -> str:
        seat, _, _ = key.rpartition(".")
        return self._say("owned", seat=seat, thing=label) if seat else label.of(self._language)

    def _zone(self, key: str) -> str:
        if not key:
            return self._say("gone")
        return self._owned(key, self._definitions.zones[self._definitions.layout[key].name].label)

    def _value(self, spec: ValueSpec, value: Value) -> str:
        if isinstance(value, tuple):
            return f"[{', '.join(self._value(spec, item) for item in value)}]"
        if value is None:
            return self._say("none")
        return self._pick(value) if isinstance(value, str) and spec.type != "seat" else str(value)

    def _mark(self, key: str, value: Value) -> str:
        spec = self._definitions.marks[key]
        label = spec.label.of(self._language)
        return label if value is True else f"{label}: {self._value(spec, value)}"

    def _card(self, card: pb.Card) -> str:
        marks = [
            self._mark(key, read_value(card.marks[key]))
            for key, spec in self._definitions.marks.items()
            if key in card.marks and not spec.quiet
        ]
        return self._name(card.kind) + (f" <{'; '.join(marks)}>" if marks else "")

    def _learn(self, cards: Iterable[pb.Card]) -> None:
        self._kinds.update((card.handle, card.kind) for card in cards if card.handle)

    def _cards(self, arrivals: list[pb.Card], kinds: list[str]) -> str:
        self._learn(arrivals)
        if len(kinds) > 12 or (len(kinds) > 1 and not any(kinds)):
            return self._say("some", count=len(kinds))
        named = zip(arrivals, kinds, strict=True)
        return ", ".join(
            self._card(card) if card.kind else self._name(kind) for card, kind in named
        )

    def _change(self, facts: list[pb.Fact]) -> str:
        fact = facts[0]
        match fact.WhichOneof("kind"):
            case "created":
                arrivals = [each.created.card for each in facts]
                cards = self._cards(arrivals, [card.kind for card in arrivals])
                return self._say("enters", cards=cards, zone=self._zone(fact.created.zone))
            case "moved":
                self._kinds.update((f.moved.handle, f.moved.kind) for f in facts if f.moved.handle)
                cards = self._cards([f.moved.card for f in facts], [f.moved.kind for f in facts])
                origin, zone = self._zone(fact.moved.origin), self._zone(fact.moved.zone)
                return self._say("moves", cards=cards, origin=origin, zone=zone)
            case "revealed":
                shown = fact.revealed
                self._learn([shown.card])
                if shown.card.kind:
                    return self._say(
                        "shown", card=self._card(shown.card), zone=self._zone(shown.zone)
                    )
                return self._say("concealed", card=self._pick(shown.handle))
            case "set":
                return self._set(fact.set)
            case "shuffled":
                return self._say("shuffled", zone=self._zone(fact.shuffled.zone))
            case "lot_drawn":
                return self._say(
                    "lot", result=fact.lot_drawn.result + 1, sides=fact.lot_drawn.sides
                )
            case "announced":
                said = fact.announced
                parts = {
                    "number": str(said.number),
                    "card": self._name(said.kind),
                    # Last, since a forged one may hold any number of holes.
                    "seat": said.seat,
                }
                return self._definitions.term(said.topic).fill(**parts).of(self._language)
            case "went_out":
                return self.seat_out(fact.went_out)
            case "ended":
                return self.result(fact.ended)
        return ""

    def _set(self, change: pb.Fact.Set) -> str:
        definitions, value = self._definitions, read_value(change.value)
        spec = (
            definitions.marks[change.key] if change.handle else definitions.value_spec(change.key)
        )
        if spec.quiet:
            return ""
        if change.handle:
            return f"{self._pick(change.handle)} <{self._mark(change.key, value)}>"
        return f"{self._owned(change.key, spec.label)}: {self._value(spec, value)}"


def _with_ending(words: Text, ending: pb.Ending.ValueType) -> Text:
    return ENDINGS[ending].fill(result=words) if ending in ENDINGS else words


def _likeness(fact: pb.Fact) -> object:
    """Cards that take the same way for the same reason share a line."""
    if fact.HasField("moved") or fact.HasField("created"):
        return fact.rule, fact.source, fact.moved.origin, fact.moved.zone, fact.created.zone
    return object()
