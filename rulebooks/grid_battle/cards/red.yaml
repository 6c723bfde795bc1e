# Red: yokai.

- id: imp
  name: 山の小鬼
  english: Mountain Imp
  text:
    en: Rally [1].
    ja: 【再起】［1］
  type: character
  colour: red
  cost: {red: 1}
  power: 2
  speed: 2
  toughness: 2
  subtypes: [妖怪]
  rally: {any: 1}

- id: whirlwind-weasel
  name: つむじ鼬
  english: Whirlwind Weasel
  text:
    en: At your end phase, ready it.
    ja: 自分のエンドフェイズの開始時に回復する。
  type: character
  colour: red
  cost: {red: 1, any: 1}
  power: 2
  wit: 1
  speed: 4
  toughness: 2
  subtypes: [妖怪]
  abilities:
    - {when: end_phase, effect: [{do: ready, cards: self}]}

- id: hungry-ogre
  name: 腹ぺこ大鬼
  english: Hungry Ogre
  text:
    en: "Upkeep [red]. [1], any number of times: 力 +1 this turn. Rally [red]."
    ja: アップキープ［赤］。［1］(何度でも):このターン力+1。【再起】［赤］
  type: character
  colour: red
  cost: {red: 1, any: 1}
  power: 4
  speed: 1
  toughness: 4
  subtypes: [妖怪]
  rally: {red: 1}
  abilities:
    - {upkeep: {red: 1}}
    - {play: {cost: {any: 1}}, repeatable: true, effect: [{do: modify, cards: self, gives: {power: 1}}]}

- id: demon-den
  name: 百鬼の巣
  english: Den of a Hundred Demons
  text:
    en: Can't move or attack. Your 妖怪 cards cost 1 less to set.
    ja: 移動も攻撃もできない。自分の「妖怪」のセットコストが1少ない。
  type: building
  colour: red
  cost: {red: 1, any: 1}
  toughness: 3
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {discount: 1}, to: {in: hand, subtype: 妖怪}}

- id: gurenmaru-stray
  name: 『はぐれ狐』グレンマル
  english: Gurenmaru, Stray Fox
  text:
    en: "Rally [1]. Extend [red]: 力 +1 and 速 +1."
    ja: 【再起】［1］。エクステンド［赤］:力+1、速+1。
  type: character
  colour: red
  cost: {red: 1, any: 1}
  power: 2
  wit: 2
  speed: 2
  toughness: 3
  unique: グレンマル
  epithet: はぐれ狐
  subtypes: [妖怪]
  rally: {any: 1}
  extend:
    cost: {red: 1}
    abilities:
      - {gives: {power: 1, speed: 1}}

- id: gurenmaru-lord
  name: 『焔の主』グレンマル
  english: Gurenmaru, Lord of Embers
  text:
    en: "When it enters, deal 1 damage to each adjacent enemy. Rally [1]. Extend [red, 1]: with three or more Extends, you meet a win condition."
    ja: 場に出たとき、隣接する相手のユニットすべてに1ダメージ。【再起】［1］。エクステンド［赤・1］:エクステンドが3枚以上なら、勝利条件を満たす。
  type: character
  colour: red
  cost: {red: 1, any: 2}
  power: 3
  wit: 3
  speed: 2
  toughness: 4
  unique: グレンマル
  epithet: 焔の主
  subtypes: [妖怪]
  rally: {any: 1}
  abilities:
    - {when: enter, effect: [{do: damage, cards: {in: board, whose: opponent, adjacent: true}, amount: 1}]}
  extend:
    cost: {red: 1, any: 1}
    abilities:
      - {gives: {wins: true}, if: {in: self, extends: {min: 3}}}

- id: foxfire
  name: 狐火つぶて
  english: Foxfire Volley
  text:
    en: Deal its 力 to an enemy unit.
    ja: 〈相手のユニット〉に《力》のダメージ。
  type: spell
  colour: red
  cost: {red: 1}
  power: 2
  wit: 1
  speed: 3
  target: {in: board, whose: opponent}
  effect: [{do: damage, cards: target}]

- id: cursed-club
  name: 祟りの金棒
  english: Cursed Club
  text:
    en: Requires 力 2. Its unit has 力 +3. Upkeep [1]. It gives no resource.
    ja: 装備条件:力2。装備したユニットは力+3。アップキープ［1］。リソースにならない。
  type: option
  colour: red
  cost: {red: 1}
  speed: 1
  requires: {power: 2}
  resource: 0
  abilities:
    - {gives: {power: 3}}
    - {upkeep: {any: 1}}

- id: old-badger
  name: 居座り古狸
  english: Stubborn Old Badger
  type: character
  colour: red
  cost: {any: 1}
  power: 2
  toughness: 3
  subtypes: [妖怪]
