# Our own cards for the World イグナリア: red and black.

- id: ignaria
  name: イグナリア
  english: Ignaria
  text:
    en: >-
      On your turn, pay 1 life: a target unit of yours gets +1/+0 and 速攻 this turn.
    ja: ライフを1払う:対象の自分のユニット1体は、このターン+1/+0と速攻を得る。自分のターン限定。
  type: world
  world: ignaria
  abilities:
    - activate: {life: 1}
      own_turn: true
      target: {in: field, type: unit}
      effect: [{do: modify, cards: target, gives: {power: 1, haste: true}}]

- id: last_eruption
  name: 終焉の大噴火
  english: The Last Eruption
  text:
    en: Only at 20 life or less. It deals 5 damage to each opposing unit and to the opponent.
    ja: 自分のライフが20以下のときのみ。相手と相手のユニットすべてに5ダメージ。
  type: exceed
  world: ignaria
  requires: {in: self, life: {max: 20}}
  effect:
    - {do: damage, cards: {in: field, whose: opponent, type: unit}, amount: 5}
    - {do: damage_player, amount: 5}

- id: ashen_host
  name: 灰より還る軍勢
  english: The Host Returns from Ash
  text:
    en: Only with a unit in your graveyard. Put up to two units from there onto your field.
    ja: 自分の墓地にユニットがあるときのみ。墓地のユニットを2枚まで場に出す。
  type: exceed
  world: ignaria
  requires: {in: graveyard, type: unit}
  effect: [{do: move, cards: {in: graveyard, type: unit}, choose: {max: 2}, to: field}]

- id: ember
  name: 火の粉の精
  english: Ember Sprite
  text:
    en: Token. 速攻.
    ja: トークン。速攻。
  type: unit
  colours: [red]
  token: true
  subtypes: [精霊]
  power: 1
  toughness: 1
  abilities:
    - gives: {haste: true}

- id: cinder_hound
  name: 燃えさしの猟犬
  english: Cinder Hound
  text:
    en: 速攻.
    ja: 速攻。
  type: unit
  world: ignaria
  colours: [red]
  factors: 1
  cost: 1
  subtypes: [獣]
  power: 3
  toughness: 2
  abilities:
    - gives: {haste: true}

- id: grave_crow
  name: 墓守の鴉
  english: Gravekeeper Crow
  text:
    en: When it is destroyed, the opponent loses 2 life.
    ja: 破壊されたとき、相手はライフを2失う。
  type: unit
  world: ignaria
  colours: [black]
  factors: 1
  cost: 1
  subtypes: [鳥]
  power: 3
  toughness: 2
  abilities:
    - when: destroyed
      effect: [{do: lose, who: opponent, amount: 2}]

- id: forge_imp
  name: 炉端の小鬼
  english: Forge Imp
  text:
    en: >-
      随意, 1C: it gets +2/+0 this turn.
    ja: 随意・1C:このターン+2/+0を得る。
  type: unit
  world: ignaria
  colours: [red]
  factors: 1
  cost: 1
  subtypes: [鬼]
  power: 2
  toughness: 2
  abilities:
    - activate: {cost: 1}
      at_will: true
      effect: [{do: modify, cards: self, gives: {power: 2}}]

- id: spark_archer
  name: 火矢の射手
  english: Fire Archer
  text:
    en: When it enters, it deals 2 damage to a target opposing unit.
    ja: 場に出たとき、対象の相手ユニット1体に2ダメージ。
  type: unit
  world: ignaria
  colours: [red]
  factors: 2
  cost: 1
  subtypes: [人間]
  power: 3
  toughness: 2
  abilities:
    - when: enter
      target: {in: field, whose: opponent, type: unit}
      effect: [{do: damage, cards: target, amount: 2}]

- id: ash_scavenger
  name: 灰あさり
  english: Ash Scavenger
  text:
    en: When it enters, you may make a card in your graveyard a sleeping Factor.
    ja: 場に出たとき、自分の墓地のカードを1枚までスリープのファクターにする。
  type: unit
  world: ignaria
  colours: [black]
  factors: 1
  cost: 1
  subtypes: [亡者]
  power: 2
  toughness: 2
  abilities:
    - when: enter
      effect: [{do: move, cards: graveyard, choose: {max: 1}, to: asleep_factor}]

- id: kagreo_squire
  name: 火継ぎの従士、カグレオ
  english: Kagreo, Squire of the Flame
  text:
    en: When it attacks, it deals 1 damage to the opponent.
    ja: 攻撃したとき、相手に1ダメージ。
  type: unit
  world: ignaria
  colours: [red]
  factors: 2
  cost: 1
  legend: true
  character: カグレオ
  subtypes: [人間]
  power: 4
  toughness: 2
  abilities:
    - when: attack
      effect: [{do: damage_player, amount: 1}]

- id: kagreo_tyrant
  name: 黒炎の覇王、カグレオ
  english: Kagreo, Lord of Black Fire
  text:
    en: 速攻. When another of your units is destroyed, it deals 2 damage to the opponent.
    ja: 速攻。自分の他のユニットが破壊されたとき、相手に2ダメージ。
  type: unit
  world: ignaria
  colours: [red, black]
  factors: 4
  cost: 2
  legend: true
  character: カグレオ
  subtypes: [人間]
  power: 6
  toughness: 5
  abilities:
    - gives: {haste: true}
    - when: ally_destroyed
      effect: [{do: damage_player, amount: 2}]

- id: banner_bearer
  name: 覇王の旗手
  english: Bearer of the Black Banner
  text:
    en: Your [カグレオ] units get +2/+2.
    ja: 自分の[カグレオ]は+2/+2を得る。
  type: unit
  world: ignaria
  colours: [black]
  factors: 2
  cost: 1
  subtypes: [人間]
  power: 3
  toughness: 3
  abilities:
    - gives: {power: 2, toughness: 2}
      to: {in: field, character: カグレオ}

- id: magma_drake
  name: 溶岩の飛竜
  english: Magma Drake
  text:
    en: When it is played and enters, it deals 1 damage to each opposing unit.
    ja: プレイされて場に出たとき、相手のユニットすべてに1ダメージ。
  type: unit
  world: ignaria
  colours: [red]
  factors: 3
  cost: 2
  subtypes: [竜]
  power: 6
  toughness: 5
  abilities:
    - when: played
      effect: [{do: damage, cards: {in: field, whose: opponent, type: unit}, amount: 1}]

- id: soot_wraith
  name: 煤まといの亡霊
  english: Soot Wraith
  text:
    en: When it deals combat damage to a player, that player discards a card.
    ja: プレイヤーに戦闘ダメージを与えたとき、そのプレイヤーは手札を1枚捨てる。
  type: unit
  world: ignaria
  colours: [black]
  factors: 2
  cost: 1
  subtypes: [亡者]
  power: 4
  toughness: 2
  abilities:
    - when: hits_player
      effect:
        - {do: move, cards: {in: hand, whose: opponent}, choose: 1, by: opponent, to: graveyard}

- id: pyre_ogre
  name: 火葬場の大鬼
  english: Pyre Ogre
  text:
    en: It can't block.
    ja: ブロックできない。
  type: unit
  world: ignaria
  colours: [red, black]
  factors: 2
  cost: 1
  subtypes: [鬼]
  power: 6
  toughness: 4
  abilities:
    - gives: {no_block: true}

- id: powder_beetle
  name: 火薬甲虫
  english: Powder Beetle
  text:
    en: >-
      1C and put this in the graveyard: the opponent loses 3 life.
    ja: 1C、これを墓地に置く:相手はライフを3失う。
  type: unit
  world: ignaria
  colours: [red]
  factors: 1
  cost: 1
  subtypes: [虫]
  power: 3
  toughness: 1
  abilities:
    - activate: {cost: 1, discard_self: true}
      effect: [{do: lose, who: opponent, amount: 3}]

- id: flame_dart
  name: 火礫
  english: Flame Dart
  text:
    en: >-
      クイック. Choose one: 3 damage to a target opposing unit; or 3 damage to the opponent.
    ja: クイック。1つ選ぶ:対象の相手ユニット1体に3ダメージ/相手に3ダメージ。
  type: action
  world: ignaria
  colours: [red]
  quick: true
  factors: 1
  cost: 1
  modes:
    - target: {in: field, whose: opponent, type: unit}
      effect: [{do: damage, cards: target, amount: 3}]
    - effect: [{do: damage_player, amount: 3}]

- id: death_sentence
  name: 黒い宣告
  english: Black Verdict
  text:
    en: Destroy a target opposing unit.
    ja: 対象の相手ユニット1体を破壊する。
  type: action
  world: ignaria
  colours: [black]
  factors: 3
  cost: 2
  target: {in: field, whose: opponent, type: unit}
  effect: [{do: destroy, cards: target}]

- id: blood_bargain
  name: 血の証文
  english: Bond in Blood
  text:
    en: Draw 2 and lose 2 life.
    ja: 2枚ドローし、ライフを2失う。
  type: action
  world: ignaria
  colours: [black]
  factors: 1
  cost: 0
  effect: [{do: draw, count: 2}, {do: lose, amount: 2}]

- id: ember_swarm
  name: 火の粉の乱舞
  english: Dance of Embers
  text:
    en: Create three 1/1 Ember Sprites with 速攻.
    ja: 速攻を持つ1/1の火の粉の精を3体生成する。
  type: action
  world: ignaria
  colours: [red]
  factors: 2
  cost: 1
  effect: [{do: token, card: ember, count: 3}]

- id: smother
  name: 黒煙の目くらまし
  english: Choking Smoke
  text:
    en: >-
      クイック. Counter a target opposing source of 2F or less. If you do, the opponent loses 2 life.
    ja: クイック。対象の2F以下の相手のソース1つを打ち消す。打ち消したら、相手はライフを2失う。
  type: action
  world: ignaria
  colours: [red, black]
  quick: true
  factors: 2
  cost: 1
  target: {in: sources, whose: opponent, factors: {max: 2}}
  effect:
    - {do: move, cards: target, to: graveyard}
    - {do: lose, who: opponent, amount: 2, if_done: true}

- id: battle_fury
  name: 捨て身の猛り
  english: Reckless Fury
  text:
    en: クイック. A target attacking unit gets +4/+0 this turn.
    ja: クイック。対象の攻撃中のユニット1体は、このターン+4/+0を得る。
  type: action
  world: ignaria
  colours: [red]
  quick: true
  factors: 1
  cost: 0
  target: {in: field, whose: both, attacking: true}
  effect: [{do: modify, cards: target, gives: {power: 4}}]

- id: blazing_blade
  name: 赤熱の大剣
  english: Red-Hot Greatsword
  text:
    en: Attach to one of your units. It gets +3/+0 and 速攻.
    ja: 自分のユニット1体に付ける。それは+3/+0と速攻を得る。
  type: link
  world: ignaria
  colours: [red]
  factors: 1
  cost: 1
  target: {in: field, type: unit}
  abilities: [{gives: {power: 3, haste: true}, to: host}]

- id: withering_brand
  name: 衰えの烙印
  english: Withering Brand
  text:
    en: Attach to an opposing unit. It gets -2/-2.
    ja: 相手のユニット1体に付ける。それは-2/-2を得る。
  type: link
  world: ignaria
  colours: [black]
  factors: 2
  cost: 1
  target: {in: field, whose: opponent, type: unit}
  abilities: [{gives: {power: -2, toughness: -2}, to: host}]

- id: rekindling_altar
  name: 再燃の祭壇
  english: Altar of Rekindling
  text:
    en: >-
      2C, 3 life and put this in the graveyard: you may liberate once more this game. Draw 1.
    ja: 2C、ライフを3払い、これを墓地に置く:リベレーションの使用権を1回得る。1枚ドロー。
  type: relic
  world: ignaria
  colours: [black]
  factors: 2
  cost: 1
  abilities:
    - activate: {cost: 2, life: 3, discard_self: true}
      effect: [{do: liberation}, {do: draw}]

- id: scorched_sky
  name: 焦げつく空
  english: Scorched Sky
  text:
    en: At the start of your turn, it deals 2 damage to the opponent.
    ja: 自分のターンの開始時、相手に2ダメージ。
  type: order
  world: ignaria
  colours: [red]
  factors: 2
  cost: 1
  abilities:
    - when: turn_start
      effect: [{do: damage_player, amount: 2}]

- id: bone_collector
  name: 骨拾いの魔女
  english: Bone-Picking Witch
  text:
    en: When it enters, return a target unit from your graveyard to your hand.
    ja: 場に出たとき、対象の自分の墓地のユニット1枚を手札に戻す。
  type: unit
  world: ignaria
  colours: [black]
  factors: 2
  cost: 1
  subtypes: [魔女]
  power: 3
  toughness: 3
  abilities:
    - when: enter
      target: {in: graveyard, type: unit}
      effect: [{do: move, cards: target, to: hand}]
