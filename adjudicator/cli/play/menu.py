"""Puts one decision to a person, and makes a move of the answers. It knows no rules."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.play.commands import HELP as COMMANDS_HELP
from adjudicator.cli.play.commands import Command
from adjudicator.cli.play.keyboard import Keyboard
from adjudicator.cli.play.lookup import look_up
from adjudicator.cli.shared import output
from adjudicator.client import fill
from adjudicator.engine.decisions import CONCEDE, PAIR
from adjudicator.engine.text import Text
from adjudicator.record.codec import read_text
from adjudicator.wording.choices import settled
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator

ONE_NUMBER: Final = Text(
    "Type a number from 1 to {count}, or ? for help.",
    "1〜{count}の番号を入力してください。? でヘルプ。",
)
NUMBERS: Final = Text(
    "Type numbers from 1 to {count} with spaces between, or ? for help.",
    "1〜{count}の番号を空白で区切って入力してください。? でヘルプ。",
)
DEFAULT: Final = Text("Enter for {numbers}", "Enterで{numbers}")
ZERO: Final = Text("; 0 for none", "/選ばないなら0")
NO_CARD: Final = Text("That number names no card.", "その番号にカードはありません。")
HELP: Final = {
    "2": Text("take option or candidate 2", "2番を選ぶ"),
    "1 3": Text("pick several candidates; 0 picks none", "候補を複数選ぶ。0は「選ばない」"),
    "Enter": Text("take the default, where one is shown", "表示された既定の選択にする"),
    "?2": Text("read the cards of number 2", "2番のカードを読む"),
    "?NAME": Text("read a card, or a rule by its id", "カードを名前で、ルールをIDで調べる"),
    "??": Text("read every card that you can see", "見えているカードをすべて読む"),
    "back": Text("return to the options", "行動の選択に戻る"),
    "table": Text("show the table again", "盤面をもう一度表示する"),
    "piles": Text("show the table with nothing left out", "盤面を省略せずに表示する"),
    "why": Text(
        "show the latest steps again, with their rules", "直前の進行をルール付きで表示する"
    ),
    **COMMANDS_HELP,
    "concede": Text("give up the match", "投了する"),
    "quit": Text("leave without conceding", "投了せずに終了する"),
}


class _Back(Exception):
    pass


class _Concede(Exception):
    pass


class Menu:
    def __init__(
        self,
        names: Names,
        view: pb.View,
        keyboard: Keyboard,
        commands: Mapping[str, Command],
    ) -> None:
        self._names = names
        self._decision = view.decision
        self._keyboard = keyboard
        self._language = keyboard.language
        self._commands = commands
        self._words = Narrator(names).word(pb.Update(table=view.table, decision=view.decision))
        zones = (view.table.zones[name] for name in sorted(view.table.zones))
        self._kinds = {card.handle: card.kind for zone in zones for card in zone.cards}

    def ask(self) -> pb.Move:
        """Whether the picks meet a slot's conditions is left to the referee, who cites the rule."""
        while True:
            try:
                chosen = self._option()
                option, words = self._decision.options[chosen], self._words.options[chosen]
                slots = enumerate(option.slots)
                return fill(option, **{s.name: self._picks(option, words, n) for n, s in slots})
            except _Back:
                continue
            except _Concede:
                return pb.Move(kind=CONCEDE)

    def _option(self) -> int:
        decision, options = self._decision, self._decision.options
        heading = f"{decision.seat}: {read_text(decision.prompt).of(self._language)}"
        cards = [
            self._cards_in(pick.id for pick in settled(option)) or [decision.card]
            for option in options
        ]
        self._list(heading, [self._of(words.label) for words in self._words.options])
        only = len(options) == 1
        prompt = self._default([0]) if only else f"1-{len(options)}"
        while True:
            typed = self._read(prompt, cards) or ("1" if only else "")
            if len(chosen := _indexes(typed, len(options))) == 1:
                return chosen[0]
            self._say(ONE_NUMBER.fill(count=len(options)))

    def _picks(self, option: pb.Option, words: pb.Wording.Option, place: int) -> list[str]:
        slot, slot_words = option.slots[place], words.slots[place]
        candidates = list(slot.candidates)
        default = [pick.id for pick in option.default_move.picks if pick.slot == slot.name]
        if not candidates:
            return default
        conditions = self._of(slot_words.conditions)
        if not slot.minimum and all(need.at_least <= 0 for need in slot.needs):
            conditions += ZERO.of(self._language)
        heading = f"{self._of(option.label)} — {self._of(slot_words.name)} ({conditions})"
        self._list(heading, [self._of(candidate) for candidate in slot_words.candidates])
        prompt = self._default([candidates.index(pick) for pick in default])
        cards = [self._cards_in([candidate]) for candidate in candidates]
        while typed := self._read(prompt, cards):
            if typed == "0":
                return []
            if chosen := _indexes(typed, len(candidates)):
                return [candidates[index] for index in chosen]
            self._say(NUMBERS.fill(count=len(candidates)))
        return default

    def _read(self, prompt: str, cards: Sequence[Sequence[str]]) -> str:
        """The next line that isn't a command. `cards` has the ids of each numbered item's cards."""
        while True:
            match typed := self._keyboard.read(prompt):
                case "back":
                    raise _Back
                case "concede":
                    raise _Concede
                case _ if (words := typed.split()) and words[0] in self._commands:
                    self._commands[words[0]](words[1:])
                case "?" | "help":
                    for keys, does in HELP.items():
                        output.say(f"  {keys:9}{does.of(self._language)}")
                case "??":
                    for card in dict.fromkeys(filter(None, self._kinds.values())):
                        look_up(self._names, card, self._language)
                case _ if typed.startswith("?"):
                    self._look_up(typed[1:].strip(), cards)
                case _:
                    return typed

    def _look_up(self, typed: str, cards: Sequence[Sequence[str]]) -> None:
        numbered = _indexes(typed, len(cards))
        names = [card for index in numbered for card in cards[index] if card]
        if numbered and not names:
            self._say(NO_CARD)
        for name in dict.fromkeys(names) if numbered else [typed]:
            look_up(self._names, name, self._language)

    def _cards_in(self, picks: Iterable[str]) -> list[str]:
        """The ids of the cards that picks name, where their faces can be seen."""
        kinds = (self._kinds.get(half, half) for pick in picks for half in pick.split(PAIR))
        return [kind for kind in kinds if kind in self._names.definitions.cards]

    def _of(self, words: pb.Text) -> str:
        return read_text(words).of(self._language)

    def _list(self, heading: str, items: Sequence[str]) -> None:
        output.say()
        output.say(heading, "bold")
        for number, item in enumerate(items, 1):
            output.say(f"{number:>4}. {item}")

    def _default(self, indexes: Sequence[int]) -> str:
        numbers = " ".join(str(index + 1) for index in indexes)
        return DEFAULT.fill(numbers=numbers or "0").of(self._language)

    def _say(self, text: Text) -> None:
        output.say(text.of(self._language), "yellow")


def _indexes(typed: str, count: int) -> list[int]:
    """Where the typed numbers point in a list, or nothing if any of them is not on it."""
    places = {str(index + 1): index for index in range(count)}
    words = re.findall(r"[^\s,、]+", typed)
    return [places[word] for word in words] if all(word in places for word in words) else []
