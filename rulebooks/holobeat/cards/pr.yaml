# Promotional cards. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.
# `english` is our own spelling of the name in Latin letters.

- id: pr-001
  name: 壱合 レオジン
  english: Ichigo Leojin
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
  english: Kaminari no Leo
  numbers: [PR-002]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3500
  tribes: [ライガ・ファミリー]
  trigger: entry

- id: pr-003
  name: お寺の猫 レオまる
  english: Otera no Neko Leomaru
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
  english: Danda Dunk to Bakezori
  numbers: [PR-004]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [フウガ・ファミリー]
  trigger: entry
  text: {en: Draws you a card when it is destroyed., ja: 破壊されると1枚ドロー。}
  abilities:
    - {when: destroyed, effect: [{do: draw}]}

- id: pr-005
  name: 運命の出会い レオとジン
  english: Unmei no Deai Leo to Jin
  numbers: [PR-005]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [ライガ・ファミリー]
  trigger: entry
  text: {en: Each boost that it gets draws you a card., ja: ブーストを受けるたびに1枚ドロー。}
  abilities:
    - {when: boosted, effect: [{do: draw}]}

- id: pr-006
  name: お出迎え 七尾とヒナタ
  english: Odemukae Nanao to Hinata
  numbers: [PR-006]
  kind: holobito
  colours: [red]
  cost: 3
  power: 2000
  tribes: [マボロシ・コミューン]
  boost: unrecorded
  trigger: entry
  text:
    en: Isn't hurt by losing a battle, though you still are.
    ja: バトルに負けても自身は無傷。プレイヤーへのダメージは通る。
  abilities:
    - {gives: {unhurt_by_loss: true}}

- id: pr-007
  name: イタチのかまいち
  english: Itachi no Kamaichi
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
  english: Betobeto-kun
  numbers: [PR-008]
  kind: holobito
  colours: [red]
  cost: 4
  power: 3000
  tribes: [ナガレモノ]
  trigger: over
  text: {en: Each of its wins draws you a card., ja: 勝つたびに1枚ドロー。}
  abilities:
    - {when: win, effect: [{do: draw}]}

- id: pr-009
  name: 連打！ カミナリ小僧
  english: Renda! Kaminari Kozo
  numbers: [PR-009]
  kind: holobito
  colours: [red]
  cost: 5
  power: 5000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: pr-010
  name: 弾合 ダンゾウ
  english: Dango Danzo
  numbers: [PR-010]
  kind: holobito
  colours: [red]
  cost: 6
  power: 6000
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: over
  text:
    en: Nothing can overbeat onto it. Draws you two cards as it arrives.
    ja: この上にはオーバービートできない。登場すると2枚ドロー。
  abilities:
    - {gives: {no_base: true}}
    - {when: enter, effect: [{do: draw, count: 2}]}

- id: pr-011
  name: 合身 レオジン
  english: Gasshin Leojin
  numbers: [PR-011]
  kind: holobito
  colours: [red]
  cost: 7
  power: 9000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: last_over
  text:
    en: Double damage. Gains 3000 power when you have four or more holobito out, counting itself.
    ja: ダブルダメージ。味方が自身を含め4体以上並ぶとパワーが3000上がる。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 3000}, if: {in: lines, count: {min: 4}}}

- id: pr-012
  name: 快復祈願
  english: Kaifuku Kigan
  numbers: [PR-012]
  kind: waza
  colours: [red]
  cost: 1
  power: 1000
  trigger: draw
  text: {en: The holobito that uses it recovers., ja: 使い手がダウンから回復する。}
  abilities:
    - {when: use, effect: [{do: recover, cards: user}]}

- id: pr-014
  name: 雷風怒濤
  english: Raifu Doto
  numbers: [PR-014]
  kind: waza
  colours: [red]
  cost: 3
  power: 6000
  trigger: draw
  text:
    en: A win with it hits the opponent for 1 more.
    ja: 勝てば相手プレイヤーへのダメージが1点増える。
  abilities:
    - {gives: {damage: 1}, to: user}

- id: pr-015
  name: 炎の不死火
  english: Honoo no Shinazui
  numbers: [PR-015]
  kind: holobito
  colours: [green]
  cost: 2
  power: 1000
  tribes: [スザク・ブラッド]
  trigger: entry
  text:
    en: Overbeating onto it while it is down draws you a card.
    ja: ダウン中にこの上へオーバービートすると1枚ドロー。
  abilities:
    - {when: overbeaten, if: {down: true}, effect: [{do: draw}]}

- id: pr-016
  name: ソロキャンしなずいさま
  english: Solo Camp Shinazui-sama
  numbers: [PR-016]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: entry
  text: {en: Gains another 2000 power once boosted., ja: ブースト中はパワーがさらに2000上がる。}
  abilities:
    - {gives: {power: 2000}, if: {boosted: true}}

- id: pr-017
  name: 麺屋 力とビシャガツク
  english: Menya Chikara to Bishagatsuku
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
  english: Koke Bozu
  numbers: [PR-018]
  kind: holobito
  colours: [green]
  cost: 3
  power: 4000
  tribes: [ラシャ・ブラッド]
  trigger: entry
  text:
    en: "Barrier 1: when it loses, you take 1 less damage."
    ja: 1バリア（負けたときのプレイヤーへのダメージを1点軽減）。
  abilities:
    - {gives: {barrier: 1}}

- id: pr-019
  name: 怪鳥 ヨゲン
  english: Kaicho Yogen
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
  english: Hitsuzen no Deai Shinazui to Sho
  numbers: [PR-020]
  kind: holobito
  colours: [green]
  cost: 5
  power: 5000
  tribes: [スザク・ブラッド]
  trigger: over
  text:
    en: Overbeating onto it while it is down draws you a card.
    ja: ダウン中にこの上へオーバービートすると1枚ドロー。
  abilities:
    - {when: overbeaten, if: {down: true}, effect: [{do: draw}]}

- id: pr-021
  name: フクロムジナ
  english: Fukuro Mujina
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
  english: Yahho! Iroha to Jumbo
  numbers: [PR-022]
  kind: holobito
  colours: [green]
  cost: 6
  power: 6500
  tribes: [ユルフワ・クラブ]
  trigger: over
  text: {en: Each of its wins draws you a card., ja: 勝つたびに1枚ドロー。}
  abilities:
    - {when: win, effect: [{do: draw}]}

- id: pr-023
  name: 怪鳥 カミギリ
  english: Kaicho Kamigiri
  numbers: [PR-023]
  kind: holobito
  colours: [green]
  cost: 7
  power: 7000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: last_over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: pr-024
  name: 麺合 チカラガツク
  english: Mengo Chikaragatsuku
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
  english: Gasshin Shinazuisho
  numbers: [PR-025]
  kind: holobito
  colours: [green]
  cost: 9
  power: 10000
  tribes: [スザク・ブラッド]
  trigger: last_over
  text:
    en: Double damage. Gains 2000 power with two or more cards beneath it.
    ja: ダブルダメージ。下に2枚以上あればパワーが2000上がる。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 2000}, if: {under: {min: 2}}}

- id: pr-027
  name: 長距離、葬！
  english: Chokyori So!
  numbers: [PR-027]
  kind: waza
  colours: [green]
  cost: 3
  power: 6000
  trigger: draw
  text:
    en: A win with it hits the opponent for 1 more.
    ja: 勝てば相手プレイヤーへのダメージが1点増える。
  abilities:
    - {gives: {damage: 1}, to: user}

- id: pr-031
  name: 送り犬 クロシバ
  english: Okuri-inu Kuroshiba
  numbers: [PR-031]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4000
  tribes: [ユウキ・コミューン]
  boost: unrecorded
  trigger: entry
  text: {en: Shuts the holobito opposite out of boosts., ja: 正面の相手のブーストを封じる。}
  abilities:
    - {gives: {no_boost: true}, to: facing}

- id: pr-032
  name: 翅けげん
  english: Hane Kegen
  numbers: [PR-032]
  kind: holobito
  colours: [green]
  cost: 4
  power: 4000
  tribes: [ラシャ・ブラッド]
  trigger: over
  text:
    en: >-
      Barrier 1. As it arrives, you can move it to an empty line of yours opposite one of the
      opponent's holobito.
    ja: 1バリア。登場の際、正面に相手がいる自分の空きラインへ移れる。
  abilities:
    - {gives: {barrier: 1}}
    - {when: enter, effect: [{do: confront, cards: {in: lines, whose: opponent}, choose: {max: 1}}]}

- id: pr-033
  name: 一本ダタラ
  english: Ippon-datara
  numbers: [PR-033]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
  text:
    en: As it arrives, every down heart recovers, the opponent's too.
    ja: 登場すると、両者のダウン中のハートが回復する。
  abilities:
    - {when: enter, effect: [{do: recover, cards: {in: hearts, whose: both, down: true}}]}

- id: pr-034
  name: 童子危うきに近寄らず
  english: Doji Ayauki ni Chikayorazu
  numbers: [PR-034]
  kind: waza
  colours: [blue]
  cost: 1
  power: 0
  trigger: draw
  text:
    en: >-
      A win with it blanks the effects of the holobito opposite until the round ends. One that
      replaces it keeps its own.
    ja: 勝つと、正面の相手の効果をラウンドの終わりまで封じる。入れ替わって出たホロビトには及ばない。
  abilities:
    - {when: win, effect: [{do: modify, cards: facing, gives: {no_effects: true}}]}

- id: pr-038
  name: 紅合身 レオジン
  english: Kurenai Gasshin Leojin
  numbers: [PR-038]
  kind: holobito
  colours: [red]
  cost: 6
  power: 5000
  tribes: [ライガ・ファミリー]
  trigger: over
  text:
    en: >-
      Gains 2000 power when you have another holobito of any ファミリー tribe out. When it wins, you
      can summon a holobito of such a tribe costing up to 2 from your hand without paying.
    ja: "ファミリー系の味方がほかにいればパワーが2000上がる。勝つと、\
      手札からコスト2までのファミリー系ホロビト1体を支払いなしで呼べる。"
  abilities:
    - {gives: {power: 2000}, if: {in: lines, other: true, tribe: ファミリー}, ruling: effect.family}
    - when: win
      ruling: effect.family
      effect:
        - {do: summon, cards: {in: hand, tribe: ファミリー, cost: {max: 2}}, choose: {max: 1}}
