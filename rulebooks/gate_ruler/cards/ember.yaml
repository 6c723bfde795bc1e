# Our cards of the Ember faction: attacks and damage.

- id: lancer
  name: 槍騎兵
  english: Lancer
  text:
    en: 貫通.
    ja: 貫通。
  type: unit
  faction: ember
  level: 1
  atk: 4
  hp: 2
  stk: 2
  keywords: [pierce]

- id: fire_imp
  name: 火の小鬼
  english: Fire Imp
  text:
    en: "OD: deal 2 damage to an enemy unit."
    ja: OD:敵ユニット1体に2ダメージ。
  type: unit
  faction: ember
  level: 0
  atk: 1
  hp: 1
  stk: 1
  abilities:
    - when: overdrive
      target: {in: units, whose: opponent}
      effect: [{do: damage, cards: target, amount: 2}]

- id: outrider
  name: 先駆け
  english: Outrider
  text:
    en: "OD: drive 1."
    ja: OD:1枚ドライブする。
  type: unit
  faction: ember
  level: 1
  atk: 2
  hp: 2
  stk: 1
  abilities:
    - when: overdrive
      effect: [{do: drive}]

- id: archer
  name: 弓兵
  english: Archer
  text:
    en: "TD: deal 2 damage to an enemy unit."
    ja: TD:敵ユニット1体に2ダメージ。
  type: unit
  faction: ember
  level: 1
  atk: 2
  hp: 2
  stk: 1
  abilities:
    - when: touchdown
      target: {in: units, whose: opponent}
      effect: [{do: damage, cards: target, amount: 2}]

- id: bomber
  name: 爆弾兵
  english: Bomber
  text:
    en: When destroyed, it deals 1 damage to the enemy ruler.
    ja: 破壊された時、相手のルーラーに1ダメージ。
  type: unit
  faction: ember
  level: 1
  atk: 2
  hp: 1
  stk: 1
  abilities:
    - when: destroyed
      effect: [{do: damage_ruler, amount: 1}]

- id: berserker
  name: 狂戦士
  english: Berserker
  text:
    en: "When it attacks, you may pay 1 energy: it gets STK +2 this turn."
    ja: 攻撃した時、[エナジー1]:このターンSTK+2。
  type: unit
  faction: ember
  level: 1
  atk: 3
  hp: 2
  stk: 1
  abilities:
    - when: attack
      cost: {energy: 1}
      effect: [{do: modify, cards: self, gives: {stk: 2}}]

- id: flame_dragon
  name: 炎竜
  english: Flame Dragon
  text:
    en: Legend. 貫通, 2回攻撃.
    ja: レジェンド。貫通、2回攻撃。
  type: unit
  faction: ember
  level: 3
  atk: 6
  hp: 5
  stk: 3
  legend: true
  keywords: [pierce, double_attack]

- id: tempering
  name: 焼き入れ
  english: Tempering
  text:
    en: Deal 2 damage to a unit, and it gets HP +3 this turn.
    ja: ユニット1体に2ダメージを与え、このターンHP+3。
  type: event
  faction: ember
  level: 0
  target: {in: units, whose: both}
  effect:
    - {do: damage, cards: target, amount: 2}
    - {do: modify, cards: target, gives: {hp: 3}}

- id: scatter_shot
  name: 散弾
  english: Scatter Shot
  text:
    en: Draw 1. Then choose enemy units and divide 3 damage among them.
    ja: 1枚引く。その後、敵ユニットを選び3ダメージを割り振る。
  type: event
  faction: ember
  level: 1
  first: [{do: draw}]
  divide: 3
  target: {in: units, whose: opponent}
  effect:
    - {do: divided_damage}

- id: snipe
  name: 狙撃
  english: Snipe
  text:
    en: Draw 1. Then choose an enemy unit and deal 2 damage to it.
    ja: 1枚引く。その後、敵ユニット1体を選び2ダメージ。
  type: event
  faction: ember
  level: 1
  first: [{do: draw}]
  target: {in: units, whose: opponent}
  effect:
    - {do: damage, cards: target, amount: 2}

- id: wildfire
  name: 野火
  english: Wildfire
  text:
    en: Instant. Deal 2 damage to each enemy unit.
    ja: 即時。敵ユニットすべてに2ダメージ。
  type: event
  faction: ember
  level: 2
  timing: instant
  effect:
    - {do: damage, cards: {in: units, whose: opponent}, amount: 2}

- id: war_banner
  name: 軍旗
  english: War Banner
  text:
    en: Your units get ATK +1 and HP +1.
    ja: 君の場のユニットはATK+1、HP+1。
  type: field
  faction: ember
  level: 1
  abilities:
    - gives: {atk: 1, hp: 1}
      to: units

- id: embers
  name: 残り火
  english: Embers
  text:
    en: >-
      Can be played from the graveyard too. Deal 1 damage to an enemy unit, and put this under your
      deck.
    ja: 墓地からもプレイできる。敵ユニット1体に1ダメージを与え、これをデッキの下に置く。
  type: event
  faction: ember
  level: 1
  also_from: [graveyard]
  target: {in: units, whose: opponent}
  effect:
    - {do: damage, cards: target, amount: 1}
    - {do: move, cards: self, to: deck_bottom}
