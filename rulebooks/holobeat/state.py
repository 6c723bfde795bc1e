"""All that a match keeps: its options, zones and values, and the marks on a card."""

from typing import Final, Literal

from adjudicator.sdk import Seat, Text, option, value, zone
from rulebooks.common.modifiers import Lasting, ModifiedCard, Static
from rulebooks.common.triggers import TriggerTable, Waiting
from rulebooks.holobeat.card import Face

LINES: Final = (1, 2, 3, 4, 5)
_LINE_OF: Final = {f"{name}{line}": line for name in ("line", "waza") for line in LINES}


class Card(ModifiedCard[Face]):
    down: bool = value(Text("down", "ダウン"))
    used: bool = value(Text("used", "使用済み"))
    power: int = value(Text("power", "パワー"))
    boost: bool = value(Text("boost", "ブースト"))
    # On a waza or a boost whose user has left the line: the power that it had then.
    left_over: int | None = value(Text("left-over power", "引き継ぐパワー"), minimum=0)
    # Only revision 1 sets it.
    battling: bool = value(Text("in battle", "バトル中"), detail=True, quiet=True)
    modifiers: tuple[Static, ...] = value(Text("static effects", "永続効果"), detail=True)
    lasting: tuple[Lasting, ...] = value(Text("lasting effects", "継続中の効果"), detail=True)

    @property
    def line(self) -> int:
        """That of a card in a stack or a waza zone, and 0 anywhere else."""
        return _LINE_OF.get(self.zone.id, 0)

    @property
    def is_holobito(self) -> bool:
        """Whether it tops a stack."""
        return self.zone.id.startswith("line") and self.zone[0] is self


class State(TriggerTable[Card]):
    first: Literal["lot", "a", "b"] = option(Text("First leader", "最初の先手"), default="lot")

    deck = zone(Text("deck", "山札"), per_seat=True, faces="nobody")
    hand = zone(Text("hand", "手札"), per_seat=True, faces="owner", ordered=False)
    hearts = zone(Text("hearts", "ハート"), per_seat=True, faces="nobody", backs=True)
    ena = zone(Text("ena", "エナ"), per_seat=True, ordered=False)
    line1 = zone(Text("line 1", "第1ライン"), per_seat=True)
    line2 = zone(Text("line 2", "第2ライン"), per_seat=True)
    line3 = zone(Text("line 3", "第3ライン"), per_seat=True)
    line4 = zone(Text("line 4", "第4ライン"), per_seat=True)
    line5 = zone(Text("line 5", "第5ライン"), per_seat=True)
    waza1 = zone(Text("waza zone 1", "第1ワザゾーン"), per_seat=True, ordered=False)
    waza2 = zone(Text("waza zone 2", "第2ワザゾーン"), per_seat=True, ordered=False)
    waza3 = zone(Text("waza zone 3", "第3ワザゾーン"), per_seat=True, ordered=False)
    waza4 = zone(Text("waza zone 4", "第4ワザゾーン"), per_seat=True, ordered=False)
    waza5 = zone(Text("waza zone 5", "第5ワザゾーン"), per_seat=True, ordered=False)
    graveyard = zone(Text("graveyard", "墓地"), per_seat=True, ordered=False)
    check = zone(Text("check zone", "チェックゾーン"), per_seat=True, faces="owner", ordered=False)
    looking = zone(Text("cards looked at", "確認中のカード"), per_seat=True, faces="owner")

    round: int = value(Text("round", "ラウンド"), minimum=1)
    lead: Seat = value(Text("leader", "先手"))
    step: Literal["draw", "charge", "main", "battle", "end"] = value(Text("step", "ステップ"))
    turn: Seat = value(Text("summoning player", "召喚する人"))
    line: int = value(Text("battle line", "バトル中のライン"), minimum=1)
    next_lead: Seat | None = value(Text("next leader", "次の先手"))
    line_one: Literal["left", "right"] = value(Text("side of line 1", "第1ラインの側"))
    priority: Seat = value(Text("player to act", "行動する人"), detail=True, quiet=True)
    passed: bool = value(Text("last move was a pass", "直前がパス"), detail=True, quiet=True)
    waiting_effects: tuple[Waiting, ...] = value(
        Text("waiting effects", "待機中の効果"), detail=True, quiet=True
    )
