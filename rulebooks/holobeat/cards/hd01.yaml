# The red starter deck. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.
# `english` is our own spelling of the name in Latin letters.

- id: hd01-003
  name: 雷徒キュウソと内野ジロウ
  english: Raito Kyuso to Uchino Jiro
  numbers: [HD01-003]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry

- id: hd01-004
  name: かたきらうわ
  english: Katakirauwa
  numbers: [HD01-004]
  kind: holobito
  colours: [red]
  cost: 2
  power: 4000
  tribes: [ナガレモノ]
  trigger: entry

- id: hd01-005
  name: 疾風のカマイチ
  english: Shippu no Kamaichi
  numbers: [HD01-005]
  kind: holobito
  colours: [red]
  cost: 3
  power: 3000
  tribes: [フウガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: Gains 2500 power outside line 1., ja: 第1ライン以外ではパワーが2500上がる。}
  abilities:
    - {gives: {power: 2500}, if: {line: {min: 2}}}

- id: hd01-007
  name: Jr.赤えい
  english: Jr. Akaei
  numbers: [HD01-007]
  kind: holobito
  colours: [red]
  cost: 4
  power: 4000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: over
  text:
    en: "Can't be destroyed: further damage just leaves it down."
    ja: 破壊を受けつけず、ダウン中にダメージを受けてもラインに残る。
  abilities:
    - {gives: {indestructible: true}}

- id: hd01-008
  name: 電光攻火
  english: Denko Koka
  numbers: [HD01-008, PR-013]
  kind: waza
  colours: [red]
  cost: 2
  power: 5000
  trigger: draw

- id: hd01-009
  name: 怪機 センプウジン
  english: Kaiki Senpujin
  numbers: [HD01-009]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2500
  tribes: [フウガ・ファミリー]
  boost: 2000
  trigger: entry
  text:
    en: Each of its wins outside line 1 draws you a card.
    ja: 第1ライン以外で勝つたびに1枚ドロー。
  abilities:
    - {when: win, if: {line: {min: 2}}, effect: [{do: draw}]}

- id: hd01-010
  name: ウキウキ学生 アカナー
  english: Ukiuki Gakusei Akana
  numbers: [HD01-010]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4000
  tribes: [コンガ・ファミリー]
  boost: 2000
  trigger: entry
  text:
    en: Draws you a card if it arrives with nothing beneath it.
    ja: 下にカードがない状態で登場すると1枚ドロー。
  abilities:
    - {when: enter, if: {under: 0}, effect: [{do: draw}]}

- id: hd01-012
  name: 鼠合 キュウジロウ
  english: Sogo Kyujiro
  numbers: [HD01-012]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [ライガ・ファミリー]
  trigger: over
  text:
    en: Gains another 3000 power once boosted. More boosts don't repeat this.
    ja: ブースト中はパワーがさらに3000上がる（何枚ブーストしても1回分）。
  abilities:
    - {gives: {power: 3000}, if: {boosted: true}}

- id: hd01-014
  name: ヒナタと七尾
  english: Hinata to Nanao
  numbers: [HD01-014]
  kind: holobito
  colours: [red]
  cost: 4
  power: 5000
  tribes: [マボロシ・コミューン]
  boost: 2000
  trigger: over
  text:
    en: After its battle, one of your holobito recovers; you can pick this one.
    ja: バトル後、味方1体（自身も可）を選んでダウンから回復させる。
  abilities:
    - {when: battle_end, effect: [{do: recover, cards: lines, choose: 1}]}

- id: hd01-015
  name: 臨戦！ レオ
  english: Rinsen! Leo
  numbers: [HD01-015]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: over
  text:
    en: Gains 4000 power when you have four or more holobito out, counting itself.
    ja: 味方が自身を含め4体以上並ぶとパワーが4000上がる。
  abilities:
    - {gives: {power: 4000}, if: {in: lines, count: {min: 4}}}

- id: hd01-017
  name: 雷合 レオジン
  english: Raigo Leojin
  numbers: [HD01-017]
  kind: holobito
  colours: [red]
  cost: 7
  power: 11000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: last_over
  text:
    en: "Double damage. Can't be destroyed: further damage just leaves it down."
    ja: ダブルダメージ。破壊を受けつけず、ダウン中にダメージを受けてもラインに残る。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {indestructible: true}}
