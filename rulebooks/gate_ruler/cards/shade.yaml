# Our cards of the Shade faction: souls, the graveyard and control.

- id: wraith
  name: 亡霊
  english: Wraith
  text:
    en: ソウルガード. When it enters, the top card of your deck becomes its soul.
    ja: ソウルガード。場に出た時、デッキの上の1枚をソウルに入れる。
  type: unit
  faction: shade
  level: 1
  atk: 2
  hp: 2
  stk: 1
  keywords: [soulguard]
  abilities:
    - when: enter
      effect: [{do: soul, cards: {in: deck, top: 1}}]

- id: soul_eater
  name: 魂喰らい
  english: Soul Eater
  text:
    en: "When it enters, an enemy unit of level 1 or less becomes its soul. Normal, 1 soul: ready it."
    ja: 場に出た時、レベル1以下の敵ユニット1体をソウルに入れる。通常[ソウル1]:これをアクトする。
  type: unit
  faction: shade
  level: 2
  atk: 3
  hp: 4
  stk: 2
  abilities:
    - when: enter
      target: {in: units, whose: opponent, level: {max: 1}}
      effect: [{do: soul, cards: target}]
    - {timing: normal, cost: {souls: 1}, effect: [{do: ready, cards: self}]}

- id: skeleton
  name: 骸骨兵
  english: Skeleton
  text:
    en: >-
      Can be played from the graveyard too. When it enters, put your deck's top card in the graveyard.
    ja: 墓地からもプレイできる。場に出た時、デッキの上の1枚を墓地に置く。
  type: unit
  faction: shade
  level: 1
  atk: 2
  hp: 1
  stk: 1
  also_from: [graveyard]
  abilities:
    - when: enter
      effect: [{do: move, cards: {in: deck, top: 1}, to: graveyard}]

- id: stray_ghost
  name: 迷い霊
  english: Stray Ghost
  text:
    en: オープンカード.
    ja: オープンカード。
  type: unit
  faction: shade
  level: 1
  atk: 2
  hp: 2
  stk: 1
  keywords: [open_card]

- id: raise_dead
  name: 蘇生
  english: Raise Dead
  text:
    en: Special summon a unit from your graveyard.
    ja: 君の墓地のユニット1体を特殊召喚する。
  type: event
  faction: shade
  level: 1
  target: {in: graveyard, type: unit}
  effect:
    - {do: summon, cards: target}

- id: soul_gift
  name: 入魂
  english: Soul Gift
  text:
    en: Instant. The top card of your deck becomes a soul of your ruler.
    ja: 即時。デッキの上の1枚を君のルーラーのソウルに入れる。
  type: event
  faction: shade
  level: 0
  timing: instant
  effect:
    - {do: soul, cards: {in: deck, top: 1}, host: ruler}

- id: wither
  name: 衰弱
  english: Wither
  text:
    en: Instant. An enemy unit gets HP -2 this turn.
    ja: 即時。このターン、敵ユニット1体はHP-2。
  type: event
  faction: shade
  level: 1
  timing: instant
  target: {in: units, whose: opponent}
  effect:
    - {do: modify, cards: target, gives: {hp: -2}}

- id: usurp
  name: 簒奪
  english: Usurp
  text:
    en: Gain control of an enemy field.
    ja: 相手のフィールド1枚のコントロールを得る。
  type: event
  faction: shade
  level: 1
  target: {in: field, whose: opponent}
  effect:
    - {do: control, cards: target}

- id: shatter
  name: 粉砕
  english: Shatter
  text:
    en: Instant. Destroy a unit or field on your opponent's side.
    ja: 即時。相手の場のユニットかフィールド1枚を破壊する。
  type: event
  faction: shade
  level: 2
  timing: instant
  target: {in: side, whose: opponent}
  effect:
    - {do: destroy, cards: target}

- id: heavy_air
  name: 重圧
  english: Heavy Air
  text:
    en: Each ruler's level cap is 2 lower.
    ja: お互いのルーラーの合計レベルの上限を-2する。
  type: field
  faction: shade
  level: 1
  abilities:
    - gives: {level_cap: -2}
      to: {in: ruler, whose: both}

- id: straw_doll
  name: 藁人形
  english: Straw Doll
  text:
    en: "TD: deal 1 damage to the enemy ruler."
    ja: TD:相手のルーラーに1ダメージ。
  type: unit
  faction: shade
  level: 1
  atk: 3
  hp: 3
  stk: 2
  abilities:
    - when: touchdown
      effect: [{do: damage_ruler, amount: 1}]
