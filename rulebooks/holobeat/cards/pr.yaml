# Promotional cards. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.

- id: pr-001
  name: 壱合 レオジン
  numbers: [PR-001]
  kind: holobito
  colours: [red]
  cost: 2
  power: 1114
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry

- id: pr-002
  name: 雷のレオ
  numbers: [PR-002]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3500
  tribes: [ライガ・ファミリー]
  trigger: entry

- id: pr-003
  name: お寺の猫 レオまる
  numbers: [PR-003]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2500
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: entry

- id: pr-004
  name: 弾田ダンクとバケゾウリ
  numbers: [PR-004]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [フウガ・ファミリー]
  trigger: entry
  abilities:
    - {when: destroyed, effect: [{do: draw}]}

- id: pr-005
  name: 運命の出会い レオとジン
  numbers: [PR-005]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [ライガ・ファミリー]
  trigger: entry
  abilities:
    - {when: boosted, effect: [{do: draw}]}

- id: pr-006
  name: お出迎え 七尾とヒナタ
  numbers: [PR-006]
  kind: holobito
  colours: [red]
  cost: 3
  power: 2000
  tribes: [マボロシ・コミューン]
  boost: unrecorded
  trigger: entry
  abilities:
    - {gives: {unhurt_by_loss: true}}

- id: pr-007
  name: イタチのかまいち
  numbers: [PR-007]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4500
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: entry

- id: pr-008
  name: ベトベトくん
  numbers: [PR-008]
  kind: holobito
  colours: [red]
  cost: 4
  power: 3000
  tribes: [ナガレモノ]
  trigger: over
  abilities:
    - {when: win, effect: [{do: draw}]}

- id: pr-009
  name: 連打！ カミナリ小僧
  numbers: [PR-009]
  kind: holobito
  colours: [red]
  cost: 5
  power: 5000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}

- id: pr-010
  name: 弾合 ダンゾウ
  numbers: [PR-010]
  kind: holobito
  colours: [red]
  cost: 6
  power: 6000
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {no_base: true}}
    - {when: enter, effect: [{do: draw, count: 2}]}

- id: pr-011
  name: 合身 レオジン
  numbers: [PR-011]
  kind: holobito
  colours: [red]
  cost: 7
  power: 9000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 3000}, if: {in: lines, count: {min: 4}}}

- id: pr-012
  name: 快復祈願
  numbers: [PR-012]
  kind: waza
  colours: [red]
  cost: 1
  power: 1000
  trigger: draw
  abilities:
    - {when: use, effect: [{do: recover, cards: user}]}

- id: pr-014
  name: 雷風怒濤
  numbers: [PR-014]
  kind: waza
  colours: [red]
  cost: 3
  power: 6000
  trigger: draw
  abilities:
    - {gives: {damage: 1}, to: user}

- id: pr-015
  name: 炎の不死火
  numbers: [PR-015]
  kind: holobito
  colours: [green]
  cost: 2
  power: 1000
  tribes: [スザク・ブラッド]
  trigger: entry
  abilities:
    - {when: overbeaten, if: {down: true}, effect: [{do: draw}]}

- id: pr-016
  name: ソロキャンしなずいさま
  numbers: [PR-016]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: entry
  abilities:
    - {gives: {power: 2000}, if: {boosted: true}}

- id: pr-017
  name: 麺屋 力とビシャガツク
  numbers: [PR-017]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2500
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: entry

- id: pr-018
  name: 苔ぼうず
  numbers: [PR-018]
  kind: holobito
  colours: [green]
  cost: 3
  power: 4000
  tribes: [ラシャ・ブラッド]
  trigger: entry
  abilities:
    - {gives: {barrier: 1}}

- id: pr-019
  name: 怪鳥 ヨゲン
  numbers: [PR-019]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: over

- id: pr-020
  name: 必然の出会い 不死火とショウ
  numbers: [PR-020]
  kind: holobito
  colours: [green]
  cost: 5
  power: 5000
  tribes: [スザク・ブラッド]
  trigger: over
  abilities:
    - {when: overbeaten, if: {down: true}, effect: [{do: draw}]}

- id: pr-021
  name: フクロムジナ
  numbers: [PR-021]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6500
  tribes: [ナガレモノ]
  boost: unrecorded
  trigger: over

- id: pr-022
  name: やっほー！ イロハとジャンボ
  numbers: [PR-022]
  kind: holobito
  colours: [green]
  cost: 6
  power: 6500
  tribes: [ユルフワ・クラブ]
  trigger: over
  abilities:
    - {when: win, effect: [{do: draw}]}

- id: pr-023
  name: 怪鳥 カミギリ
  numbers: [PR-023]
  kind: holobito
  colours: [green]
  cost: 7
  power: 7000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}

- id: pr-024
  name: 麺合 チカラガツク
  numbers: [PR-024]
  kind: holobito
  colours: [green]
  cost: 8
  power: 10000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: last_over

- id: pr-025
  name: 合身 不死火翔
  numbers: [PR-025]
  kind: holobito
  colours: [green]
  cost: 9
  power: 10000
  tribes: [スザク・ブラッド]
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 2000}, if: {under: {min: 2}}}

- id: pr-027
  name: 長距離、葬！
  numbers: [PR-027]
  kind: waza
  colours: [green]
  cost: 3
  power: 6000
  trigger: draw
  abilities:
    - {gives: {damage: 1}, to: user}

- id: pr-031
  name: 送り犬 クロシバ
  numbers: [PR-031]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4000
  tribes: [ユウキ・コミューン]
  boost: unrecorded
  trigger: entry
  abilities:
    - {gives: {no_boost: true}, to: facing}

- id: pr-032
  name: 翅けげん
  numbers: [PR-032]
  kind: holobito
  colours: [green]
  cost: 4
  power: 4000
  tribes: [ラシャ・ブラッド]
  trigger: over
  abilities:
    - {gives: {barrier: 1}}
    - {when: enter, effect: [{do: confront, cards: {in: lines, whose: opponent}, choose: {max: 1}}]}

- id: pr-033
  name: 一本ダタラ
  numbers: [PR-033]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
  abilities:
    - {when: enter, effect: [{do: recover, cards: {in: hearts, whose: both, down: true}}]}

- id: pr-034
  name: 童子危うきに近寄らず
  numbers: [PR-034]
  kind: waza
  colours: [blue]
  cost: 1
  power: 0
  trigger: draw
  abilities:
    - {when: win, effect: [{do: modify, cards: facing, gives: {no_effects: true}}]}

- id: pr-038
  name: 紅合身 レオジン
  numbers: [PR-038]
  kind: holobito
  colours: [red]
  cost: 6
  power: 5000
  tribes: [ライガ・ファミリー]
  trigger: over
  abilities:
    - {gives: {power: 2000}, if: {in: lines, other: true, tribe: ファミリー}, ruling: effect.family}
    - when: win
      ruling: effect.family
      effect:
        - {do: summon, cards: {in: hand, tribe: ファミリー, cost: {max: 2}}, choose: {max: 1}}
