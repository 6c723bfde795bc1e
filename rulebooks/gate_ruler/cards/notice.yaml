# The cards that the notice's Q&As name. Each has the effect spoken of there; the rest is ours.

- id: dragon_scout
  name: 騎竜偵察
  english: Dragon Scouting
  text:
    en: "Draw 1. CNT: draw 1, then discard 1."
    ja: 1枚引く。CNT:1枚引き、その後1枚捨てる。
  type: event
  level: 0
  effect:
    - {do: draw}
  abilities:
    - when: counter
      effect: [{do: draw}, {do: move, cards: hand, choose: 1, to: graveyard}]

# Its level and effect are those of 2020GB01-071, which we take to be this card.
- id: curse
  name: たたりじゃーー！！
  english: It's a Curse!
  text:
    en: オープンカード. Deal 2 damage to your ruler.
    ja: オープンカード。君のルーラーに2ダメージ。
  type: event
  level: -5
  keywords: [open_card]
  effect:
    - {do: damage_ruler, who: you, amount: 2}

- id: sansenko
  name: 三仙姑
  english: Sansenko
  text:
    en: Your opponent can't special summon.
    ja: 相手は特殊召喚できない。
  type: unit
  level: 1
  atk: 2
  hp: 3
  stk: 1
  abilities:
    - gives: {no_special_summon: true}
      to: {in: ruler, whose: opponent}

- id: recruiter
  name: 宇宙怪人リクルーター
  english: Alien Recruiter
  text:
    en: "OD: your opponent gains control of this and special summons it."
    ja: OD:相手はこれのコントロールを得て特殊召喚する。
  type: unit
  level: 2
  atk: 2
  hp: 2
  stk: 1
  abilities:
    - when: overdrive
      effect: [{do: control, cards: self, who: opponent}]

- id: forgeyser
  name: フォーガイザ（魂は鍛造される）
  english: The Soul Is Forged
  text:
    en: Instant. Your ruler gains 貫通 this turn.
    ja: 即時。このターン、君のルーラーは貫通を得る。
  type: event
  level: 0
  timing: instant
  effect:
    - {do: modify, cards: ruler, gives: {pierce: true}}

- id: striker_bob
  name: ストライカー・ボブ
  english: Striker Bob
  text:
    en: >-
      連携作戦, normal, once a turn: put a card from your hand on top of your deck. If you do, this gets
      ATK +2 this turn.
    ja: 「連携作戦」通常・ターン1:手札1枚をデッキの上に置く。そうしたらこのターンATK+2。
  type: unit
  level: 1
  atk: 3
  hp: 2
  stk: 1
  abilities:
    - timing: normal
      once: true
      effect:
        - {do: move, cards: hand, choose: 1, to: deck_top}
        - {do: modify, cards: self, gives: {atk: 2}, if_done: true}

- id: laminate
  name: ディメンションラミネート
  english: Dimension Laminate
  text:
    en: Instant. Your units take no effect damage this turn.
    ja: 即時。このターン、君のユニットは効果ダメージを受けない。
  type: event
  level: 0
  timing: instant
  effect:
    - {do: modify, cards: units, gives: {no_effect_damage: true}}

- id: custodius
  name: 不倒の守護獣 カストディウス
  english: Custodius, Unfallen Guardian
  text:
    en: "ワイルドハウリング, normal, once a turn: your units get STK +1 this turn."
    ja: 「ワイルドハウリング」通常・ターン1:このターン、君のユニットはSTK+1。
  type: unit
  level: 2
  atk: 4
  hp: 5
  stk: 2
  abilities:
    - timing: normal
      once: true
      effect: [{do: modify, cards: units, gives: {stk: 1}}]

- id: sakuyahime
  name: コノハナサクヤヒメ
  english: Konohana Sakuyahime
  text:
    en: 反撃.
    ja: 反撃。
  type: unit
  level: 3
  atk: 5
  hp: 6
  stk: 3
  keywords: [retaliate]

- id: virus
  name: ヴィルス疾患
  english: Viral Disease
  text:
    en: Gain control of an enemy unit of level 2 or less.
    ja: レベル2以下の敵ユニット1体のコントロールを得る。
  type: event
  level: 2
  target: {in: units, whose: opponent, level: {max: 2}}
  effect:
    - {do: control, cards: target}

- id: sonic_voltage
  name: ソニック・ボルテージ
  english: Sonic Voltage
  text:
    en: 2回攻撃.
    ja: 2回攻撃。
  type: unit
  level: 2
  atk: 4
  hp: 3
  stk: 2
  keywords: [double_attack]
