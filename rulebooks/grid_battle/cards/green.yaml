# Green: fairies.

- id: dew-sprite
  name: 朝露の精
  english: Dew Sprite
  text:
    en: At your start phase, ready one of your units. Discarded to pay, it gives green, white or blue.
    ja: 自分のスタートフェイズのはじめに、自分のユニット1体を回復する。［リソース:緑か白か青］
  type: character
  colour: green
  cost: {any: 1}
  power: 1
  wit: 1
  speed: 2
  toughness: 1
  subtypes: [妖精]
  resource_colours: [green, white, blue]
  abilities:
    - {when: start_phase, effect: [{do: ready, cards: board, choose: 1}]}

- id: moss-warden
  name: 苔の守り手
  english: Moss Warden
  text:
    en: "Extend [1], under a common unit: 体 +1."
    ja: エクステンド［1］(コモンユニットに重ねる):体+1。
  type: character
  colour: green
  cost: {green: 1}
  power: 1
  wit: 1
  speed: 1
  toughness: 2
  subtypes: [妖精]
  extend:
    cost: {any: 1}
    on_common: true
    abilities:
      - {gives: {toughness: 1}}

- id: fairy-ring
  name: 妖精の輪
  english: Fairy Ring
  text:
    en: Can't move or attack. Makes 1 green resource a turn. Discarded to pay, it gives green or red.
    ja: 移動も攻撃もできない。1ターンに1回、緑のリソースを1生む。［リソース:緑か赤］
  type: building
  colour: green
  cost: {any: 1}
  toughness: 2
  resource_colours: [green, red]
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {makes: 1}}

- id: prank-gust
  name: いたずらな風
  english: Prankish Gust
  text:
    en: Put a unit on an empty square beside it. Discarded to pay, it gives green or black.
    ja: 〈ユニット〉を隣接する空きマスに動かす。［リソース:緑か黒］
  type: spell
  colour: green
  cost: {any: 1}
  wit: 1
  speed: 4
  resource_colours: [green, black]
  target: {in: board, whose: both}
  effect: [{do: shift, cards: target}]

- id: healing-spring
  name: 癒やしの泉
  english: Healing Spring
  text:
    en: Clear the damage from a unit of yours and ready it. It has 体 +2 this turn.
    ja: 〈自分のユニット〉のダメージを取り除いて回復し、このターン体+2。
  type: spell
  colour: green
  cost: {green: 1}
  wit: 2
  speed: 3
  target: board
  effect: [{do: heal, cards: target}, {do: ready, cards: target}, {do: modify, cards: target, gives: {toughness: 2}}]

- id: feather-sandals
  name: 羽根のわらじ
  english: Feather Sandals
  text:
    en: Its unit has 速 +2, and moving it costs 1 less.
    ja: 装備したユニットは速+2、移動コストが1少ない。
  type: option
  colour: green
  cost: {any: 1}
  wit: 1
  speed: 3
  abilities:
    - {gives: {speed: 2, move_discount: 1}}
