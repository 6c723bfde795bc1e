# Our cards of the Arcane faction: the hand and the gate.

- id: scholar
  name: 学者
  english: Scholar
  text:
    en: "TD, discard 1: draw 2."
    ja: TD[手札1枚を捨てる]:2枚引く。
  type: unit
  faction: arcane
  level: 0
  atk: 1
  hp: 2
  stk: 1
  abilities:
    - when: touchdown
      cost: {discard: 1}
      effect: [{do: draw, count: 2}]

- id: channeler
  name: 導き手
  english: Channeler
  text:
    en: "Instant, rest it: ready 1 energy."
    ja: 即時[これをレスト]:エナジーを1アクトする。
  type: unit
  faction: arcane
  level: 0
  atk: 1
  hp: 2
  stk: 1
  abilities:
    - timing: instant
      cost: {rest: true}
      effect: [{do: energy}]

- id: archmage
  name: 大魔導師
  english: Archmage
  text:
    en: Legend. At the end of your turn, deal 1 damage to the enemy ruler.
    ja: レジェンド。君のターン終了時、相手のルーラーに1ダメージ。
  type: unit
  faction: arcane
  level: 3
  atk: 4
  hp: 5
  stk: 2
  legend: true
  abilities:
    - when: turn_end
      effect: [{do: damage_ruler, amount: 1}]

- id: rethink
  name: 再考
  english: Rethink
  text:
    en: Put a card from your hand under your deck, and draw 1.
    ja: 手札1枚をデッキの下に置き、1枚引く。
  type: event
  faction: arcane
  level: 0
  effect:
    - {do: move, cards: hand, choose: 1, to: deck_bottom}
    - {do: draw}

- id: dispel
  name: 打ち消し
  english: Dispel
  text:
    en: Instant. Negate an enemy ability of level 1 or less on the gate.
    ja: 即時。ゲートにある相手のレベル1以下の能力1つを無効にする。
  type: event
  faction: arcane
  level: 0
  timing: instant
  target: {in: gate, whose: opponent, ability: true, level: {max: 1}}
  effect:
    - {do: negate, cards: target}

- id: two_ways
  name: 二者択一
  english: Two Ways
  text:
    en: "Choose one. Normal: draw 1. When attacked: your ruler takes no battle damage this turn."
    ja: 1つ選ぶ。通常:1枚引く。相手の攻撃宣言時:このターン、君のルーラーは戦闘ダメージを受けない。
  type: event
  faction: arcane
  level: 0
  modes:
    - {timing: normal, effect: [{do: draw}]}
    - timing: attacked
      effect: [{do: modify, cards: ruler, gives: {no_battle_damage: true}}]

- id: improvise
  name: 即興
  english: Improvise
  text:
    en: Instant. Play a card from your hand, for no energy and no summon right.
    ja: 即時。手札1枚を、エナジーも召喚権も使わずプレイする。
  type: event
  faction: arcane
  level: 1
  timing: instant
  effect:
    - {do: play, cards: hand, choose: 1}

- id: muster
  name: 招集
  english: Muster
  text:
    en: Instant. You get summon rights +1.
    ja: 即時。君の召喚権を+1する。
  type: event
  faction: arcane
  level: 0
  timing: instant
  effect:
    - {do: summon_rights}

- id: silence
  name: 沈黙
  english: Silence
  text:
    en: Instant. Your opponent can't play events this turn.
    ja: 即時。このターン、相手はイベントをプレイできない。
  type: event
  faction: arcane
  level: 1
  timing: instant
  effect:
    - {do: modify, cards: {in: ruler, whose: opponent}, gives: {no_events: true}}

- id: observatory
  name: 天文台
  english: Observatory
  text:
    en: At the start of your turn, rest an enemy unit.
    ja: 君のターン開始時、敵ユニット1体をレストする。
  type: field
  faction: arcane
  level: 1
  abilities:
    - when: turn_start
      target: {in: units, whose: opponent}
      effect: [{do: rest, cards: target}]

- id: familiar
  name: 使い魔
  english: Familiar
  text:
    en: "TD: put 2 cards from your graveyard under your deck."
    ja: TD:君の墓地の2枚をデッキの下に置く。
  type: unit
  faction: arcane
  level: 0
  atk: 3
  hp: 2
  stk: 2
  abilities:
    - when: touchdown
      effect: [{do: move, cards: graveyard, choose: 2, to: deck_bottom}]
