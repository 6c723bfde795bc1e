# Blue: mages.

- id: apprentice
  name: 魔法学徒
  english: Apprentice Mage
  text:
    en: When it enters, draw a card. Rally [1].
    ja: 場に出たとき、1枚引く。【再起】［1］
  type: character
  colour: blue
  cost: {blue: 1}
  power: 1
  wit: 2
  speed: 1
  toughness: 2
  subtypes: [魔法使い]
  rally: {any: 1}
  abilities:
    - {when: enter, effect: [{do: draw}]}

- id: rune-scribe
  name: 呪文の写本師
  english: Rune Scribe
  text:
    en: Your spells cost 1 less.
    ja: 自分のスペルのコストが1少ない。
  type: character
  colour: blue
  cost: {blue: 1, any: 1}
  power: 1
  wit: 3
  speed: 1
  toughness: 2
  subtypes: [魔法使い]
  abilities:
    - {gives: {discount: 1}, to: {in: hand, type: spell}}

- id: archive
  name: 星見の書庫
  english: Stargazers' Archive
  text:
    en: Can't move or attack. Your maximum hand is 1 higher.
    ja: 移動も攻撃もできない。自分の最大手札枚数+1。
  type: building
  colour: blue
  cost: {blue: 1, any: 1}
  wit: 2
  toughness: 3
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {max_hand: 1}}

- id: orrery
  name: 天球儀の塔
  english: Orrery Tower
  text:
    en: Can't move or attack. You meet a win condition while you have three or more buildings.
    ja: 移動も攻撃もできない。自分の建物が3つ以上あれば、勝利条件を満たす。
  type: building
  colour: blue
  cost: {blue: 1, any: 2}
  wit: 3
  toughness: 4
  abilities:
    - {gives: {no_move: true, no_attack: true}}
    - {gives: {wins: true}, if: {in: board, type: building, count: {min: 3}}}

- id: isolla-spark
  name: 『火花の魔女』イゾラ
  english: Isolla, Spark Witch
  text:
    en: "[Exhaust]: deal 2 damage to an enemy unit. Rally [1]. Extend [blue]: 知 +1."
    ja: ［消耗］:〈相手のユニット〉に2ダメージ。【再起】［1］。エクステンド［青］:知+1。
  type: character
  colour: blue
  cost: {blue: 1, any: 1}
  power: 1
  wit: 3
  speed: 2
  toughness: 2
  unique: イゾラ
  epithet: 火花の魔女
  subtypes: [魔法使い]
  rally: {any: 1}
  abilities:
    - {play: {exhaust: true}, target: {in: board, whose: opponent}, effect: [{do: damage, cards: target, amount: 2}]}
  extend:
    cost: {blue: 1}
    abilities:
      - {gives: {wit: 1}}

- id: isolla-sage
  name: 『星を読む者』イゾラ
  english: Isolla, Reader of Stars
  text:
    en: "With the epithet 火花の魔女, it has 力 +2. Rally [1]. Extend [blue]: [1]: draw a card."
    ja: 『火花の魔女』を持つなら力+2。【再起】［1］。エクステンド［青］:［1］:1枚引く。
  type: character
  colour: blue
  cost: {blue: 1, any: 2}
  power: 2
  wit: 4
  speed: 1
  toughness: 3
  unique: イゾラ
  epithet: 星を読む者
  subtypes: [魔法使い]
  rally: {any: 1}
  abilities:
    - {gives: {power: 2}, if: {in: self, epithet: 火花の魔女}}
  extend:
    cost: {blue: 1}
    abilities:
      - {play: {cost: {any: 1}}, effect: [{do: draw}]}

- id: grimoire
  name: 雷の魔導書
  english: Grimoire of Thunder
  text:
    en: "Requires 知 2. [1, exhaust its unit]: deal this card's 力 to an enemy unit."
    ja: 装備条件:知2。［1・装備したユニットを消耗］:〈相手のユニット〉にこのカードの《力》のダメージ。
  type: option
  colour: blue
  cost: {blue: 1}
  power: 3
  wit: 3
  speed: 1
  requires: {wit: 2}
  abilities:
    - {play: {cost: {any: 1}, exhaust: true}, target: {in: board, whose: opponent}, effect: [{do: damage, cards: target}]}

- id: unravel
  name: 術ほどき
  english: Unravel
  text:
    en: Counter a card or ability of the opponent's.
    ja: 〈相手のカードか能力〉をカウンターする。
  type: spell
  colour: blue
  cost: {blue: 1}
  wit: 4
  speed: 1
  target: {in: chain, whose: opponent}
  effect: [{do: counter, cards: target}]

- id: star-bolt
  name: 流星弾
  english: Star Bolt
  text:
    en: Deal its 力 to an enemy unit. Discarded to pay, it gives blue or white.
    ja: 〈相手のユニット〉に《力》のダメージ。［リソース:青か白］
  type: spell
  colour: blue
  cost: {blue: 1, white: 1}
  power: 4
  wit: 2
  speed: 2
  resource_colours: [blue, white]
  target: {in: board, whose: opponent}
  effect: [{do: damage, cards: target}]

- id: long-study
  name: 夜通しの研究
  english: Night-long Study
  text:
    en: Raise your maximum hand by 1. You may remove one of your discards.
    ja: 自分の最大手札枚数を1増やす。自分の捨て山のカードを1枚除外してよい。
  type: spell
  colour: blue
  cost: {blue: 1, any: 1}
  wit: 3
  effect: [{do: raise_max_hand}, {do: move, cards: discards, choose: {max: 1}, to: removed}]
