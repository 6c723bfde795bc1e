"""All that a match keeps, and Highlander's words for it."""

from typing import Literal, TypeAlias

from adjudicator import sdk
from adjudicator.sdk import Game, Handle, PerSeat, Seat, Text, Zone, by, option, value, zone
from rulebooks.common.table import EffectTable, Resolution, opponent
from rulebooks.highlander.card import Face


class Card(sdk.Card[Face]):
    """Only a card in the chain has marks."""

    player: Seat = value(Text("played by", "出した人"), detail=True)
    target: Handle | None = value(Text("target", "対象"), detail=True)
    negated: bool = value(Text("negated", "無効"), detail=True)
    changed: int | None = value(
        Text("changed to a life loss of", "書き換え後のライフ減少"), detail=True
    )


class Table(EffectTable[Card]):
    CHOICE_RULE = "choice.at_resolution"
    CHOSEN_CARDS_RULE = "choice.cards"
    LOOK_RULE = "effect.look"
    EMPTY_DECK_RULE = "draw.empty_deck"

    starting_life: int = option(
        Text("Starting life", "初期ライフ"), default=10, minimum=1, maximum=1000000, id="life"
    )
    first: Literal["lot", "a", "b"] = option(Text("First player", "先攻"), default="lot")

    hand = zone(Text("hand", "手札"), per_seat=True, faces="owner", ordered=False)
    deck = zone(Text("deck", "山札"), faces="nobody")
    removed = zone(Text("removed cards", "除外"), ordered=False)
    chain = zone(Text("chain", "チェーン"))

    turn: Seat = value(Text("turn player", "ターンプレイヤー"))
    life: PerSeat[int] = value(Text("life", "ライフ"), minimum=1)
    phase: Literal["draw", "main", "end"] = value(Text("phase", "フェイズ"), detail=True)
    priority: Seat = value(Text("player to act", "行動する人"), detail=True, quiet=True)
    passed: bool = value(Text("last move was a pass", "直前がパス"), detail=True, quiet=True)

    def zone(self, seat: Seat, name: str) -> Zone[Card]:
        """All but the hands are shared."""
        return {"hand": self.hand[seat], "deck": self.deck, "removed": self.removed}[name]

    def change_life(self, seat: Seat, change: int, rule: str, source: Face) -> None:
        with self.because(by(rule, source)):
            self.life[seat] = max(0, self.life[seat] + change)
        if not self.life[seat]:
            self.announce("out_of_life", "life.stops", seat=seat)
            self.end(opponent(seat), by("life.zero", source))


This: TypeAlias = Resolution[Table, Card, Face]

game = Game("highlander", Table)
