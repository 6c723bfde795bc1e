# The green starter deck. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.
# `english` is our own spelling of the name in Latin letters.

- id: hd02-002
  name: けうけげん
  english: Keukegen
  numbers: [HD02-002]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [ラシャ・ブラッド]
  boost: 2000
  trigger: entry
  text:
    en: "Barrier 1: when it loses, you take 1 less damage."
    ja: 1バリア（負けたときのプレイヤーへのダメージを1点軽減）。
  abilities:
    - {gives: {barrier: 1}}

- id: hd02-004
  name: 怪鳥ふらり火と理系インテ
  english: Kaicho Furaribi to Rikei Inte
  numbers: [HD02-004]
  kind: holobito
  colours: [green]
  cost: 3
  power: 5000
  tribes: [スザク・ブラッド]
  trigger: entry

- id: hd02-005
  name: ヒトダマモルン
  english: Hitodamamorun
  numbers: [HD02-005]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5500
  tribes: [ナガレモノ]
  trigger: over
  text:
    en: "Barrier 1: when it loses, you take 1 less damage."
    ja: 1バリア（負けたときのプレイヤーへのダメージを1点軽減）。
  abilities:
    - {gives: {barrier: 1}}

- id: hd02-006
  name: 金づち乱坊
  english: Kanazuchi Ranbo
  numbers: [HD02-006]
  kind: holobito
  colours: [green]
  cost: 7
  power: 9000
  tribes: [スザク・ブラッド]
  boost: 2000
  trigger: last_over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hd02-008
  name: 翠炎よ、燃えさかれ！
  english: Suien yo Moesakare!
  numbers: [HD02-008, PR-026]
  kind: waza
  colours: [green]
  cost: 2
  power: 5000
  trigger: draw

- id: hd02-009
  name: すやすやジャンボ
  english: Suyasuya Jumbo
  numbers: [HD02-009]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [ユルフワ・クラブ]
  boost: 2000
  trigger: entry
  text:
    en: Overbeating onto it while it is down draws you a card.
    ja: ダウン中にこの上へオーバービートすると1枚ドロー。
  abilities:
    - {when: overbeaten, if: {down: true}, effect: [{do: draw}]}

- id: hd02-010
  name: ケサランパサラン
  english: Kesaran Pasaran
  numbers: [HD02-010]
  kind: holobito
  colours: [green]
  cost: 3
  power: 4000
  tribes: [ラシャ・ブラッド]
  boost: 2000
  trigger: entry
  text:
    en: "Barrier 1: when it loses, you take 1 less damage."
    ja: 1バリア（負けたときのプレイヤーへのダメージを1点軽減）。
  abilities:
    - {gives: {barrier: 1}}

- id: hd02-012
  name: 学合 フラリンテ
  english: Gakugo Furarinte
  numbers: [HD02-012]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [スザク・ブラッド]
  trigger: over
  text:
    en: Gains another 2000 power once boosted. Each of its wins draws you a card.
    ja: ブースト中はパワーがさらに2000上がる。勝つたびに1枚ドロー。
  abilities:
    - {gives: {power: 2000}, if: {boosted: true}}
    - {when: win, effect: [{do: draw}]}

- id: hd02-015
  name: イロハとジャンボ
  english: Iroha to Jumbo
  numbers: [HD02-015]
  kind: holobito
  colours: [green]
  cost: 7
  power: 9000
  tribes: [ユルフワ・クラブ]
  boost: 2000
  trigger: last_over
  text: {en: Each of its wins draws you a card., ja: 勝つたびに1枚ドロー。}
  abilities:
    - {when: win, effect: [{do: draw}]}

- id: hd02-016
  name: 執燃！ 不死火
  english: Shunen! Shinazui
  numbers: [HD02-016]
  kind: holobito
  colours: [green]
  cost: 8
  power: 11000
  tribes: [スザク・ブラッド]
  boost: 2000
  trigger: last_over
  text:
    en: Double damage. Whenever it goes down, you draw two cards.
    ja: ダブルダメージ。ダウンするたびに2枚ドロー。
  abilities:
    - {gives: {double_damage: true}}
    - {when: downed, effect: [{do: draw, count: 2}]}

- id: hd02-017
  name: 霊合 不死火翔
  english: Reigo Shinazuisho
  numbers: [HD02-017]
  kind: holobito
  colours: [green]
  cost: 9
  power: 12000
  tribes: [スザク・ブラッド]
  boost: 2000
  trigger: last_over
  text:
    en: Double damage. Gains 3000 power with two or more cards beneath it.
    ja: ダブルダメージ。下に2枚以上あればパワーが3000上がる。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 3000}, if: {under: {min: 2}}}
