# Black: ghosts.

- id: wisp
  name: 迷い人魂
  english: Lost Wisp
  text:
    en: When it is destroyed, remove the top two cards of the opponent's deck. Rally [1].
    ja: 撃破されたとき、相手の山札の上から2枚を除外する。【再起】［1］
  type: character
  colour: black
  cost: {black: 1}
  power: 1
  wit: 1
  speed: 2
  toughness: 1
  subtypes: [幽霊]
  rally: {any: 1}
  abilities:
    - {when: destroyed, effect: [{do: move, cards: {in: deck, whose: opponent, top: 2}, to: removed}]}

- id: grave-keeper
  name: 墓守の亡霊
  english: Gravekeeper's Shade
  text:
    en: "[Exhaust]: remove one of the opponent's discards. Rally [1]."
    ja: ［消耗］:〈相手の捨て山のカード〉を除外する。【再起】［1］
  type: character
  colour: black
  cost: {black: 1, any: 1}
  power: 2
  wit: 2
  speed: 1
  toughness: 3
  subtypes: [幽霊]
  rally: {any: 1}
  abilities:
    - {play: {exhaust: true}, target: {in: discards, whose: opponent}, effect: [{do: move, cards: target, to: removed}]}

- id: old-well
  name: 底なしの古井戸
  english: Bottomless Well
  text:
    en: Can't move or attack. Your maximum hand is 1 higher. Adjacent enemies have 速 -1.
    ja: 移動も攻撃もできない。自分の最大手札枚数+1。隣接する相手のユニットは速-1。
  type: building
  colour: black
  cost: {black: 1, any: 1}
  wit: 1
  toughness: 3
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {max_hand: 1}}
    - {gives: {speed: -1}, to: {in: board, whose: opponent, adjacent: true}}

- id: sleep-paralysis
  name: 金縛り
  english: Night Terror
  text:
    en: Exhaust an enemy unit. It can't move this turn.
    ja: 〈相手のユニット〉を消耗状態にする。このターン、それは移動できない。
  type: spell
  colour: black
  cost: {black: 1}
  wit: 3
  speed: 3
  target: {in: board, whose: opponent}
  effect: [{do: exhaust, cards: target}, {do: modify, cards: target, gives: {no_move: true}}]

- id: last-rites
  name: 野辺送り
  english: Last Rites
  text:
    en: Destroy an enemy unit.
    ja: 〈相手のユニット〉を撃破する。
  type: spell
  colour: black
  cost: {black: 1, any: 2}
  wit: 3
  speed: 1
  target: {in: board, whose: opponent}
  effect: [{do: destroy, cards: target}]

- id: spirited-away
  name: 神隠しの霧
  english: Vanishing Mist
  text:
    en: Remove an exhausted enemy unit from the game.
    ja: 〈消耗状態の相手のユニット〉を除外する。
  type: spell
  colour: black
  cost: {black: 1, any: 1}
  wit: 2
  speed: 2
  target: {in: board, whose: opponent, exhausted: true}
  effect: [{do: move, cards: target, to: removed}]

- id: calling-back
  name: 魂呼ばい
  english: Calling Back
  text:
    en: Return a character from your discards to your hand.
    ja: 〈自分の捨て山のキャラクター〉を手札に戻す。
  type: spell
  colour: black
  cost: {black: 1}
  wit: 2
  speed: 1
  target: {in: discards, type: character}
  effect: [{do: move, cards: target, to: hand}]

- id: grudge
  name: 恨み言
  english: Grudge
  text:
    en: The opponent discards a card of their choice. Discarded to pay, it gives black or red.
    ja: 相手は手札を1枚選んで捨てる。［リソース:黒か赤］
  type: spell
  colour: black
  cost: {any: 1}
  wit: 2
  speed: 2
  resource_colours: [black, red]
  effect: [{do: move, cards: {in: hand, whose: opponent}, choose: 1, by: opponent, to: discards}]

- id: bound-spirit
  name: 辻の地縛霊
  english: Crossroads Haunt
  type: character
  colour: black
  cost: {any: 1}
  power: 1
  toughness: 4
  subtypes: [幽霊]
