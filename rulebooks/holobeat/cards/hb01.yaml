# The first booster set. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.
# `english` is our own spelling of the name in Latin letters.

- id: hb01-001
  name: 雷獣 レオ
  english: Raiju Leo
  numbers: [HB01-001, HD01-002]
  kind: holobito
  colours: [red]
  cost: 2
  power: 4000
  tribes: [ライガ・ファミリー]
  trigger: entry

- id: hb01-002
  name: レオまる
  english: Leomaru
  numbers: [HB01-002, HD01-001]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: Draws you a card as it arrives., ja: 登場すると1枚ドロー。}
  abilities:
    - {when: enter, effect: [{do: draw}]}

- id: hb01-003
  name: 鎌鼬 カマイチ
  english: Kamaitachi Kamaichi
  numbers: [HB01-003]
  kind: holobito
  colours: [red]
  cost: 2
  power: 3000
  tribes: [フウガ・ファミリー]
  boost: 2000
  trigger: entry

- id: hb01-004
  name: 夜さんぽ 七尾っち
  english: Yoru Sanpo Nanaocchi
  numbers: [HB01-004]
  kind: holobito
  colours: [red]
  cost: 2
  power: 4000
  tribes: [マボロシ・コミューン]
  trigger: entry

- id: hb01-005
  name: 雷獣おとん
  english: Raiju Oton
  numbers: [HB01-005]
  kind: holobito
  colours: [red]
  cost: 3
  power: 3000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: "Ena-yomi (3 red): gains 2000 power.", ja: エナ詠み赤3でパワーが2000上がる。}
  abilities:
    - {gives: {power: 2000}, ena_yomi: {red: 3}}

- id: hb01-006
  name: 幻癒師 七尾
  english: Genyushi Nanao
  numbers: [HB01-006, HD01-006]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4000
  tribes: [マボロシ・コミューン]
  boost: 2000
  trigger: entry
  text:
    en: As it arrives, one of your holobito recovers; you pick which.
    ja: 登場すると、味方1体を選んでダウンから回復させる。
  abilities:
    - {when: enter, effect: [{do: recover, cards: lines, choose: 1}]}

- id: hb01-007
  name: ユウキと鬼熊師匠
  english: Yuki to Onikuma Shisho
  numbers: [HB01-007]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5000
  tribes: [ユウキ・コミューン]
  trigger: entry

- id: hb01-008
  name: えんらマダム
  english: Enra Madam
  numbers: [HB01-008]
  kind: holobito
  colours: [red]
  cost: 4
  power: 6000
  tribes: [オウチ・コミューン]
  boost: 2000
  trigger: over

- id: hb01-009
  name: ハグレ犬神
  english: Hagure Inugami
  numbers: [HB01-009]
  kind: holobito
  colours: [red]
  cost: 5
  power: 7000
  tribes: [ナガレモノ]
  boost: 2000
  trigger: over

- id: hb01-010
  name: 二番戦陣
  english: Niban Senjin
  numbers: [HB01-010]
  kind: waza
  colours: [red]
  cost: 1
  power: 3000
  trigger: draw
  text: {en: Can't be used in line 1., ja: 第1ラインでは使えない。}
  requires: {line: {min: 2}}

- id: hb01-011
  name: シビレ提灯
  english: Shibire Chochin
  numbers: [HB01-011]
  kind: holobito
  colours: [red]
  cost: 2
  power: 5000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: Nothing can overbeat onto it., ja: この上にはオーバービートできない。}
  abilities:
    - {gives: {no_base: true}}

- id: hb01-012
  name: 鎌鼬 カマジ
  english: Kamaitachi Kamaji
  numbers: [HB01-012]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2500
  tribes: [フウガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: Gains 2000 power outside line 1., ja: 第1ライン以外ではパワーが2000上がる。}
  abilities:
    - {gives: {power: 2000}, if: {line: {min: 2}}}

- id: hb01-013
  name: ヒメコと剛腕のヒヒ
  english: Himeko to Gowan no Hihi
  numbers: [HB01-013]
  kind: holobito
  colours: [red]
  cost: 3
  power: 3000
  tribes: [コンガ・ファミリー]
  boost: 2000
  trigger: entry
  text: {en: Has 2000 more power unless it is down., ja: ダウン中でなければパワーが2000上がる。}
  abilities:
    - {gives: {power: 2000}, if: {down: false}}

- id: hb01-014
  name: ヒナタを導く七尾
  english: Hinata o Michibiku Nanao
  numbers: [HB01-014]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5000
  tribes: [マボロシ・コミューン]
  trigger: entry
  text: {en: Recovers after each of its battles., ja: バトルを終えるたびにダウンから回復する。}
  abilities:
    - {when: battle_end, effect: [{do: recover, cards: self}]}

- id: hb01-015
  name: ジンと奮雷するレオ
  english: Jin to Funrai suru Leo
  numbers: [HB01-015, HD01-011, PR-028]
  kind: holobito
  colours: [red]
  cost: 4
  power: 4500
  tribes: [ライガ・ファミリー]
  trigger: over
  text:
    en: "Ena-yomi (3 red): has 3000 more power unless it is down."
    ja: エナ詠み赤3で、ダウン中でなければパワーが3000上がる。
  abilities:
    - {gives: {power: 3000}, if: {down: false}, ena_yomi: {red: 3}}

- id: hb01-016
  name: 大豆 アズキチ
  english: Daizu Azukichi
  numbers: [HB01-016]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [オウチ・コミューン]
  boost: unrecorded
  trigger: over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-017
  name: えんらムッシュ
  english: Enra Monsieur
  numbers: [HB01-017]
  kind: holobito
  colours: [red]
  cost: 6
  power: 8500
  tribes: [オウチ・コミューン]
  boost: unrecorded
  trigger: over

- id: hb01-018
  name: 獣合 ヒヒヒメ
  english: Jugo Hihihime
  numbers: [HB01-018]
  kind: holobito
  colours: [red]
  cost: 7
  power: 9000
  tribes: [コンガ・ファミリー]
  boost: unrecorded
  trigger: last_over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-019
  name: 以心電心
  english: Ishin Denshin
  numbers: [HB01-019, HD01-013, PR-037]
  kind: waza
  colours: [red]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: "Resonance (ライガ): adds 1000 more power, and using it draws you a card."
    ja: ライガとの共鳴で、パワーがさらに1000上がり、使うと1枚ドロー。
  abilities:
    - {when: use, resonance: ライガ, effect: [{do: draw}]}
    - {gives: {power: 1000}, resonance: ライガ}

- id: hb01-020
  name: 和気愛々
  english: Waki Aiai
  numbers: [HB01-020]
  kind: waza
  colours: [red]
  cost: 1
  power: 3000
  trigger: draw
  text:
    en: Only a holobito with a card beneath it can use this.
    ja: 下にカードがあるホロビト専用。
  requires: {under: {min: 1}}

- id: hb01-021
  name: ヨスズメ
  english: Yosuzume
  numbers: [HB01-021]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5500
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: entry
  text:
    en: Can only arrive right beside one of your holobito that has at least 4000 power.
    ja: 登場できるのは、パワー4000以上の味方のすぐ隣だけ。
  requires: {in: lines, adjacent: true, power: {min: 4000}}

- id: hb01-022
  name: カオナシライダー
  english: Kaonashi Rider
  numbers: [HB01-022, PR-035]
  kind: holobito
  colours: [red]
  cost: 4
  power: 7000
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: over
  text:
    en: Double damage. It can't overbeat from your hand, though it can from elsewhere.
    ja: ダブルダメージ。オーバービートで登場できるのは手札以外からだけ。
  overbeats_from_hand: false
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-023
  name: 滅獣 レオ
  english: Metsuju Leo
  numbers: [HB01-023]
  kind: holobito
  colours: [red]
  cost: 5
  power: 4000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: over
  text:
    en: Can't be destroyed. Unless it is down, it has double damage and 3000 more power.
    ja: 破壊を受けつけない。ダウン中でなければダブルダメージがつき、パワーも3000上がる。
  abilities:
    - {gives: {indestructible: true}}
    - {gives: {power: 3000, double_damage: true}, if: {down: false}}

- id: hb01-024
  name: 夫婦円舞のえんら・えんら
  english: Meoto Enbu no Enra Enra
  numbers: [HB01-024]
  kind: holobito
  colours: [red]
  cost: 5
  power: 5000
  tribes: [オウチ・コミューン]
  boost: unrecorded
  trigger: over
  text:
    en: Double damage. As it arrives, you can swap it with another of your holobito.
    ja: ダブルダメージ。登場の際、ほかの味方1体と場所を交換できる。
  abilities:
    - {gives: {double_damage: true}}
    - {when: enter, effect: [{do: trade, cards: lines, choose: {max: 1}}]}

- id: hb01-025
  name: 滅獣 七尾
  english: Metsuju Nanao
  numbers: [HB01-025]
  kind: holobito
  colours: [red]
  cost: 6
  power: 7000
  tribes: [マボロシ・コミューン]
  boost: unrecorded
  trigger: over
  text:
    en: Double damage. Recovers after each of its battles.
    ja: ダブルダメージ。バトルを終えるたびにダウンから回復する。
  abilities:
    - {gives: {double_damage: true}}
    - {when: battle_end, effect: [{do: recover, cards: self}]}

- id: hb01-026
  name: 鬼合 ユウ鬼
  english: Kigo Yuki
  numbers: [HB01-026]
  kind: holobito
  colours: [red]
  cost: 6
  power: 12000
  tribes: [ユウキ・コミューン]
  boost: unrecorded
  trigger: over
  text:
    en: "Its arrival costs you an ena: pick one, used or not, for the graveyard."
    ja: 登場すると、自分のエナ1枚（使用済みでも可）を選んで墓地へ送らなければならない。
  abilities:
    - {when: enter, effect: [{do: move, cards: ena, choose: 1, to: graveyard}]}

- id: hb01-027
  name: 雷獣おかん
  english: Raiju Okan
  numbers: [HB01-027, HD01-016]
  kind: holobito
  colours: [red]
  cost: 8
  power: 12000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: last_over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-028
  name: 合術 雷桜迅雷
  english: Gojutsu Raio Jinrai
  numbers: [HB01-028]
  kind: waza
  colours: [red]
  cost: 2
  power: 4000
  trigger: draw
  text:
    en: Usable once you have four or more holobito out. A win with it hits the opponent for 1 more.
    ja: 味方が4体以上並んでいるとき専用。勝てば相手プレイヤーへのダメージが1点増える。
  requires: {in: lines, count: {min: 4}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-029
  name: 心斬一転
  english: Shinzan Itten
  numbers: [HB01-029]
  kind: waza
  colours: [red]
  cost: 2
  power: 0
  trigger: draw
  text:
    en: Using it hits the opponent for 1, but that can't end the game.
    ja: 使うと相手プレイヤーに1点。ただしトドメにはならない。
  abilities:
    - {when: use, effect: [{do: damage_player, can_finish: false}]}

- id: hb01-030
  name: 同胞よ集え！ レオ＆ジン
  english: Doho yo Tsudoe! Leo & Jin
  numbers: [HB01-030]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5500
  tribes: [ライガ・ファミリー]
  trigger: entry
  text:
    en: >-
      Nothing can overbeat onto it. As it arrives, you can summon a red holobito costing up to 2
      from your hand without paying.
    ja: "この上にはオーバービートできない。登場の際、\
      手札からコスト2までの赤のホロビト1体を支払いなしで呼べる。"
  abilities:
    - {gives: {no_base: true}}
    - when: enter
      effect:
        - {do: summon, cards: {in: hand, colour: red, cost: {max: 2}}, choose: {max: 1}}

- id: hb01-031
  name: 妖狐 七尾
  english: Yoko Nanao
  numbers: [HB01-031]
  kind: holobito
  colours: [red]
  cost: 4
  power: 5000
  tribes: [マボロシ・コミューン]
  boost: 2000
  trigger: over
  text:
    en: After each of its battles, it recovers and you refresh one of your red ena.
    ja: バトルを終えるたびに、自分の赤エナ1枚が未使用に戻り、自身もダウンから回復する。
  abilities:
    - when: battle_end
      effect:
        - {do: refresh, cards: {in: ena, colour: red}, choose: 1}
        - {do: recover, cards: self}

- id: hb01-032
  name: ようこそ！ カマブキ商會
  english: Yokoso! Kamabuki Shokai
  numbers: [HB01-032]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [フウガ・ファミリー]
  trigger: over
  text:
    en: >-
      Has double damage outside line 1. After it battles in line 3 or beyond, the holobito opposite
      recovers and you draw a card.
    ja: "第1ライン以外ではダブルダメージがつく。第3ライン以降でバトルを終えると、\
      正面の相手をダウンから回復させ、自分は1枚ドロー。"
  abilities:
    - {gives: {double_damage: true}, if: {line: {min: 2}}}
    - {when: battle_end, if: {line: {min: 3}}, effect: [{do: recover, cards: facing}, {do: draw}]}

- id: hb01-033
  name: 雷迅合身 レオジン
  english: Raijin Gasshin Leojin
  numbers: [HB01-033]
  kind: holobito
  colours: [red]
  cost: 6
  power: 7000
  tribes: [ライガ・ファミリー]
  trigger: over
  text:
    en: >-
      Double damage. Gains 5000 power when you have four or more red holobito out, counting itself.
    ja: ダブルダメージ。赤の味方が自身を含め4体以上並ぶとパワーが5000上がる。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 5000}, if: {in: lines, colour: red, count: {min: 4}}}

- id: hb01-034
  name: しなずいさま
  english: Shinazui-sama
  numbers: [HB01-034, HD02-001]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [スザク・ブラッド]
  trigger: entry
  text: {en: Counts as cost 3 once it is in a line., ja: ライン上ではコスト3として数える。}
  abilities:
    - {gives: {cost: 1}}

- id: hb01-035
  name: 不死の不死火
  english: Fushi no Shinazui
  numbers: [HB01-035]
  kind: holobito
  colours: [green]
  cost: 2
  power: 3000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: entry

- id: hb01-036
  name: つくものジャンボ
  english: Tsukumo no Jumbo
  numbers: [HB01-036, HD02-003]
  kind: holobito
  colours: [green]
  cost: 2
  power: 4000
  tribes: [ユルフワ・クラブ]
  trigger: entry

- id: hb01-037
  name: 風船じゃんぷぅ
  english: Fusen Janpu
  numbers: [HB01-037]
  kind: holobito
  colours: [green]
  cost: 2
  power: 3000
  tribes: [ユルフワ・クラブ]
  trigger: entry
  text:
    en: >-
      As it arrives, look at the top of your deck, then leave that card there or put it on the
      bottom.
    ja: 登場すると山札の一番上をのぞき、そのまま残すか一番下へ回すかを選ぶ。
  abilities:
    - when: enter
      effect:
        - {do: move, cards: {in: deck, top: 1}, to: looking}
        - {do: move, cards: looking, choose: {max: 1}, to: deck_bottom}
        - {do: move, cards: looking, to: deck_top}

- id: hb01-038
  name: イツキと怪樹ふるそま
  english: Itsuki to Kaiju Furusoma
  numbers: [HB01-038, HD02-007]
  kind: holobito
  colours: [green]
  cost: 4
  power: 6000
  tribes: [タイジュ・ブラッド]
  boost: 2000
  trigger: over

- id: hb01-039
  name: 森霊 けげん
  english: Shinrei Kegen
  numbers: [HB01-039]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: over
  text:
    en: "Barrier 1: when it loses, you take 1 less damage."
    ja: 1バリア（負けたときのプレイヤーへのダメージを1点軽減）。
  abilities:
    - {gives: {barrier: 1}}

- id: hb01-040
  name: 独火魔
  english: Dokkama
  numbers: [HB01-040]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [ナガレモノ]
  boost: unrecorded
  trigger: over

- id: hb01-041
  name: おぼろタクシー
  english: Oboro Taxi
  numbers: [HB01-041]
  kind: holobito
  colours: [green]
  cost: 6
  power: 7000
  tribes: [バクソウ・クラブ]
  trigger: over
  text: {en: "Ena-yomi (3 green): gains 3000 power.", ja: エナ詠み緑3でパワーが3000上がる。}
  abilities:
    - {gives: {power: 3000}, ena_yomi: {green: 3}}

- id: hb01-042
  name: 私怨にて斬る！
  english: Shien nite Kiru!
  numbers: [HB01-042]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: Adds 2000 more power when its user has more cards beneath it than the holobito opposite.
    ja: 使い手の下のカードが正面の相手より多ければ、パワーがさらに2000上がる。
  abilities:
    - {gives: {power: 2000}, if: {taller_than_facing: true}}

- id: hb01-043
  name: １か！ ２か！ どっちなんだい！
  english: Ichi ka! Ni ka! Docchi Nandai!
  numbers: [HB01-043]
  kind: waza
  colours: [green]
  cost: 1
  power: 3000
  trigger: draw
  text: {en: Only for use in line 1 or 2., ja: 第1・第2ライン専用。}
  requires: {line: {max: 2}}

- id: hb01-044
  name: おんぼろ車
  english: Onboro-guruma
  numbers: [HB01-044]
  kind: holobito
  colours: [green]
  cost: 3
  power: 7000
  tribes: [バクソウ・クラブ]
  trigger: entry
  text:
    en: Hurts itself for 1 after each of its battles.
    ja: バトルを終えるたびに自身が1点受ける。
  abilities:
    - {when: battle_end, effect: [{do: damage, cards: self}]}

- id: hb01-045
  name: タヴェルナと二口女
  english: Taverna to Futakuchi-onna
  numbers: [HB01-045]
  kind: holobito
  colours: [green]
  cost: 3
  power: 4000
  tribes: [ビックリ・クラブ]
  boost: unrecorded
  trigger: entry
  text:
    en: >-
      As it arrives, you can slide a holobito costing up to 5 from your hand to the bottom of one of
      your stacks. Doing so draws you a card.
    ja: "登場の際、手札からコスト5までのホロビト1枚を味方1体の一番下に差し込める。\
      差し込んだら1枚ドロー。"
  abilities:
    - when: enter
      effect:
        - {do: tuck, cards: {in: hand, cost: {max: 5}}, choose: {max: 1}}
        - {do: draw, if_done: true}

- id: hb01-046
  name: 怪鳥 ヒザマ
  english: Kaicho Hizama
  numbers: [HB01-046]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: over
  text: {en: Gains another 2000 power once boosted., ja: ブースト中はパワーがさらに2000上がる。}
  abilities:
    - {gives: {power: 2000}, if: {boosted: true}}

- id: hb01-047
  name: ショウと夜に翔ける不死火
  english: Sho to Yoru ni Kakeru Shinazui
  numbers: [HB01-047, HD02-011, PR-029]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  trigger: over
  text:
    en: >-
      Ena-yomi (3 green): as it arrives, you can reveal a holobito costing at least 7 from your hand
      to draw a card.
    ja: エナ詠み緑3で、登場の際に手札のコスト7以上のホロビト1枚を公開できる。公開したら1枚ドロー。
  abilities:
    - when: enter
      ena_yomi: {green: 3}
      effect:
        - {do: show, cards: {in: hand, kind: holobito, cost: {min: 7}}, choose: {max: 1}}
        - {do: draw, if_done: true}

- id: hb01-048
  name: ポツンといっけん爺
  english: Potsun to Ikken-jii
  numbers: [HB01-048]
  kind: holobito
  colours: [green]
  cost: 5
  power: 8000
  tribes: [タイジュ・ブラッド]
  boost: unrecorded
  trigger: over
  text: {en: Gets no power from waza or boosts., ja: ワザやブーストのパワーが上乗せされない。}
  abilities:
    - {gives: {no_added_power: true}}

- id: hb01-049
  name: ふわふわイロハとぷかぷかジャンボ
  english: Fuwafuwa Iroha to Pukapuka Jumbo
  numbers: [HB01-049]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  text:
    en: >-
      With three or more cards in all beneath your holobito in lines 1 and 2, it has double damage
      and 3000 more power.
    ja: 第1・第2ラインの味方の下に合計3枚以上あれば、ダブルダメージがつき、パワーも3000上がる。
  abilities:
    - {gives: {power: 3000, double_damage: true}, if: {in: under, line: {max: 2}, count: {min: 3}}}

- id: hb01-050
  name: 喰合 タヴェール
  english: Shokugo Taveru
  numbers: [HB01-050]
  kind: holobito
  colours: [green]
  cost: 6
  power: 7500
  tribes: [ビックリ・クラブ]
  boost: unrecorded
  trigger: over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-051
  name: バクヘリコン
  english: Bakuherikon
  numbers: [HB01-051]
  kind: holobito
  colours: [green]
  cost: 8
  power: 10000
  tribes: [ユルフワ・クラブ]
  boost: unrecorded
  trigger: last_over
  text:
    en: Double damage. Each of its wins draws you a card.
    ja: ダブルダメージ。勝つたびに1枚ドロー。
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, effect: [{do: draw}]}

- id: hb01-052
  name: 勝ちにいくぞ…！
  english: Kachi ni Iku zo!
  numbers: [HB01-052, HD02-013]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: >-
      Resonance (スザク): using it makes the opponent pick a card to discard, and winning the battle
      draws you a card.
    ja: スザクとの共鳴で、使うと相手は手札から好きな1枚を捨て、そのバトルに勝てば自分は1枚ドロー。
  abilities:
    - when: use
      resonance: スザク
      effect:
        - {do: move, cards: {in: hand, whose: opponent}, by: opponent, choose: 1, to: graveyard}
    - {when: win, resonance: スザク, effect: [{do: draw}]}

- id: hb01-053
  name: びゅーんといくジャン！
  english: Byun to Iku Jan!
  numbers: [HB01-053]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: Adds 2000 more power in a round that you lead.
    ja: 自分が先手のラウンドでは、パワーがさらに2000上がる。
  abilities:
    - {gives: {power: 2000}, if: {leads: true}}

- id: hb01-054
  name: 稀有ケゲン
  english: Keu no Kegen
  numbers: [HB01-054]
  kind: holobito
  colours: [green]
  cost: 3
  power: 3000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: entry
  text:
    en: "Barrier 2: when it loses, you take 2 less damage."
    ja: 2バリア（負けたときのプレイヤーへのダメージを2点軽減）。
  abilities:
    - {gives: {barrier: 2}}

- id: hb01-055
  name: ビュンドローン
  english: Byun Drone
  numbers: [HB01-055]
  kind: holobito
  colours: [green]
  cost: 4
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  text:
    en: >-
      Counts as cost 3 once it is in a line. You draw a card when a holobito with a different name
      overbeats onto it.
    ja: ライン上ではコスト3として数える。別名のホロビトがこの上にオーバービートすると1枚ドロー。
  abilities:
    - {gives: {cost: -1}}
    - {when: overbeaten, if: {in: subject, same_name: false}, effect: [{do: draw}]}

- id: hb01-056
  name: 怪鳥 シビロ
  english: Kaicho Shibiro
  numbers: [HB01-056]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: over
  text:
    en: >-
      Can be boosted, but can't use waza. Gains 4000 power as long as one of the opponent's holobito
      is using a waza.
    ja: ワザは使用不可（ブーストは可）。相手のホロビトがワザを使用中ならパワーが4000上がる。
  abilities:
    - {gives: {no_waza: true}}
    - {gives: {power: 4000}, if: {in: lines, whose: opponent, waza: {min: 1}}}

- id: hb01-057
  name: 滅獣 不死火
  english: Metsuju Shinazui
  numbers: [HB01-057, HD02-014]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  trigger: over
  text: {en: Counts as cost 6 once it is in a line., ja: ライン上ではコスト6として数える。}
  abilities:
    - {gives: {cost: 1}}

- id: hb01-058
  name: おぼろ車
  english: Oboro-guruma
  numbers: [HB01-058, PR-036]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [バクソウ・クラブ]
  trigger: over
  text:
    en: >-
      As it arrives, if a holobito stands opposite, you can swap that one with another of the
      opponent's.
    ja: 登場の際、正面に相手がいれば、それと相手のほかのホロビト1体の場所を交換できる。
  abilities:
    - {when: enter, effect: [{do: trade, cards: {in: lines, whose: opponent}, choose: {max: 1}}]}

- id: hb01-059
  name: イロハと巡航ジャンボ
  english: Iroha to Junko Jumbo
  numbers: [HB01-059]
  kind: holobito
  colours: [green]
  cost: 6
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  text:
    en: >-
      Double damage. With five or more cards in all beneath your holobito in lines 1 and 2, it gains
      5000 power.
    ja: ダブルダメージ。第1・第2ラインの味方の下に合計5枚以上あれば、パワーが5000上がる。
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 5000}, if: {in: under, line: {max: 2}, count: {min: 5}}}

- id: hb01-060
  name: 森合 フルツキ
  english: Shingo Furutsuki
  numbers: [HB01-060]
  kind: holobito
  colours: [green]
  cost: 7
  power: 9000
  tribes: [タイジュ・ブラッド]
  boost: unrecorded
  trigger: last_over
  text:
    en: Neither it nor the holobito opposite gets power from waza or boosts.
    ja: 自身にも正面の相手にも、ワザやブーストのパワーが上乗せされない。
  abilities:
    - {gives: {no_added_power: true}, to: {in: user, whose: both}}

- id: hb01-061
  name: 樹霊千年 巨ダマ
  english: Jurei Sennen Kodama
  numbers: [HB01-061]
  kind: holobito
  colours: [green]
  cost: 10
  power: 18000
  tribes: [タイジュ・ブラッド]
  trigger: last_over

- id: hb01-062
  name: 合術 不死の永炎！
  english: Gojutsu Fushi no Eien!
  numbers: [HB01-062]
  kind: waza
  colours: [green]
  cost: 2
  power: 4000
  trigger: draw
  text:
    en: >-
      Only a holobito with two or more cards beneath it can use this. A win with it hits the
      opponent for 1 more.
    ja: 下に2枚以上あるホロビト専用。勝てば相手プレイヤーへのダメージが1点増える。
  requires: {under: {min: 2}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-063
  name: 一撃先戦！ 不死火＆ショウ
  english: Ichigeki Sensen! Shinazui & Sho
  numbers: [HB01-063]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  boost: 2000
  trigger: over
  text:
    en: "Ena-yomi (3 green): when it wins in line 1 or 2, the opponent picks a card to discard."
    ja: エナ詠み緑3で、第1・第2ラインで勝つと相手は手札から好きな1枚を捨てる。
  abilities:
    - when: win
      ena_yomi: {green: 3}
      if: {line: {max: 2}}
      effect:
        - {do: move, cards: {in: hand, whose: opponent}, by: opponent, choose: 1, to: graveyard}

- id: hb01-064
  name: 滅獣 ジャンボ
  english: Metsuju Jumbo
  numbers: [HB01-064]
  kind: holobito
  colours: [green]
  cost: 8
  power: 12000
  tribes: [ユルフワ・クラブ]
  trigger: last_over
  text:
    en: "Double damage. Ena-yomi (3 green): each of its wins draws you three cards."
    ja: ダブルダメージ。エナ詠み緑3で、勝つたびに3枚ドロー。
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, ena_yomi: {green: 3}, effect: [{do: draw, count: 3}]}

- id: hb01-065
  name: 霊炎合身 不死火翔
  english: Reien Gasshin Shinazuisho
  numbers: [HB01-065]
  kind: holobito
  colours: [green]
  cost: 9
  power: 14000
  tribes: [スザク・ブラッド]
  trigger: last_over
  text:
    en: >-
      Double damage. If it wins with at least twice the loser's power, the loser is destroyed before
      its barrier or any effect of losing can work.
    ja: "ダブルダメージ。正面の相手に2倍以上のパワーで勝つと、\
      バリアや敗北時の効果が働く前にその相手を破壊する。"
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, if: {doubles_facing: true}, effect: [{do: destroy, cards: facing}]}

- id: hb01-066
  name: 首領デカケゲン
  english: Don Dekakegen
  numbers: [HB01-066]
  kind: holobito
  colours: [green]
  cost: 9
  power: 10000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: last_over
  text:
    en: >-
      Barrier 2. When it loses, it hits the opponent for its barrier's 2, but that can't end the
      game.
    ja: 2バリア。負けるとバリアの数値分の2点を相手プレイヤーに返す。ただしトドメにはならない。
  abilities:
    - {gives: {barrier: 2}}
    - when: loss
      ruling: effect.barrier_damage
      effect:
        - {do: damage_player, amount: 2, can_finish: false}

- id: hb01-067
  name: くろぼ〜ちゃん
  english: Kurobo-chan
  numbers: [HB01-067]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ジャスティス・オーダー]
  trigger: entry
  text:
    en: Gains another 3000 power when using a waza.
    ja: ワザの使用中はパワーがさらに3000上がる。
  abilities:
    - {gives: {power: 3000}, if: {waza: {min: 1}}}

- id: hb01-068
  name: 天狗 九郎坊
  english: Tengu Kurobo
  numbers: [HB01-068]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 3000
  tribes: [ジャスティス・オーダー]
  boost: unrecorded
  trigger: entry

- id: hb01-069
  name: とうふ小僧
  english: Tofu Kozo
  numbers: [HB01-069]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 4000
  tribes: [ギルド・オーダー]
  trigger: entry

- id: hb01-070
  name: 脅し屋多田と三本ダタラ
  english: Odoshiya Tada to Sanbon-datara
  numbers: [HB01-070]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ウラロジ・ギャング]
  trigger: entry
  text:
    en: Whenever it goes down, you refresh one of your ena.
    ja: ダウンするたびに、自分のエナ1枚が未使用に戻る。
  abilities:
    - {when: downed, effect: [{do: refresh, cards: ena, choose: 1}]}

- id: hb01-071
  name: ガシャのすけ
  english: Gashanosuke
  numbers: [HB01-071]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ドクロ・ギャング]
  trigger: entry
  text:
    en: Gains 4000 power when you have eight or more ena.
    ja: エナが8枚以上たまっていればパワーが4000上がる。
  abilities:
    - {gives: {power: 4000}, if: {in: ena, count: {min: 8}}}

- id: hb01-072
  name: 孤独ノ風
  english: Kodoku no Kaze
  numbers: [HB01-072]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 5000
  tribes: [ナガレモノ]
  trigger: entry

- id: hb01-073
  name: 義勇のベニテン
  english: Giyu no Beniten
  numbers: [HB01-073]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 5000
  tribes: [ジャスティス・オーダー]
  boost: unrecorded
  trigger: over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-074
  name: 骸のガシャ
  english: Mukuro no Gasha
  numbers: [HB01-074]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: over

- id: hb01-075
  name: 石の上にも三念
  english: Ishi no Ue nimo Sannen
  numbers: [HB01-075]
  kind: waza
  colours: [blue]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: "Ena-yomi (3 blue): after the battle, you refresh one of your ena."
    ja: エナ詠み青3で、バトル後に自分のエナ1枚が未使用に戻る。
  abilities:
    - {when: battle_end, ena_yomi: {blue: 3}, effect: [{do: refresh, cards: ena, choose: 1}]}

- id: hb01-076
  name: 無知の視
  english: Muchi no Shi
  numbers: [HB01-076]
  kind: waza
  colours: [blue]
  cost: 1
  power: 3000
  trigger: draw
  text:
    en: A holobito with two or more cards beneath it can't use this.
    ja: 下に2枚以上あるホロビトには使えない。
  requires: {under: {max: 1}}

- id: hb01-077
  name: 山姥ヤマヒメ
  english: Yamanba Yamahime
  numbers: [HB01-077]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 4500
  tribes: [チャラ・オーダー]
  trigger: entry
  text:
    en: >-
      After its battle, you can pass one cost-1 waza that you used there to your holobito in the
      next line, which uses it without paying.
    ja: バトル後、そこで使った自分のコスト1のワザ1枚を、次のラインの味方が支払いなしで使い回せる。
  abilities:
    - when: battle_end
      effect:
        - {do: use, cards: {in: waza, cost: 1}, choose: {max: 1}, next_line: true}

- id: hb01-078
  name: ナグレと用心棒ヘッドブル
  english: Nagure to Yojinbo Headbull
  numbers: [HB01-078]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 3000
  tribes: [ウラロジ・ギャング]
  trigger: entry
  text:
    en: As it arrives, you can discard a waza costing at least 2 to refresh one of your ena.
    ja: "登場の際、手札のコスト2以上のワザ1枚と引き換えに、\
      自分のエナ1枚を未使用に戻せる（ワザは墓地へ）。"
  abilities:
    - when: enter
      effect:
        - {do: move, cards: {in: hand, kind: waza, cost: {min: 2}}, choose: {max: 1}, to: graveyard}
        - {do: refresh, cards: ena, choose: 1, if_done: true}

- id: hb01-079
  name: 義彦と正義の九郎坊
  english: Yoshihiko to Seigi no Kurobo
  numbers: [HB01-079, PR-030]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 4000
  tribes: [ジャスティス・オーダー]
  trigger: over
  text:
    en: "Ena-yomi (3 blue): when using a waza, it has double damage and another 3000 power."
    ja: エナ詠み青3で、ワザの使用中はダブルダメージがつき、パワーもさらに3000上がる。
  abilities:
    - {gives: {power: 3000, double_damage: true}, if: {waza: {min: 1}}, ena_yomi: {blue: 3}}

- id: hb01-080
  name: カワエロ
  english: Kawaero
  numbers: [HB01-080]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 4000
  tribes: [ウラロジ・ギャング]
  boost: unrecorded
  trigger: over
  text: {en: Has 3000 more power when it is down., ja: ダウン中はパワーが3000上がる。}
  abilities:
    - {gives: {power: 3000}, if: {down: true}}

- id: hb01-081
  name: カッパダイバー
  english: Kappa Diver
  numbers: [HB01-081]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7500
  tribes: [ウラロジ・ギャング]
  boost: unrecorded
  trigger: over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-082
  name: 闘牛合 ヘッドナグル
  english: Togyugo Headnaguru
  numbers: [HB01-082]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
  text:
    en: >-
      After its battle, both players get the option of turning a waza in their graveyard into a used
      ena.
    ja: バトル後、両者とも自分の墓地のワザ1枚を使用済みのエナにできる。
  abilities:
    - when: battle_end
      effect:
        - {do: move, cards: {in: graveyard, kind: waza}, choose: {max: 1}, to: used_ena}
        - do: move
          cards: {in: graveyard, whose: opponent, kind: waza}
          by: opponent
          choose: {max: 1}
          to: used_ena

- id: hb01-083
  name: 三味線鬼灯とMCガシャ
  english: Shamisen Hozuki to MC Gasha
  numbers: [HB01-083]
  kind: holobito
  colours: [blue]
  cost: 7
  power: 9000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  text:
    en: "Double damage: its wins hit the opponent for 2."
    ja: ダブルダメージ（勝てば相手に2点）。
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-084
  name: 義を持って天を統べる
  english: Gi o Motte Ten o Suberu
  numbers: [HB01-084]
  kind: waza
  colours: [blue]
  cost: 1
  power: 2000
  trigger: draw
  text:
    en: "Resonance (ジャスティス): adds 3000 more power."
    ja: ジャスティスとの共鳴で、パワーがさらに3000上がる。
  abilities:
    - {gives: {power: 3000}, resonance: ジャスティス}

- id: hb01-085
  name: 魂のまにまに
  english: Tamashii no Manimani
  numbers: [HB01-085]
  kind: waza
  colours: [blue]
  cost: 2
  power: 4000
  trigger: draw
  text:
    en: Using it turns the top card of each player's deck into a used ena.
    ja: 使うと、両者の山札の一番上がそれぞれ使用済みのエナになる。
  abilities:
    - {when: use, effect: [{do: move, cards: {in: deck, whose: both, top: 1}, to: used_ena}]}

- id: hb01-086
  name: あさき夢見じ 世はyo！ yo！
  english: Asaki Yume Miji Yo wa Yo! Yo!
  numbers: [HB01-086]
  kind: waza
  colours: [blue]
  cost: 3
  power: 7000
  trigger: draw

- id: hb01-087
  name: 豆腐ナイスガイ
  english: Tofu Nice Guy
  numbers: [HB01-087]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 4000
  tribes: [ギルド・オーダー]
  boost: unrecorded
  trigger: entry
  text:
    en: >-
      Ena-yomi (3 blue): as it arrives, look through the top five cards of your deck. You can reveal
      one waza and keep it. Put the rest on the bottom in any order.
    ja: "エナ詠み青3で、登場すると山札の上5枚をのぞく。ワザ1枚を公開して手札にでき、\
      ほかは順番を決めて山札の下へ回す。"
  abilities:
    - when: enter
      ena_yomi: {blue: 3}
      effect:
        - {do: move, cards: {in: deck, top: 5}, to: looking}
        - {do: move, cards: {in: looking, kind: waza}, choose: {max: 1}, shown: true, to: hand}
        - {do: move, cards: looking, in_order: true, to: deck_bottom}

- id: hb01-088
  name: 来たる！ 恐怖の蜘蛛
  english: Kitaru! Kyofu no Kumo
  numbers: [HB01-088]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 3000
  tribes: [スパイダー・ギャング]
  trigger: entry
  text:
    en: When destroyed, it becomes an unused ena instead of going to the graveyard.
    ja: 破壊されると、墓地へは行かず未使用のエナになる。
  abilities:
    - {gives: {ena_when_destroyed: true}}

- id: hb01-089
  name: 斬ムクロ
  english: Zan Mukuro
  numbers: [HB01-089]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 2000
  tribes: [ドクロ・ギャング]
  trigger: over
  text:
    en: Gains 6000 power when you are holding six or more cards.
    ja: 手札を6枚以上持っていればパワーが6000上がる。
  abilities:
    - {gives: {power: 6000}, if: {in: hand, count: {min: 6}}}

- id: hb01-090
  name: 船長イクチ
  english: Sencho Ikuchi
  numbers: [HB01-090]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
  text:
    en: Its arrival turns the top card of each player's deck into a used ena.
    ja: 登場すると、両者の山札の一番上がそれぞれ使用済みのエナになる。
  abilities:
    - {when: enter, effect: [{do: move, cards: {in: deck, whose: both, top: 1}, to: used_ena}]}

- id: hb01-091
  name: 滅獣 九郎坊
  english: Metsuju Kurobo
  numbers: [HB01-091]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7000
  tribes: [ジャスティス・オーダー]
  boost: unrecorded
  trigger: over
  text:
    en: Double damage. As it arrives, you can swap it with one of your holobito right beside it.
    ja: ダブルダメージ。登場の際、すぐ隣の味方1体と場所を交換できる。
  abilities:
    - {gives: {double_damage: true}}
    - {when: enter, effect: [{do: trade, cards: {in: lines, adjacent: true}, choose: {max: 1}}]}

- id: hb01-092
  name: 脅合 三本タダタラ
  english: Kyogo Sanbon Tadatara
  numbers: [HB01-092]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 8000
  tribes: [ウラロジ・ギャング]
  trigger: over
  text:
    en: Goes back to your hand when it goes down, leaving behind any cards beneath it.
    ja: ダウンすると、下のカードをラインに残して手札へ帰る。
  abilities:
    - {when: downed, effect: [{do: move, cards: self, to: hand}]}

- id: hb01-093
  name: 八参る 鬼灯＆ガシャ
  english: Hachi Mairu Hozuki & Gasha
  numbers: [HB01-093]
  kind: holobito
  colours: [blue]
  cost: 8
  power: 10000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  text:
    en: >-
      Double damage. As its battle begins, it can use a blue waza costing up to 3 from among your
      ena without paying.
    ja: "ダブルダメージ。バトルの始めに、\
      自分のエナにあるコスト3までの青のワザ1枚を支払いなしで使える。"
  abilities:
    - {gives: {double_damage: true}}
    - when: battle_start
      effect:
        - {do: use, cards: {in: ena, colour: blue, cost: {max: 3}}, choose: {max: 1}}

- id: hb01-094
  name: 合術 うつし身の撃
  english: Gojutsu Utsushimi no Geki
  numbers: [HB01-094]
  kind: waza
  colours: [blue]
  cost: 2
  power: 4000
  trigger: draw
  text:
    en: Can't be your first waza of a battle. A win with it hits the opponent for 1 more.
    ja: "そのバトルで自分の2枚目以降のワザとしてのみ使える。\
      勝てば相手プレイヤーへのダメージが1点増える。"
  requires: {waza: {min: 1}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-095
  name: 行くも・ザ・ループ
  english: Ikumo the Loop
  numbers: [HB01-095]
  kind: waza
  colours: [blue]
  cost: 2
  power: 3000
  trigger: draw
  text: {en: Comes back to your hand after the battle., ja: バトル後に手札へ帰ってくる。}
  abilities:
    - {when: battle_end, effect: [{do: move, cards: self, to: hand}]}

- id: hb01-096
  name: 秩序の守り手 九郎坊＆義彦
  english: Chitsujo no Mamorite Kurobo & Yoshihiko
  numbers: [HB01-096]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ジャスティス・オーダー]
  trigger: over
  text:
    en: >-
      As your summon phase ends, you can get a cost-1 waza back from your graveyard into your hand.
    ja: 自分の召喚フェイズの終わりに、墓地からコスト1のワザ1枚を手札に回収できる。
  abilities:
    - when: summon_end
      effect:
        - {do: move, cards: {in: graveyard, kind: waza, cost: 1}, choose: {max: 1}, to: hand}

- id: hb01-097
  name: 正義合身 義郎坊
  english: Seigi Gasshin Girobo
  numbers: [HB01-097]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 6000
  tribes: [ジャスティス・オーダー]
  trigger: over
  text:
    en: >-
      Double damage. Its second waza of a battle sends the holobito opposite back to hand if that
      costs up to 8. Any cards beneath stay.
    ja: "ダブルダメージ。1回のバトルで2枚目のワザを使うと、コスト8までの正面の相手を手札へ帰す。\
      下のカードは残る。"
  abilities:
    - {gives: {double_damage: true}}
    - when: waza_used
      if: {waza: 2}
      effect:
        - {do: move, cards: {in: facing, cost: {max: 8}}, to: hand}

- id: hb01-098
  name: 大河童 ガタラ
  english: Okappa Gatara
  numbers: [HB01-098]
  kind: holobito
  colours: [blue]
  cost: 7
  power: 6000
  tribes: [ウラロジ・ギャング]
  trigger: last_over
  text:
    en: >-
      Gains 4000 power when you have a down heart. Its wins recover that heart or, if you have none
      down, add the top card of your deck as a new down heart.
    ja: "自分にダウン中のハートがあればパワーが4000上がる。勝つとそのハートが回復し、\
      なければ山札の一番上がダウン状態のハートとして加わる。"
  abilities:
    - {gives: {power: 4000}, if: {in: hearts, down: true}}
    - when: win
      effect:
        - {do: recover, cards: {in: hearts, down: true}}
        - {do: move, cards: {in: deck, top: 1}, to: down_heart, if_done: false}

- id: hb01-099
  name: 滅獣 ガシャドクロ
  english: Metsuju Gashadokuro
  numbers: [HB01-099]
  kind: holobito
  colours: [blue]
  cost: 8
  power: 8000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  text:
    en: After its battle, you refresh all your ena and then have to spend four of them.
    ja: バトル後、自分のエナが全部未使用に戻り、そこから4枚を選んで使用済みにする。
  abilities:
    - {when: battle_end, effect: [{do: refresh, cards: ena}, {do: spend, cards: ena, choose: 4}]}
