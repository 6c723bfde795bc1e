# Our own cards for the World フェイブルーン: green and white.

- id: fableune
  name: フェイブルーン
  english: Fableune
  text:
    en: >-
      On your turn, sleep one of your active units: wake up to one of your Factors.
    ja: 自分のアクティブなユニット1体をスリープにする:自分のファクターを1枚まで起こす。自分のターン限定。
  type: world
  world: fableune
  abilities:
    - activate: {sleep: {in: field, type: unit}}
      own_turn: true
      effect: [{do: wake, cards: {in: factors, asleep: true}, choose: {max: 1}}]

- id: grand_parade
  name: めでたしの大行進
  english: Parade of Happy Endings
  text:
    en: Only with four or more units. Your units get +3/+3 and 速攻 this turn.
    ja: 自分のユニットが4体以上のときのみ。このターン、自分のユニットすべては+3/+3と速攻を得る。
  type: exceed
  world: fableune
  requires: {in: field, type: unit, count: {min: 4}}
  effect:
    - {do: modify, cards: {in: field, type: unit}, gives: {power: 3, toughness: 3, haste: true}}

- id: second_chapter
  name: 第二章の幕開け
  english: The Second Chapter Opens
  text:
    en: >-
      Only with six or more cards in your graveyard. Return up to two units from it to your hand.
      You may liberate once more this game.
    ja: 自分の墓地が6枚以上のときのみ。墓地のユニットを2枚まで手札に戻す。リベレーションの使用権を1回得る。
  type: exceed
  world: fableune
  requires: {in: graveyard, count: {min: 6}}
  effect:
    - {do: move, cards: {in: graveyard, type: unit}, choose: {max: 2}, to: hand}
    - {do: liberation}

- id: songbird
  name: 歌う小鳥
  english: Songbird
  text:
    en: Token. It can't block.
    ja: トークン。ブロックできない。
  type: unit
  colours: [white]
  token: true
  subtypes: [小鳥]
  power: 2
  toughness: 1
  abilities:
    - gives: {no_block: true}

- id: moss_stag
  name: 苔むす大鹿
  english: Moss Stag
  text:
    en: 警護.
    ja: 警護。
  type: unit
  world: fableune
  colours: [green]
  factors: 1
  cost: 1
  subtypes: [獣]
  power: 3
  toughness: 3
  abilities:
    - gives: {guard: true}

- id: lantern_page
  name: 灯し番の小姓
  english: Lantern Page
  text:
    en: When it enters, gain 2 life.
    ja: 場に出たとき、2点回復する。
  type: unit
  world: fableune
  colours: [white]
  factors: 1
  cost: 1
  subtypes: [人間]
  power: 3
  toughness: 2
  abilities:
    - when: enter
      effect: [{do: gain, amount: 2}]

- id: dwarf_miner
  name: 鉱脈掘りの小人
  english: Dwarf Prospector
  text:
    en: When it enters, the top card of your deck becomes a sleeping Factor.
    ja: 場に出たとき、山札の一番上をスリープのファクターにする。
  type: unit
  world: fableune
  colours: [green]
  factors: 1
  cost: 1
  subtypes: [小人]
  power: 2
  toughness: 2
  abilities:
    - when: enter
      effect: [{do: move, cards: {in: deck, top: 1}, to: asleep_factor}]

- id: dwarf_foreman
  name: 小人の親方
  english: Dwarf Foreman
  text:
    en: Your other 小人 get +1/+1.
    ja: 自分の他の小人は+1/+1を得る。
  type: unit
  world: fableune
  colours: [green]
  factors: 2
  cost: 1
  subtypes: [小人]
  power: 3
  toughness: 3
  abilities:
    - gives: {power: 1, toughness: 1}
      to: {in: field, subtype: 小人, other: true}

- id: bird_keeper
  name: 鳥寄せの笛吹き
  english: Bird Caller
  text:
    en: When it enters, create a 2/1 Songbird, which can't block.
    ja: 場に出たとき、ブロックできない2/1の歌う小鳥を1体生成する。
  type: unit
  world: fableune
  colours: [white]
  factors: 2
  cost: 1
  subtypes: [人間]
  power: 2
  toughness: 2
  abilities:
    - when: enter
      effect: [{do: token, card: songbird}]

- id: tonerica_gardener
  name: 見習い庭師、トネリカ
  english: Tonerica, Apprentice Gardener
  text:
    en: At the start of your turn, wake up to one of your Factors.
    ja: 自分のターンの開始時、自分のファクターを1枚まで起こす。
  type: unit
  world: fableune
  colours: [green]
  factors: 2
  cost: 1
  legend: true
  character: トネリカ
  subtypes: [人間]
  power: 3
  toughness: 3
  abilities:
    - when: turn_start
      effect: [{do: wake, cards: {in: factors, asleep: true}, choose: {max: 1}}]

- id: tonerica_queen
  name: 花冠の女王、トネリカ
  english: Tonerica, Queen of Garlands
  text:
    en: Your other units get +1/+1 and 警護.
    ja: 自分の他のユニットは+1/+1と警護を得る。
  type: unit
  world: fableune
  colours: [green, white]
  factors: 4
  cost: 2
  legend: true
  character: トネリカ
  subtypes: [人間]
  power: 5
  toughness: 5
  abilities:
    - gives: {power: 1, toughness: 1, guard: true}
      to: {in: field, type: unit, other: true}

- id: garden_hound
  name: 庭園の番犬
  english: Garden Watchdog
  text:
    en: It gets +2/+2 while you have a [トネリカ].
    ja: 自分の場に[トネリカ]がいる間、+2/+2を得る。
  type: unit
  world: fableune
  colours: [white]
  factors: 1
  cost: 1
  subtypes: [獣]
  power: 3
  toughness: 2
  abilities:
    - gives: {power: 2, toughness: 2}
      if: {in: field, character: トネリカ}

- id: wish_fairy
  name: 三つの願いの妖精
  english: Fairy of Three Wishes
  text:
    en: >-
      When it enters, choose one: draw 1; gain 3 life; or put a target opposing unit to sleep.
    ja: 場に出たとき、1つ選ぶ:1枚ドロー/3点回復/対象の相手ユニット1体をスリープにする。
  type: unit
  world: fableune
  colours: [white]
  factors: 2
  cost: 1
  subtypes: [妖精]
  power: 3
  toughness: 2
  abilities:
    - when: enter
      modes:
        - effect: [{do: draw}]
        - effect: [{do: gain, amount: 3}]
        - target: {in: field, whose: opponent, type: unit}
          effect: [{do: sleep, cards: target}]

- id: thorn_knight
  name: 茨垣の騎士
  english: Knight of the Briar Hedge
  text:
    en: When it blocks, it gets +2/+2 this turn.
    ja: ブロックしたとき、このターン+2/+2を得る。
  type: unit
  world: fableune
  colours: [green, white]
  factors: 2
  cost: 1
  subtypes: [人間]
  power: 4
  toughness: 4
  abilities:
    - when: block
      effect: [{do: modify, cards: self, gives: {power: 2, toughness: 2}}]

- id: beanstalk_giant
  name: 豆の木の巨人
  english: Beanstalk Giant
  text:
    en: When it deals combat damage to a player, draw 1.
    ja: プレイヤーに戦闘ダメージを与えたとき、1枚ドロー。
  type: unit
  world: fableune
  colours: [green]
  factors: 3
  cost: 2
  subtypes: [巨人]
  power: 7
  toughness: 7
  abilities:
    - when: hits_player
      effect: [{do: draw}]

- id: glass_unicorn
  name: 硝子の一角獣
  english: Glass Unicorn
  text:
    en: クイック. When it is destroyed, gain 3 life.
    ja: クイック。破壊されたとき、3点回復する。
  type: unit
  world: fableune
  colours: [white]
  quick: true
  factors: 3
  cost: 1
  subtypes: [獣]
  power: 5
  toughness: 3
  abilities:
    - when: destroyed
      effect: [{do: gain, amount: 3}]

- id: sudden_growth
  name: 一夜の芽吹き
  english: Overnight Growth
  text:
    en: クイック. A target unit gets +3/+3 this turn.
    ja: クイック。対象のユニット1体は、このターン+3/+3を得る。
  type: action
  world: fableune
  colours: [green]
  quick: true
  factors: 1
  cost: 0
  target: {in: field, whose: both, type: unit}
  effect: [{do: modify, cards: target, gives: {power: 3, toughness: 3}}]

- id: midnight_bell
  name: 真夜中の鐘
  english: Midnight Bell
  text:
    en: >-
      クイック. Counter a target opposing source: it goes to the graveyard.
    ja: クイック。対象の相手のソース1つを打ち消し、墓地に置く。
  type: action
  world: fableune
  colours: [white]
  quick: true
  factors: 2
  cost: 1
  target: {in: sources, whose: opponent}
  effect: [{do: move, cards: target, to: graveyard}]

- id: breadcrumb_trail
  name: パンくずの道しるべ
  english: Breadcrumb Trail
  text:
    en: Look at the top three cards of your deck. You may put a unit from them into your hand.
    ja: 山札の上から3枚を見る。その中のユニットを1枚まで手札に加える。
  type: action
  world: fableune
  colours: [green]
  factors: 1
  cost: 1
  effect: [{do: move, cards: {in: deck, top: 3, type: unit}, choose: {max: 1}, to: hand}]

- id: forest_feast
  name: 森の宴
  english: Forest Feast
  text:
    en: >-
      Choose one: create two 1/1 dwarves with 警護; or destroy a target opposing relic.
    ja: 1つ選ぶ:警護を持つ1/1の小人を2体生成する/対象の相手のレリック1つを破壊する。
  type: action
  world: fableune
  colours: [green, white]
  factors: 2
  cost: 1
  modes:
    - effect: [{do: token, card: dwarf, count: 2}]
    - target: {in: field, whose: opponent, type: relic}
      effect: [{do: destroy, cards: target}]

- id: oak_mail
  name: 樫の鎧
  english: Oaken Mail
  text:
    en: Attach to one of your units. It gets +2/+3.
    ja: 自分のユニット1体に付ける。それは+2/+3を得る。
  type: link
  world: fableune
  colours: [green]
  factors: 1
  cost: 1
  target: {in: field, type: unit}
  abilities: [{gives: {power: 2, toughness: 3}, to: host}]

- id: long_slumber
  name: 百年のまどろみ
  english: Century of Slumber
  text:
    en: Attach to an opposing unit. It can't attack or block.
    ja: 相手のユニット1体に付ける。それは攻撃もブロックもできない。
  type: link
  world: fableune
  colours: [white]
  factors: 2
  cost: 1
  target: {in: field, whose: opponent, type: unit}
  abilities: [{gives: {no_attack: true, no_block: true}, to: host}]

- id: dwarf_cottage
  name: 小人の山小屋
  english: Dwarf Cottage
  text:
    en: >-
      1C and sleep this: create a 1/1 dwarf with 警護.
    ja: 1C、これをスリープにする:警護を持つ1/1の小人を1体生成する。
  type: relic
  world: fableune
  colours: [green]
  factors: 2
  cost: 1
  abilities:
    - activate: {cost: 1, sleep: self}
      effect: [{do: token, card: dwarf}]

- id: royal_welcome
  name: 王城の歓待
  english: Royal Welcome
  text:
    en: Your units get +1/+0. When one of them enters, gain 1 life.
    ja: 自分のユニットは+1/+0を得る。自分のユニットが場に出たとき、1点回復する。
  type: order
  world: fableune
  colours: [white]
  factors: 2
  cost: 1
  abilities:
    - gives: {power: 1}
      to: {in: field, type: unit}
    - when: ally_enters
      effect: [{do: gain, amount: 1}]

- id: elder_treant
  name: 語り部の古木
  english: Storytelling Oak
  text:
    en: At the end of your turn, if you have two cards or fewer in hand, draw 1.
    ja: 自分のターンの終了時、手札が2枚以下なら1枚ドロー。
  type: unit
  world: fableune
  colours: [green]
  factors: 3
  cost: 1
  subtypes: [樹人]
  power: 4
  toughness: 5
  abilities:
    - when: turn_end
      if: {in: hand, count: {max: 2}}
      effect: [{do: draw}]

- id: frog_herald
  name: 蛙の伝令
  english: Frog Herald
  text:
    en: 速攻. When it is destroyed, wake up to one of your Factors.
    ja: 速攻。破壊されたとき、自分のファクターを1枚まで起こす。
  type: unit
  world: fableune
  colours: [green]
  factors: 1
  cost: 1
  subtypes: [獣]
  power: 3
  toughness: 1
  abilities:
    - gives: {haste: true}
    - when: destroyed
      effect: [{do: wake, cards: {in: factors, asleep: true}, choose: {max: 1}}]
