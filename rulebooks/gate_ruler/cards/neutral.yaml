# Our cards of no faction.

- id: militia
  name: 民兵
  english: Militia
  type: unit
  level: 0
  atk: 2
  hp: 2
  stk: 1

- id: footman
  name: 歩兵
  english: Footman
  type: unit
  level: 1
  atk: 3
  hp: 3
  stk: 2

- id: ogre
  name: 大鬼
  english: Ogre
  type: unit
  level: 2
  atk: 5
  hp: 5
  stk: 2

- id: fire_bolt
  name: 火の矢
  english: Fire Bolt
  text:
    en: "Instant. Deal 3 damage to an enemy unit. CNT: the same."
    ja: 即時。敵ユニット1体に3ダメージ。CNT:同じ。
  type: event
  level: 1
  timing: instant
  target: {in: units, whose: opponent}
  effect:
    - {do: damage, cards: target, amount: 3}
  abilities:
    - when: counter
      target: {in: units, whose: opponent}
      effect: [{do: damage, cards: target, amount: 3}]

- id: small_shield
  name: 小盾
  english: Small Shield
  text:
    en: "When damage would be dealt: the next damage to one of your units this turn is 2 less."
    ja: ダメージが与えられる時:このターン、君のユニット1体への次のダメージを2減らす。
  type: event
  level: 0
  timing: damage
  target: units
  effect:
    - {do: modify, cards: target, gives: {next_reduced: 2}}

- id: barrier
  name: 障壁
  english: Barrier
  text:
    en: "When damage would be dealt: your ruler doesn't take the next damage."
    ja: ダメージが与えられる時:君のルーラーは次のダメージを受けない。
  type: event
  level: 0
  timing: damage
  effect:
    - {do: modify, cards: ruler, gives: {next_negated: true}}

- id: recall
  name: 撤収
  english: Recall
  text:
    en: Instant. Return one of your units or fields to its owner's hand.
    ja: 即時。君の場のユニットかフィールド1枚を持ち主の手札に戻す。
  type: event
  level: 0
  timing: instant
  target: side
  effect:
    - {do: move, cards: target, to: hand}

- id: power_suit
  name: 強化服
  english: Power Suit
  text:
    en: 装着.
    ja: 装着。
  type: unit
  level: 1
  atk: 4
  hp: 4
  stk: 2
  keywords: [equip]
