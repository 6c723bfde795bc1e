"""All that a match keeps: its options, zones and values, and the marks on a card."""

from typing import Final, Literal, TypeAlias

from adjudicator.sdk import Handle, PerSeat, Seat, Text, option, value, zone
from rulebooks.common.modifiers import Lasting, ModifiedCard, Static
from rulebooks.common.triggers import TriggerTable, Waiting
from rulebooks.gate_ruler.card import Face

ATTACK_ZONES: Final = ("left", "right", "far_left", "far_right")
UNIT_ZONES: Final = (*ATTACK_ZONES, "defence")
SIDE: Final = ("ruler", *UNIT_ZONES, "field")
# The publisher's word for a part of a turn.
TurnStep: TypeAlias = Literal[
    "start", "action", "main", "attack_start", "declare", "declared", "intercept", "damage",
    "dealt", "damage_end", "attack_end", "end",
]  # fmt: skip
Line: TypeAlias = Literal["left", "centre", "right", "far_left", "far_right"]
UnitZone: TypeAlias = Literal["left", "right", "defence", "far_left", "far_right"]
Origin: TypeAlias = Literal["hand", "drive", "set", "graveyard", "damage"]


class Card(ModifiedCard[Face]):
    """The marks from `ability` on are for what is on the gate."""

    rested: bool = value(Text("rested", "レスト"))
    damage: int = value(Text("damage", "ダメージ"), minimum=0)
    atk: int = value(Text("ATK", "ATK"), detail=True)
    hp: int = value(Text("HP", "HP"), detail=True)
    stk: int = value(Text("STK", "STK"), detail=True)
    keywords: tuple[str, ...] = value(Text("keywords", "キーワード"), detail=True)
    modifiers: tuple[Static, ...] = value(Text("static effects", "常時能力の効果"), detail=True)
    lasting: tuple[Lasting, ...] = value(Text("effects this turn", "このターンの効果"), detail=True)
    equipped: bool = value(Text("equipped", "装着状態"))
    attacking: bool = value(Text("attacking", "攻撃している"))
    attacked: bool = value(Text("attacked", "攻撃されている"))
    attacked_once: bool = value(
        Text("has used 2回攻撃", "2回攻撃を使用済み"), detail=True, quiet=True
    )
    retaliations: int = value(
        Text("反撃 set off", "誘発済みの反撃"), minimum=0, detail=True, quiet=True
    )
    entered: int = value(Text("order of entry", "場に出た順番"), minimum=1, detail=True, quiet=True)
    just_entered: bool = value(Text("has just entered", "場に出た直後"), detail=True, quiet=True)
    activated: tuple[int, ...] = value(
        Text("abilities used this turn", "このターンに使った能力"), detail=True, quiet=True
    )
    fresh: bool = value(Text("set this turn", "このターンにセット"))
    overdrive: bool = value(Text("OD to be offered", "OD待ち"), detail=True, quiet=True)
    unresolved: bool = value(Text("awaits its drive resolution", "ドライブ解決待ち"), detail=True)
    host: Handle | None = value(Text("soul of", "ソウルの持ち手"))
    ability: int = value(Text("ability", "能力"), minimum=1)
    skill: Literal["intercept", "pierce", "retaliate"] | None = value(
        Text("keyword", "キーワードスキル")
    )
    source: Handle | None = value(Text("source", "発生源"), detail=True)
    mode: int = value(Text("mode", "選択肢"), minimum=1)
    targets: tuple[Handle, ...] = value(Text("targets", "対象"))
    bound_for: UnitZone | None = value(Text("bound for", "出る先"), id="zone")
    origin: Origin | None = value(Text("played from", "プレイ元"), detail=True)
    equipping: bool = value(Text("to be equipped", "装着予定"))
    amount: int = value(Text("damage process", "ダメージ実行処理"), minimum=1)
    shares: tuple[int, ...] = value(Text("damage to each target", "対象ごとのダメージ"))
    battle: bool = value(Text("battle damage", "戦闘ダメージ"))
    unanswered: bool = value(
        Text("not yet open to answers", "対応の機会待ち"), detail=True, quiet=True
    )

    @property
    def controller(self) -> Seat:
        return self.zone.seat or self.owner

    @property
    def is_unit(self) -> bool:
        return self.zone.id in UNIT_ZONES

    @property
    def is_in_play(self) -> bool:
        return self.zone.id in SIDE

    @property
    def can_be_readied(self) -> bool:
        """A defender stays rested."""
        return self.zone.id != "defence" or self.equipped


class State(TriggerTable[Card]):
    """On the gate the oldest is first. What is not a card is a stand-in with its source's face."""

    first: Literal["lot", "a", "b"] = option(Text("First player", "先攻"), default="lot")

    ruler = zone(Text("ruler zone", "ルーラーゾーン"), per_seat=True)
    deck = zone(Text("deck", "デッキ"), per_seat=True, faces="nobody")
    hand = zone(Text("hand", "手札"), per_seat=True, ordered=False, faces="owner")
    drive = zone(
        Text("drive zone", "ドライブゾーン"),
        per_seat=True,
        ordered=False,
        faces="owner",
        backs=True,
    )
    left = zone(Text("left attack zone", "左の攻撃ゾーン"), per_seat=True)
    right = zone(Text("right attack zone", "右の攻撃ゾーン"), per_seat=True)
    far_left = zone(Text("far left attack zone", "左端の攻撃ゾーン"), per_seat=True)
    far_right = zone(Text("far right attack zone", "右端の攻撃ゾーン"), per_seat=True)
    defence = zone(Text("defence zone", "守備ゾーン"), per_seat=True)
    set = zone(
        Text("set zone", "セットゾーン"), per_seat=True, ordered=False, faces="owner", backs=True
    )
    field = zone(Text("field zone", "フィールドゾーン"), per_seat=True, ordered=False)
    soul = zone(Text("souls", "ソウル"), per_seat=True, ordered=False)
    counter = zone(Text("counter zone", "カウンターゾーン"), per_seat=True)
    damage = zone(Text("damage zone", "ダメージゾーン"), per_seat=True, ordered=False)
    graveyard = zone(Text("graveyard", "墓地"), per_seat=True, ordered=False)
    gate = zone(Text("gate", "ゲート"))

    turn: Seat = value(Text("turn player", "ターンプレイヤー"))
    turn_number: int = value(Text("turn", "ターン数"), minimum=1)
    step: TurnStep = value(Text("step", "ステップ"))
    energy: PerSeat[int] = value(Text("ready energy", "アクト状態のエナジー"), minimum=0)
    summons: PerSeat[int] = value(Text("summon rights", "召喚権"))
    summon_bonus: PerSeat[int] = value(
        Text("summon rights from static abilities", "常時能力による召喚権"), detail=True, quiet=True
    )
    sets: PerSeat[int] = value(
        Text("cards set this turn", "このターンのセット枚数"), minimum=0, detail=True, quiet=True
    )
    unchecked: PerSeat[int] = value(Text("damage to check", "未判定のダメージ"), minimum=0)
    hand_counters: PerSeat[int] = value(
        Text("CNTs that may be used from the hand", "手札から使えるCNT"),
        minimum=0,
        detail=True,
        quiet=True,
    )
    line: Line | None = value(Text("line under attack", "攻撃されているライン"))
    broke_through: bool = value(
        Text("defender destroyed", "守備ユニットを破壊済み"), detail=True, quiet=True
    )
    priority: Seat = value(Text("priority", "優先権"), quiet=True)
    passed: bool = value(Text("last move was a pass", "直前がパス"), detail=True, quiet=True)
    resolving: bool = value(
        Text("the gate is resolving", "ゲートの解決中"), detail=True, quiet=True
    )
    waiting_effects: tuple[Waiting, ...] = value(
        Text("waiting to be played", "プレイ待ち"), detail=True, quiet=True
    )
    open_effects: tuple[tuple[Seat, str, int], ...] = value(
        Text("events that reach later units", "後続のユニットにも及ぶイベント"),
        detail=True,
        quiet=True,
    )
