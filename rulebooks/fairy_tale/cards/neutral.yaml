# Our own colourless cards, which a deck of any World may hold.

- id: clay_sentry
  name: 素焼きの衛兵
  english: Clay Sentry
  text:
    en: 警護.
    ja: 警護。
  type: unit
  factors: 1
  cost: 1
  subtypes: [人形]
  power: 2
  toughness: 4
  abilities:
    - gives: {guard: true}

- id: tin_lancer
  name: ブリキの槍兵
  english: Tin Lancer
  text:
    en: When it attacks, it gets +2/+0 this turn.
    ja: 攻撃したとき、このターン+2/+0を得る。
  type: unit
  factors: 2
  cost: 1
  subtypes: [人形]
  power: 3
  toughness: 3
  abilities:
    - when: attack
      effect: [{do: modify, cards: self, gives: {power: 2}}]

- id: wandering_pedlar
  name: 旅の行商人
  english: Wandering Pedlar
  text:
    en: When it enters, you may make a card in your hand a Factor.
    ja: 場に出たとき、手札を1枚までファクターにする。
  type: unit
  factors: 1
  cost: 1
  subtypes: [人間]
  power: 2
  toughness: 2
  abilities:
    - when: enter
      effect: [{do: move, cards: hand, choose: {max: 1}, to: factor}]

- id: winding_key
  name: ぜんまいの鍵
  english: Winding Key
  text:
    en: >-
      On your turn, sleep this: wake up to one of your Factors.
    ja: これをスリープにする:自分のファクターを1枚まで起こす。自分のターン限定。
  type: relic
  factors: 2
  cost: 1
  abilities:
    - activate: {sleep: self}
      own_turn: true
      effect: [{do: wake, cards: {in: factors, asleep: true}, choose: {max: 1}}]

- id: turn_the_page
  name: 頁をめくる風
  english: Page-Turning Wind
  text:
    en: クイック. Return a target entity to its owner's hand.
    ja: クイック。対象のエンティティ1つを持ち主の手札に戻す。
  type: action
  quick: true
  factors: 2
  cost: 1
  target: {in: field, whose: both}
  effect: [{do: move, cards: target, to: hand}]

- id: tourney_ground
  name: 御前試合
  english: Royal Tourney
  text:
    en: All units get +2/+0.
    ja: すべてのユニットは+2/+0を得る。
  type: order
  factors: 1
  cost: 1
  abilities:
    - gives: {power: 2}
      to: {in: field, whose: both, type: unit}
