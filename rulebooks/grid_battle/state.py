"""All that a match keeps: its options, zones and values, and the marks on a card."""

from typing import Final, Literal, Self

from adjudicator.sdk import Handle, PerSeat, Seat, Text, option, value, zone
from rulebooks.common.modifiers import Lasting, ModifiedCard, Static
from rulebooks.common.triggers import TriggerTable, Waiting
from rulebooks.grid_battle.board import SQUARES, Square
from rulebooks.grid_battle.card import Face

_ON_THE_BOARD: Final = frozenset(SQUARES)


class Card(ModifiedCard[Face]):
    """A unit is known by its main card, the first in its square."""

    exhausted: bool = value(Text("exhausted", "消耗"))
    damage: int = value(Text("damage", "ダメージ"), minimum=0)
    power: int = value(Text("power", "力"))
    wit: int = value(Text("wit", "知"))
    speed: int = value(Text("speed", "速"))
    toughness: int = value(Text("toughness", "体"))
    moved: bool = value(Text("moved this turn", "このターンに移動済み"))
    attacked: bool = value(Text("attacked this turn", "このターンに攻撃済み"))
    made: bool = value(Text("made resources this turn", "このターンにリソース生成済み"))
    used: tuple[int, ...] = value(
        Text("abilities played this turn", "このターンにプレイ済みの能力"), detail=True
    )
    paid: bool = value(Text("paid as a cost", "コストとして捨てた"))
    square: Square | None = value(Text("square", "マス"))
    action: Literal["set", "extend", "move", "attack", "play"] = value(Text("action", "行動"))
    ability: int = value(Text("ability", "能力"), minimum=1)
    source: Handle | None = value(Text("of", "発生源"), detail=True, quiet=True)
    target: Handle | None = value(Text("target", "対象"))
    modifiers: tuple[Static, ...] = value(Text("static effects", "継続的な効果"), detail=True)
    lasting: tuple[Lasting, ...] = value(Text("effects this turn", "このターンの効果"), detail=True)

    @property
    def is_on_the_board(self) -> bool:
        return self.zone.id in _ON_THE_BOARD

    @property
    def is_unit(self) -> bool:
        return self.zone.id in _ON_THE_BOARD and self.zone[0] is self

    @property
    def extends(self) -> list[Self]:
        """Those of a unit."""
        return self.zone[1:]


class State(TriggerTable[Card]):
    """On the chain the oldest is first, and an ability is a stand-in with its card's face."""

    first: Literal["lot", "a", "b"] = option(Text("First player", "先攻"), default="lot")
    opening_hand: int = option(
        Text("Opening hand and first maximum", "初期手札と最初の最大手札枚数"),
        default=5,
        minimum=4,
        maximum=5,
    )
    reshuffled: Literal["all", "paid"] = option(
        Text("Discards that a continue reshuffles", "コンテニューで切り直す捨て札"),
        default="all",
        id="continue",
    )
    combat: Literal["one_way", "by_speed"] = option(
        Text("Who strikes in an attack", "攻撃のダメージの与え方"), default="one_way"
    )
    turn_limit: int = option(
        Text("Turns before a draw", "引き分けになるまでのターン数"),
        default=200,
        minimum=1,
        maximum=1000,
    )

    nw = zone(Text("north-west", "左上"))
    north = zone(Text("north", "上"))
    ne = zone(Text("north-east", "右上"))
    west = zone(Text("west", "左"))
    centre = zone(Text("centre", "中央"))
    east = zone(Text("east", "右"))
    sw = zone(Text("south-west", "左下"))
    south = zone(Text("south", "下"))
    se = zone(Text("south-east", "右下"))
    chain = zone(Text("chain", "解決待ち"))
    deck = zone(Text("deck", "山札"), per_seat=True, faces="nobody")
    hand = zone(Text("hand", "手札"), per_seat=True, faces="owner", ordered=False)
    equipment = zone(Text("equipped Options", "装備中のオプション"), per_seat=True, ordered=False)
    discards = zone(Text("discards", "捨て山"), per_seat=True, ordered=False)
    removed = zone(Text("removed cards", "除外"), per_seat=True, ordered=False)

    turn: Seat = value(Text("turn player", "ターンプレイヤー"))
    turn_number: int = value(Text("turn", "ターン数"), minimum=1)
    phase: Literal["start", "play", "end"] = value(Text("phase", "フェイズ"))
    max_hand: PerSeat[int] = value(Text("maximum hand", "最大手札枚数"), minimum=0)
    reload_to: PerSeat[int] = value(
        Text("maximum hand with units' abilities", "能力込みの最大手札枚数"), detail=True
    )
    white: PerSeat[int] = value(Text("white resources", "白のリソース"), minimum=0)
    red: PerSeat[int] = value(Text("red resources", "赤のリソース"), minimum=0)
    blue: PerSeat[int] = value(Text("blue resources", "青のリソース"), minimum=0)
    green: PerSeat[int] = value(Text("green resources", "緑のリソース"), minimum=0)
    black: PerSeat[int] = value(Text("black resources", "黒のリソース"), minimum=0)
    priority: Seat = value(Text("priority", "優先権"), quiet=True)
    passed: bool = value(Text("last move was a pass", "直前がパス"), detail=True, quiet=True)
    waiting_effects: tuple[Waiting, ...] = value(
        Text("waiting effects", "待機中の効果"), detail=True, quiet=True
    )
