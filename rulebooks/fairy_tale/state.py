"""All that a match keeps: its options, zones and values, and the marks on a card."""

from typing import Literal

from adjudicator.sdk import Handle, PerSeat, Seat, Text, option, value, zone
from rulebooks.common.modifiers import Lasting, ModifiedCard, Static
from rulebooks.common.triggers import TriggerTable, Waiting
from rulebooks.fairy_tale.card import Face


class Card(ModifiedCard[Face]):
    asleep: bool = value(Text("asleep", "スリープ"))
    fresh: bool = value(Text("entered this turn", "このターンに出た"))
    damage: int = value(Text("damage", "ダメージ"))
    power: int = value(Text("power", "パワー"))
    toughness: int = value(Text("toughness", "タフネス"))
    attacking: bool = value(Text("attacking", "攻撃中"))
    blocked: bool = value(Text("blocked", "ブロックされた"))
    blocking: Handle | None = value(Text("blocking", "ブロック先"))
    host: Handle | None = value(Text("attached to", "付け先"))
    ability: int = value(Text("ability", "能力"), minimum=1)
    mode: int = value(Text("mode", "モード"), minimum=1)
    ability_of: Handle | None = value(Text("of", "発生源"), detail=True, quiet=True)
    targets: tuple[Handle, ...] = value(Text("targets", "対象"), detail=True)
    activated: tuple[int, ...] = value(
        Text("activated this turn", "このターンに起動済み"), detail=True
    )
    modifiers: tuple[Static, ...] = value(Text("static effects", "継続的な効果"), detail=True)
    lasting: tuple[Lasting, ...] = value(Text("effects this turn", "このターンの効果"), detail=True)

    @property
    def is_entity(self) -> bool:
        return self.zone.id == "field"

    @property
    def is_unit(self) -> bool:
        return self.zone.id == "field" and self.face.type == "unit"


class State(TriggerTable[Card]):
    """On the stack the oldest is first, and an ability is a stand-in with its card's face."""

    first: Literal["lot", "a", "b"] = option(Text("First player", "先攻"), default="lot")
    loop_bound: int = option(
        Text(
            "Abilities in a turn before a judge is called", "ジャッジに委ねるまでの1ターンの能力数"
        ),
        default=1000,
        minimum=10,
        maximum=10000,
    )

    world = zone(Text("World", "ワールド"), per_seat=True)
    exceeds = zone(Text("Exceeds", "エクシード"), per_seat=True, faces="owner", ordered=False)
    liberated = zone(Text("liberated Exceeds", "発動済みのエクシード"), per_seat=True)
    deck = zone(Text("deck", "山札"), per_seat=True, faces="nobody")
    hand = zone(Text("hand", "手札"), per_seat=True, faces="owner", ordered=False)
    factors = zone(Text("Factors", "ファクター"), per_seat=True, ordered=False)
    field = zone(Text("field", "場"), per_seat=True, ordered=False)
    graveyard = zone(Text("graveyard", "墓地"), per_seat=True, ordered=False)
    stack = zone(Text("stack", "スタック"))

    turn: Seat = value(Text("turn player", "ターンプレイヤー"))
    turn_number: int = value(Text("turn", "ターン数"), minimum=1)
    step: Literal["start", "draw", "build", "attack", "block", "second_build", "end"] = value(
        Text("step", "ステップ")
    )
    life: PerSeat[int] = value(Text("life", "ライフ"))
    liberations: PerSeat[int] = value(Text("Liberations left", "残りリベレーション"), minimum=0)
    factor_placed: bool = value(Text("Factor placed this turn", "このターンのファクター配置済み"))
    priority: Seat = value(Text("priority", "優先権"), quiet=True)
    passed: bool = value(Text("last move was a pass", "直前がパス"), detail=True, quiet=True)
    abilities_used: int = value(
        Text("abilities this turn", "このターンの能力数"), detail=True, quiet=True
    )
    triggered: PerSeat[tuple[tuple[str, int], ...]] = value(
        Text("triggered this turn", "このターンに誘発済み"), detail=True, quiet=True
    )
    still_prevented: tuple[Handle, ...] = value(
        Text("cards that left with their damage prevented", "軽減されたまま離れたカード"),
        detail=True,
        quiet=True,
    )
    waiting_effects: tuple[Waiting, ...] = value(
        Text("waiting triggers", "待機中の誘発"), detail=True, quiet=True
    )
