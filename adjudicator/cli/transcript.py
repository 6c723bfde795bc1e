"""Updates as lines for people. It reads only a match's pinned definitions, never its code."""

from collections.abc import Iterable
from itertools import groupby
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli import output
from adjudicator.engine.definitions import Definitions, ValueSpec
from adjudicator.engine.facts import Value
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import read_text, read_value

WORDS: Final = {
    "created": Text("The match is created ({rulebook})", "対戦を作成({rulebook})"),
    "joined": Text("{seat} joins", "{seat}が参加"),
    "concede": Text("Concede", "投了"),
    "refused": Text("refused: {why}", "却下:{why}"),
    "held": Text("The match is held for a judge. {why}", "対戦はジャッジの判断待ち。{why}"),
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
    "draw": Text("the match is drawn", "引き分け"),
    "none": Text("none", "なし"),
    "waiting": Text("Waiting for {seat}: {prompt}", "{seat}の判断待ち:{prompt}"),
}
INDENT: Final = " " * 7


class Transcript:
    def __init__(self, definitions: Definitions, language: Language) -> None:
        self._definitions = definitions
        self._language = language
        # What each handle has been seen to be.
        self._kinds: dict[str, str] = {}

    def show(self, update: pb.Update) -> None:
        if heading := self._heading(update):
            time = update.time.ToDatetime().strftime("%H:%M:%S.%f")[:-3]
            when = f"{time}  " if update.HasField("time") else ""
            output.say(f"{update.step:>5}  {when}{heading}", "bold")
        if update.HasField("refusal"):
            refusal = self._say("refused", why=read_text(update.refusal.message))
            output.say(f"{INDENT}{refusal} [{update.refusal.rule}]", "red")
            if rule := self._definitions.rules.get(update.refusal.rule):
                output.say(INDENT + getattr(rule, self._language), "red")
        for _, alike in groupby(update.facts, key=_likeness):
            facts = list(alike)
            if (line := self._change(facts)) and facts[0].rule != "match.position":
                source = f" {self._name(facts[0].source)}" if facts[0].source else ""
                output.say(f"{INDENT}{line}  [{facts[0].rule}{source}]")
        if update.status == pb.STATUS_HELD:
            output.say(INDENT + self._say("held", why=update.fault), "yellow")

    def show_standing(self, update: pb.Update) -> None:
        """The table in an update that has one, and who is to decide."""
        definitions, table = self._definitions, update.table
        self._learn(card for zone in table.zones.values() for card in zone.cards)
        lines = []
        for key in definitions.value_audiences:
            if key in table.values and not (spec := definitions.value_spec(key)).quiet:
                value = self._value(spec, read_value(table.values[key]))
                lines.append((key, f"{self._owned(key, spec.label)}: {value}"))
        for key in definitions.layout:
            if zone := table.zones[key] if table.zones[key].size else None:
                cards = ", ".join(map(self._card, zone.cards))
                lines.append((key, f"{self._zone(key)} ({zone.size}): {cards}".rstrip(": ")))
        output.say()
        for _, line in sorted(lines, key=lambda line: line[0].rpartition(".")[0]):
            output.say(f"  {line}")
        if update.HasField("decision"):
            prompt = prompt_of(definitions, update.decision.kind, update.decision.card)
            output.say(self._say("waiting", seat=update.decision.seat, prompt=prompt))

    def _say(self, key: str, **parts: Text | str | int) -> str:
        return WORDS[key].fill(**parts).of(self._language)

    def _heading(self, update: pb.Update) -> str:
        if update.created:
            return self._say("created", rulebook=update.created)
        if update.joined:
            return self._say("joined", seat=update.seat)
        return f"{update.seat}: {self._move(update)}" if update.HasField("move") else ""

    def _move(self, update: pb.Update) -> str:
        definitions, move = self._definitions, update.move
        spec = definitions.moves.get(move.kind)
        label = (spec.label if spec else WORDS["concede"]).of(self._language)
        card, details = self._say("hidden"), []
        if not move.picks:
            # The other seat gets no picks, but usually sees the card arrive.
            moved = [fact.moved for fact in update.facts if fact.HasField("moved")][:1]
            card = self._name(moved[0].kind) if moved else card
        for slot, picks in groupby(move.picks, key=lambda pick: pick.slot):
            names = ", ".join(self._pick(pick.id) for pick in picks)
            if slot == "card" and "{card}" in label:
                card = names
            else:
                details.append(f"{definitions.term(slot).of(self._language)}: {names}")
        return "; ".join([label.replace("{card}", card), *details])

    def _pick(self, pick: str) -> str:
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
                    "seat": said.seat,
                    "card": self._name(said.kind),
                    "number": str(said.number),
                }
                return self._definitions.term(said.topic).fill(**parts).of(self._language)
            case "ended":
                winner = fact.ended.winner
                return self._say("draw") if winner == "draw" else self._say("wins", seat=winner)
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


def _likeness(fact: pb.Fact) -> object:
    """Cards that take the same way for the same reason share a line."""
    if fact.HasField("moved") or fact.HasField("created"):
        return fact.rule, fact.source, fact.moved.origin, fact.moved.zone, fact.created.zone
    return object()
