# The rules before the notice of 2023-01-27. Each replaces the one with its id in rules.yaml.
# `ruling` marks what we infer, where the notice doesn't quote the old wording.

# Damage and destruction
- id: damage.process
  source: text
  clause: 13-2a
  en: >-
    Damage goes on the gate as a damage process, which can be answered. What one source deals to
    several cards at once is one process.
  ja: ダメージはダメージ実行処理としてゲートに置かれ、対応できる。1つの発生源が複数のカードへ同時に与えるなら処理は1つ。
- id: damage.deal
  source: text
  clause: 13-2a
  en: Damage is dealt when its process resolves. On a unit it adds up against HP.
  ja: ダメージは実行処理の解決時に与える。ユニットのダメージは累積してHPと比べる。
- id: damage.timing
  source: ruling
  en: >-
    "When damage would be dealt" is while a damage process for one's own card is on the gate.
    Nothing else can be played then.
  ja: 「ダメージが与えられる時」とは、自分のカードへのダメージ実行処理がゲートにある間。その間、他のものはプレイできない。
- id: damage.reduce
  source: ruling
  en: Waiting reductions are spent oldest first, until no damage is left. The rest go on waiting.
  ja: 待機中の軽減は古い順にダメージが0になるまで使い、残りは待機を続ける。
- id: destroy.condition
  source: ruling
  clause: 12-4a
  en: >-
    A unit whose damage has reached its HP, or whose HP is 0, is destroyed in the next system
    processing.
  ja: ダメージがHP以上かHPが0のユニットは、次のシステム処理で破壊される。

# Playing and summoning
- {id: target.late, absent: true}
- id: target.choose
  source: ruling
  clause: 14-4b-4
  en: >-
    All targets are chosen on play, even those that follow a "then". With too few, it can't be
    played.
  ja: 「その後」に続くものも含め対象はプレイ時に選び、足りなければプレイできない。
- id: target.divide
  source: text
  clause: 15-10a
  en: Damage is divided on play.
  ja: 割り振りはプレイ時に決める。
- id: summon.rights
  source: text
  clause: 15-17a-3
  en: >-
    A normal summon can't take the turn's count of summons above the summon rights, unless those are
    unlimited.
  ja: 召喚回数が召喚権を超える通常召喚はできない。無制限なら比べない。
- id: summon.bonus
  source: ruling
  en: >-
    A bonus raises the rights with which the count of summons is compared, for as long as it lasts.
  ja: 加算は、続く間だけ、召喚回数と比べる召喚権を増やす。
- id: level.newest
  source: text
  clause: 12-8b-1
  en: >-
    Whatever caused the excess, the last units to enter are spared, unless they alone exceed the
    cap.
  ja: 理由を問わず最後に出たユニットは選べない。それだけで超える場合は選べる。
- {id: level.any, absent: true}

# Zones, attacks and effects
- id: zone.reveal
  source: text
  clause: 3-2k
  en: A card going from the hand or from play to a hidden zone other than the hand is shown first.
  ja: 手札や場から手札以外の非公開の領域へ行くカードは先に見せる。
- id: attack.moved
  source: text
  clause: 8-4e-2
  en: >-
    An attacker stops attacking if it moves anywhere but to one of its controller's attack zones.
  ja: 攻撃カードは、支配者の攻撃ゾーン以外へ移ると攻撃をやめる。
- id: equip.ruler_abilities
  source: text
  clause: 14-18b-8
  en: Under equipment only a ruler's rules and turn-start action work, and not its abilities.
  ja: 装着中に働くのはルーラーのルールとターン開始時の行動だけで、能力は働かない。
- id: lasting.static
  source: text
  clause: 14-12b
  en: A card enters a zone already under the lasting effects that apply there.
  ja: カードは、その領域に及ぶ継続効果を受けた状態で置かれる。
- id: lasting.scope
  source: text
  clause: 14-13d
  en: >-
    A lasting effect of an automatic or activated ability reaches only what fitted when it resolved.
    An event's reaches later units too.
  ja: 自動能力と起動能力の継続効果は解決時に条件に合っていたものにだけ及ぶ。イベントのものは後のユニットにも及ぶ。
- id: keyword.duplicate
  source: ruling
  en: A card can have the same keyword skill more than once, and each triggers.
  ja: 同じキーワードスキルを重ねて持て、それぞれ誘発する。
- id: keyword.retaliate
  source: text
  clause: 16-8a-1
  en: >-
    反撃: a unit that is attacked when the damage step starts, and still in play when it ends, then
    deals its ATK to the attacking unit, as battle damage.
  ja: 反撃:ダメージステップ開始時に攻撃されていて、終了時に場に残っていれば、攻撃ユニットにATK分の戦闘ダメージを与える。
