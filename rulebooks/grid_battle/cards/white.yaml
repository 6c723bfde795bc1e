# White: humans.

- id: village-guard
  name: 村の番兵
  english: Village Guard
  text:
    en: Rally [1].
    ja: 【再起】［1］
  type: character
  colour: white
  cost: {white: 1}
  power: 2
  wit: 1
  speed: 1
  toughness: 2
  subtypes: [人間]
  rally: {any: 1}

- id: errand-runner
  name: 飛脚の少年
  english: Errand Runner
  text:
    en: Moving it costs 2 less. Rally [1].
    ja: 移動コストが2少ない。【再起】［1］
  type: character
  colour: white
  cost: {white: 1, any: 1}
  power: 1
  wit: 1
  speed: 3
  toughness: 2
  subtypes: [人間]
  rally: {any: 1}
  abilities:
    - {gives: {move_discount: 2}}

- id: hired-lancer
  name: 雇われ槍兵
  english: Hired Lancer
  text:
    en: Upkeep [1]. Rally [1].
    ja: アップキープ［1］。【再起】［1］
  type: character
  colour: white
  cost: {white: 1}
  power: 3
  wit: 1
  speed: 2
  toughness: 3
  subtypes: [人間]
  rally: {any: 1}
  abilities:
    - {upkeep: {any: 1}}

- id: market
  name: 辻の市
  english: Crossroads Market
  text:
    en: Can't move or attack. Makes 1 white resource a turn.
    ja: 移動も攻撃もできない。1ターンに1回、白のリソースを1生む。
  type: building
  colour: white
  cost: {any: 2}
  toughness: 3
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {makes: 1}}

- id: teahouse
  name: 峠の茶屋
  english: Hilltop Teahouse
  text:
    en: Can't move or attack. At your end phase, ready your adjacent units.
    ja: 移動も攻撃もできない。自分のエンドフェイズの開始時に、隣接する自分のユニットを回復する。
  type: building
  colour: white
  cost: {white: 1, any: 1}
  toughness: 3
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {when: end_phase, effect: [{do: ready, cards: {in: board, adjacent: true}}]}

- id: kohagi-novice
  name: 『見習い剣士』コハギ
  english: Kohagi, Novice Blade
  text:
    en: "Rally [1]. Extend [white]: 力 +1."
    ja: 【再起】［1］。エクステンド［白］:力+1。
  type: character
  colour: white
  cost: {white: 1, any: 1}
  power: 2
  wit: 1
  speed: 2
  toughness: 3
  unique: コハギ
  epithet: 見習い剣士
  subtypes: [人間]
  rally: {any: 1}
  extend:
    cost: {white: 1}
    abilities:
      - {gives: {power: 1}}

- id: kohagi-master
  name: 『峠の剣聖』コハギ
  english: Kohagi, Master of the Pass
  text:
    en: "[Discard an Extend]: deal its 力 to an adjacent enemy. Rally [1]. Extend [white, 1]: 速 +1 and 体 +1."
    ja: ［エクステンドを1枚捨てる］:〈隣接する相手のユニット〉に《力》のダメージ。【再起】［1］。エクステンド［白・1］:速+1、体+1。
  type: character
  colour: white
  cost: {white: 2, any: 1}
  power: 3
  wit: 2
  speed: 3
  toughness: 4
  unique: コハギ
  epithet: 峠の剣聖
  subtypes: [人間]
  rally: {any: 1}
  abilities:
    - {play: {extend: true}, target: {in: board, whose: opponent, adjacent: true}, effect: [{do: damage, cards: target}]}
  extend:
    cost: {white: 1, any: 1}
    abilities:
      - {gives: {speed: 1, toughness: 1}}

- id: great-axe
  name: 大まさかり
  english: Great Axe
  text:
    en: Requires 力 2. Its unit has 力 +2.
    ja: 装備条件:力2。装備したユニットは力+2。
  type: option
  colour: white
  cost: {any: 1}
  wit: 1
  speed: 1
  requires: {power: 2}
  abilities:
    - {gives: {power: 2}}

- id: muster-drum
  name: 陣太鼓
  english: Muster Drum
  text:
    en: Ready your units. They have 力 +1 this turn.
    ja: 自分のユニットをすべて回復し、このターン力+1。
  type: spell
  colour: white
  cost: {white: 1}
  wit: 1
  speed: 2
  effect: [{do: ready, cards: board}, {do: modify, cards: board, gives: {power: 1}}]

- id: coin-purse
  name: 小判の袋
  english: Purse of Gold
  text:
    en: Draw two cards. Discarded to pay, it gives 2 white.
    ja: 2枚引く。［リソース:白2］
  type: spell
  colour: white
  cost: {any: 1}
  wit: 1
  speed: 1
  resource: 2
  effect: [{do: draw, count: 2}]
