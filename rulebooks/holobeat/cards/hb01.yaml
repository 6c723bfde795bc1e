# The first booster set. A reprint is listed under its first number.
# Names and figures are the publisher's; game.yaml has the credit.

- id: hb01-001
  name: 雷獣 レオ
  numbers: [HB01-001, HD01-002]
  kind: holobito
  colours: [red]
  cost: 2
  power: 4000
  tribes: [ライガ・ファミリー]
  trigger: entry

- id: hb01-002
  name: レオまる
  numbers: [HB01-002, HD01-001]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  abilities:
    - {when: enter, effect: [{do: draw}]}

- id: hb01-003
  name: 鎌鼬 カマイチ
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
  numbers: [HB01-004]
  kind: holobito
  colours: [red]
  cost: 2
  power: 4000
  tribes: [マボロシ・コミューン]
  trigger: entry

- id: hb01-005
  name: 雷獣おとん
  numbers: [HB01-005]
  kind: holobito
  colours: [red]
  cost: 3
  power: 3000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  abilities:
    - {gives: {power: 2000}, ena_yomi: {red: 3}}

- id: hb01-006
  name: 幻癒師 七尾
  numbers: [HB01-006, HD01-006]
  kind: holobito
  colours: [red]
  cost: 3
  power: 4000
  tribes: [マボロシ・コミューン]
  boost: 2000
  trigger: entry
  abilities:
    - {when: enter, effect: [{do: recover, cards: lines, choose: 1}]}

- id: hb01-007
  name: ユウキと鬼熊師匠
  numbers: [HB01-007]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5000
  tribes: [ユウキ・コミューン]
  trigger: entry

- id: hb01-008
  name: えんらマダム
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
  numbers: [HB01-010]
  kind: waza
  colours: [red]
  cost: 1
  power: 3000
  trigger: draw
  requires: {line: {min: 2}}

- id: hb01-011
  name: シビレ提灯
  numbers: [HB01-011]
  kind: holobito
  colours: [red]
  cost: 2
  power: 5000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: entry
  abilities:
    - {gives: {no_base: true}}

- id: hb01-012
  name: 鎌鼬 カマジ
  numbers: [HB01-012]
  kind: holobito
  colours: [red]
  cost: 2
  power: 2500
  tribes: [フウガ・ファミリー]
  boost: 2000
  trigger: entry
  abilities:
    - {gives: {power: 2000}, if: {line: {min: 2}}}

- id: hb01-013
  name: ヒメコと剛腕のヒヒ
  numbers: [HB01-013]
  kind: holobito
  colours: [red]
  cost: 3
  power: 3000
  tribes: [コンガ・ファミリー]
  boost: 2000
  trigger: entry
  abilities:
    - {gives: {power: 2000}, if: {down: false}}

- id: hb01-014
  name: ヒナタを導く七尾
  numbers: [HB01-014]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5000
  tribes: [マボロシ・コミューン]
  trigger: entry
  abilities:
    - {when: battle_end, effect: [{do: recover, cards: self}]}

- id: hb01-015
  name: ジンと奮雷するレオ
  numbers: [HB01-015, HD01-011, PR-028]
  kind: holobito
  colours: [red]
  cost: 4
  power: 4500
  tribes: [ライガ・ファミリー]
  trigger: over
  abilities:
    - {gives: {power: 3000}, if: {down: false}, ena_yomi: {red: 3}}

- id: hb01-016
  name: 大豆 アズキチ
  numbers: [HB01-016]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [オウチ・コミューン]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-017
  name: えんらムッシュ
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
  numbers: [HB01-018]
  kind: holobito
  colours: [red]
  cost: 7
  power: 9000
  tribes: [コンガ・ファミリー]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-019
  name: 以心電心
  numbers: [HB01-019, HD01-013, PR-037]
  kind: waza
  colours: [red]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - {when: use, resonance: ライガ, effect: [{do: draw}]}
    - {gives: {power: 1000}, resonance: ライガ}

- id: hb01-020
  name: 和気愛々
  numbers: [HB01-020]
  kind: waza
  colours: [red]
  cost: 1
  power: 3000
  trigger: draw
  requires: {under: {min: 1}}

- id: hb01-021
  name: ヨスズメ
  numbers: [HB01-021]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5500
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: entry
  requires: {in: lines, adjacent: true, power: {min: 4000}}

- id: hb01-022
  name: カオナシライダー
  numbers: [HB01-022, PR-035]
  kind: holobito
  colours: [red]
  cost: 4
  power: 7000
  tribes: [フウガ・ファミリー]
  boost: unrecorded
  trigger: over
  overbeats_from_hand: false
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-023
  name: 滅獣 レオ
  numbers: [HB01-023]
  kind: holobito
  colours: [red]
  cost: 5
  power: 4000
  tribes: [ライガ・ファミリー]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {indestructible: true}}
    - {gives: {power: 3000, double_damage: true}, if: {down: false}}

- id: hb01-024
  name: 夫婦円舞のえんら・えんら
  numbers: [HB01-024]
  kind: holobito
  colours: [red]
  cost: 5
  power: 5000
  tribes: [オウチ・コミューン]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - {when: enter, effect: [{do: trade, cards: lines, choose: {max: 1}}]}

- id: hb01-025
  name: 滅獣 七尾
  numbers: [HB01-025]
  kind: holobito
  colours: [red]
  cost: 6
  power: 7000
  tribes: [マボロシ・コミューン]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - {when: battle_end, effect: [{do: recover, cards: self}]}

- id: hb01-026
  name: 鬼合 ユウ鬼
  numbers: [HB01-026]
  kind: holobito
  colours: [red]
  cost: 6
  power: 12000
  tribes: [ユウキ・コミューン]
  boost: unrecorded
  trigger: over
  abilities:
    - {when: enter, effect: [{do: move, cards: ena, choose: 1, to: graveyard}]}

- id: hb01-027
  name: 雷獣おかん
  numbers: [HB01-027, HD01-016]
  kind: holobito
  colours: [red]
  cost: 8
  power: 12000
  tribes: [ライガ・ファミリー]
  boost: 2000
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-028
  name: 合術 雷桜迅雷
  numbers: [HB01-028]
  kind: waza
  colours: [red]
  cost: 2
  power: 4000
  trigger: draw
  requires: {in: lines, count: {min: 4}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-029
  name: 心斬一転
  numbers: [HB01-029]
  kind: waza
  colours: [red]
  cost: 2
  power: 0
  trigger: draw
  abilities:
    - {when: use, effect: [{do: damage_player, can_finish: false}]}

- id: hb01-030
  name: 同胞よ集え！ レオ＆ジン
  numbers: [HB01-030]
  kind: holobito
  colours: [red]
  cost: 3
  power: 5500
  tribes: [ライガ・ファミリー]
  trigger: entry
  abilities:
    - {gives: {no_base: true}}
    - when: enter
      effect:
        - {do: summon, cards: {in: hand, colour: red, cost: {max: 2}}, choose: {max: 1}}

- id: hb01-031
  name: 妖狐 七尾
  numbers: [HB01-031]
  kind: holobito
  colours: [red]
  cost: 4
  power: 5000
  tribes: [マボロシ・コミューン]
  boost: 2000
  trigger: over
  abilities:
    - when: battle_end
      effect:
        - {do: refresh, cards: {in: ena, colour: red}, choose: 1}
        - {do: recover, cards: self}

- id: hb01-032
  name: ようこそ！ カマブキ商會
  numbers: [HB01-032]
  kind: holobito
  colours: [red]
  cost: 5
  power: 6000
  tribes: [フウガ・ファミリー]
  trigger: over
  abilities:
    - {gives: {double_damage: true}, if: {line: {min: 2}}}
    - {when: battle_end, if: {line: {min: 3}}, effect: [{do: recover, cards: facing}, {do: draw}]}

- id: hb01-033
  name: 雷迅合身 レオジン
  numbers: [HB01-033]
  kind: holobito
  colours: [red]
  cost: 6
  power: 7000
  tribes: [ライガ・ファミリー]
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 5000}, if: {in: lines, colour: red, count: {min: 4}}}

- id: hb01-034
  name: しなずいさま
  numbers: [HB01-034, HD02-001]
  kind: holobito
  colours: [green]
  cost: 2
  power: 2000
  tribes: [スザク・ブラッド]
  trigger: entry
  abilities:
    - {gives: {cost: 1}}

- id: hb01-035
  name: 不死の不死火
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
  numbers: [HB01-036, HD02-003]
  kind: holobito
  colours: [green]
  cost: 2
  power: 4000
  tribes: [ユルフワ・クラブ]
  trigger: entry

- id: hb01-037
  name: 風船じゃんぷぅ
  numbers: [HB01-037]
  kind: holobito
  colours: [green]
  cost: 2
  power: 3000
  tribes: [ユルフワ・クラブ]
  trigger: entry
  abilities:
    - when: enter
      effect:
        - {do: move, cards: {in: deck, top: 1}, to: looking}
        - {do: move, cards: looking, choose: {max: 1}, to: deck_bottom}
        - {do: move, cards: looking, to: deck_top}

- id: hb01-038
  name: イツキと怪樹ふるそま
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
  numbers: [HB01-039]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {barrier: 1}}

- id: hb01-040
  name: 独火魔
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
  numbers: [HB01-041]
  kind: holobito
  colours: [green]
  cost: 6
  power: 7000
  tribes: [バクソウ・クラブ]
  trigger: over
  abilities:
    - {gives: {power: 3000}, ena_yomi: {green: 3}}

- id: hb01-042
  name: 私怨にて斬る！
  numbers: [HB01-042]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - {gives: {power: 2000}, if: {taller_than_facing: true}}

- id: hb01-043
  name: １か！ ２か！ どっちなんだい！
  numbers: [HB01-043]
  kind: waza
  colours: [green]
  cost: 1
  power: 3000
  trigger: draw
  requires: {line: {max: 2}}

- id: hb01-044
  name: おんぼろ車
  numbers: [HB01-044]
  kind: holobito
  colours: [green]
  cost: 3
  power: 7000
  tribes: [バクソウ・クラブ]
  trigger: entry
  abilities:
    - {when: battle_end, effect: [{do: damage, cards: self}]}

- id: hb01-045
  name: タヴェルナと二口女
  numbers: [HB01-045]
  kind: holobito
  colours: [green]
  cost: 3
  power: 4000
  tribes: [ビックリ・クラブ]
  boost: unrecorded
  trigger: entry
  abilities:
    - when: enter
      effect:
        - {do: tuck, cards: {in: hand, cost: {max: 5}}, choose: {max: 1}}
        - {do: draw, if_done: true}

- id: hb01-046
  name: 怪鳥 ヒザマ
  numbers: [HB01-046]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {power: 2000}, if: {boosted: true}}

- id: hb01-047
  name: ショウと夜に翔ける不死火
  numbers: [HB01-047, HD02-011, PR-029]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  trigger: over
  abilities:
    - when: enter
      ena_yomi: {green: 3}
      effect:
        - {do: show, cards: {in: hand, kind: holobito, cost: {min: 7}}, choose: {max: 1}}
        - {do: draw, if_done: true}

- id: hb01-048
  name: ポツンといっけん爺
  numbers: [HB01-048]
  kind: holobito
  colours: [green]
  cost: 5
  power: 8000
  tribes: [タイジュ・ブラッド]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {no_added_power: true}}

- id: hb01-049
  name: ふわふわイロハとぷかぷかジャンボ
  numbers: [HB01-049]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  abilities:
    - {gives: {power: 3000, double_damage: true}, if: {in: under, line: {max: 2}, count: {min: 3}}}

- id: hb01-050
  name: 喰合 タヴェール
  numbers: [HB01-050]
  kind: holobito
  colours: [green]
  cost: 6
  power: 7500
  tribes: [ビックリ・クラブ]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-051
  name: バクヘリコン
  numbers: [HB01-051]
  kind: holobito
  colours: [green]
  cost: 8
  power: 10000
  tribes: [ユルフワ・クラブ]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, effect: [{do: draw}]}

- id: hb01-052
  name: 勝ちにいくぞ…！
  numbers: [HB01-052, HD02-013]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - when: use
      resonance: スザク
      effect:
        - {do: move, cards: {in: hand, whose: opponent}, by: opponent, choose: 1, to: graveyard}
    - {when: win, resonance: スザク, effect: [{do: draw}]}

- id: hb01-053
  name: びゅーんといくジャン！
  numbers: [HB01-053]
  kind: waza
  colours: [green]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - {gives: {power: 2000}, if: {leads: true}}

- id: hb01-054
  name: 稀有ケゲン
  numbers: [HB01-054]
  kind: holobito
  colours: [green]
  cost: 3
  power: 3000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: entry
  abilities:
    - {gives: {barrier: 2}}

- id: hb01-055
  name: ビュンドローン
  numbers: [HB01-055]
  kind: holobito
  colours: [green]
  cost: 4
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  abilities:
    - {gives: {cost: -1}}
    - {when: overbeaten, if: {in: subject, same_name: false}, effect: [{do: draw}]}

- id: hb01-056
  name: 怪鳥 シビロ
  numbers: [HB01-056]
  kind: holobito
  colours: [green]
  cost: 4
  power: 5000
  tribes: [スザク・ブラッド]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {no_waza: true}}
    - {gives: {power: 4000}, if: {in: lines, whose: opponent, waza: {min: 1}}}

- id: hb01-057
  name: 滅獣 不死火
  numbers: [HB01-057, HD02-014]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  trigger: over
  abilities:
    - {gives: {cost: 1}}

- id: hb01-058
  name: おぼろ車
  numbers: [HB01-058, PR-036]
  kind: holobito
  colours: [green]
  cost: 5
  power: 6000
  tribes: [バクソウ・クラブ]
  trigger: over
  abilities:
    - {when: enter, effect: [{do: trade, cards: {in: lines, whose: opponent}, choose: {max: 1}}]}

- id: hb01-059
  name: イロハと巡航ジャンボ
  numbers: [HB01-059]
  kind: holobito
  colours: [green]
  cost: 6
  power: 6000
  tribes: [ユルフワ・クラブ]
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - {gives: {power: 5000}, if: {in: under, line: {max: 2}, count: {min: 5}}}

- id: hb01-060
  name: 森合 フルツキ
  numbers: [HB01-060]
  kind: holobito
  colours: [green]
  cost: 7
  power: 9000
  tribes: [タイジュ・ブラッド]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {no_added_power: true}, to: {in: user, whose: both}}

- id: hb01-061
  name: 樹霊千年 巨ダマ
  numbers: [HB01-061]
  kind: holobito
  colours: [green]
  cost: 10
  power: 18000
  tribes: [タイジュ・ブラッド]
  trigger: last_over

- id: hb01-062
  name: 合術 不死の永炎！
  numbers: [HB01-062]
  kind: waza
  colours: [green]
  cost: 2
  power: 4000
  trigger: draw
  requires: {under: {min: 2}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-063
  name: 一撃先戦！ 不死火＆ショウ
  numbers: [HB01-063]
  kind: holobito
  colours: [green]
  cost: 5
  power: 7000
  tribes: [スザク・ブラッド]
  boost: 2000
  trigger: over
  abilities:
    - when: win
      ena_yomi: {green: 3}
      if: {line: {max: 2}}
      effect:
        - {do: move, cards: {in: hand, whose: opponent}, by: opponent, choose: 1, to: graveyard}

- id: hb01-064
  name: 滅獣 ジャンボ
  numbers: [HB01-064]
  kind: holobito
  colours: [green]
  cost: 8
  power: 12000
  tribes: [ユルフワ・クラブ]
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, ena_yomi: {green: 3}, effect: [{do: draw, count: 3}]}

- id: hb01-065
  name: 霊炎合身 不死火翔
  numbers: [HB01-065]
  kind: holobito
  colours: [green]
  cost: 9
  power: 14000
  tribes: [スザク・ブラッド]
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - {when: win, if: {doubles_facing: true}, effect: [{do: destroy, cards: facing}]}

- id: hb01-066
  name: 首領デカケゲン
  numbers: [HB01-066]
  kind: holobito
  colours: [green]
  cost: 9
  power: 10000
  tribes: [ラシャ・ブラッド]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {barrier: 2}}
    - when: loss
      ruling: effect.barrier_damage
      effect:
        - {do: damage_player, amount: 2, can_finish: false}

- id: hb01-067
  name: くろぼ〜ちゃん
  numbers: [HB01-067]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ジャスティス・オーダー]
  trigger: entry
  abilities:
    - {gives: {power: 3000}, if: {waza: {min: 1}}}

- id: hb01-068
  name: 天狗 九郎坊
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
  numbers: [HB01-069]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 4000
  tribes: [ギルド・オーダー]
  trigger: entry

- id: hb01-070
  name: 脅し屋多田と三本ダタラ
  numbers: [HB01-070]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ウラロジ・ギャング]
  trigger: entry
  abilities:
    - {when: downed, effect: [{do: refresh, cards: ena, choose: 1}]}

- id: hb01-071
  name: ガシャのすけ
  numbers: [HB01-071]
  kind: holobito
  colours: [blue]
  cost: 2
  power: 2000
  tribes: [ドクロ・ギャング]
  trigger: entry
  abilities:
    - {gives: {power: 4000}, if: {in: ena, count: {min: 8}}}

- id: hb01-072
  name: 孤独ノ風
  numbers: [HB01-072]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 5000
  tribes: [ナガレモノ]
  trigger: entry

- id: hb01-073
  name: 義勇のベニテン
  numbers: [HB01-073]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 5000
  tribes: [ジャスティス・オーダー]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-074
  name: 骸のガシャ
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
  numbers: [HB01-075]
  kind: waza
  colours: [blue]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - {when: battle_end, ena_yomi: {blue: 3}, effect: [{do: refresh, cards: ena, choose: 1}]}

- id: hb01-076
  name: 無知の視
  numbers: [HB01-076]
  kind: waza
  colours: [blue]
  cost: 1
  power: 3000
  trigger: draw
  requires: {under: {max: 1}}

- id: hb01-077
  name: 山姥ヤマヒメ
  numbers: [HB01-077]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 4500
  tribes: [チャラ・オーダー]
  trigger: entry
  abilities:
    - when: battle_end
      effect:
        - {do: use, cards: {in: waza, cost: 1}, choose: {max: 1}, next_line: true}

- id: hb01-078
  name: ナグレと用心棒ヘッドブル
  numbers: [HB01-078]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 3000
  tribes: [ウラロジ・ギャング]
  trigger: entry
  abilities:
    - when: enter
      effect:
        - {do: move, cards: {in: hand, kind: waza, cost: {min: 2}}, choose: {max: 1}, to: graveyard}
        - {do: refresh, cards: ena, choose: 1, if_done: true}

- id: hb01-079
  name: 義彦と正義の九郎坊
  numbers: [HB01-079, PR-030]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 4000
  tribes: [ジャスティス・オーダー]
  trigger: over
  abilities:
    - {gives: {power: 3000, double_damage: true}, if: {waza: {min: 1}}, ena_yomi: {blue: 3}}

- id: hb01-080
  name: カワエロ
  numbers: [HB01-080]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 4000
  tribes: [ウラロジ・ギャング]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {power: 3000}, if: {down: true}}

- id: hb01-081
  name: カッパダイバー
  numbers: [HB01-081]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7500
  tribes: [ウラロジ・ギャング]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-082
  name: 闘牛合 ヘッドナグル
  numbers: [HB01-082]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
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
  numbers: [HB01-083]
  kind: holobito
  colours: [blue]
  cost: 7
  power: 9000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}

- id: hb01-084
  name: 義を持って天を統べる
  numbers: [HB01-084]
  kind: waza
  colours: [blue]
  cost: 1
  power: 2000
  trigger: draw
  abilities:
    - {gives: {power: 3000}, resonance: ジャスティス}

- id: hb01-085
  name: 魂のまにまに
  numbers: [HB01-085]
  kind: waza
  colours: [blue]
  cost: 2
  power: 4000
  trigger: draw
  abilities:
    - {when: use, effect: [{do: move, cards: {in: deck, whose: both, top: 1}, to: used_ena}]}

- id: hb01-086
  name: あさき夢見じ 世はyo！ yo！
  numbers: [HB01-086]
  kind: waza
  colours: [blue]
  cost: 3
  power: 7000
  trigger: draw

- id: hb01-087
  name: 豆腐ナイスガイ
  numbers: [HB01-087]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 4000
  tribes: [ギルド・オーダー]
  boost: unrecorded
  trigger: entry
  abilities:
    - when: enter
      ena_yomi: {blue: 3}
      effect:
        - {do: move, cards: {in: deck, top: 5}, to: looking}
        - {do: move, cards: {in: looking, kind: waza}, choose: {max: 1}, shown: true, to: hand}
        - {do: move, cards: looking, in_order: true, to: deck_bottom}

- id: hb01-088
  name: 来たる！ 恐怖の蜘蛛
  numbers: [HB01-088]
  kind: holobito
  colours: [blue]
  cost: 3
  power: 3000
  tribes: [スパイダー・ギャング]
  trigger: entry
  abilities:
    - {gives: {ena_when_destroyed: true}}

- id: hb01-089
  name: 斬ムクロ
  numbers: [HB01-089]
  kind: holobito
  colours: [blue]
  cost: 4
  power: 2000
  tribes: [ドクロ・ギャング]
  trigger: over
  abilities:
    - {gives: {power: 6000}, if: {in: hand, count: {min: 6}}}

- id: hb01-090
  name: 船長イクチ
  numbers: [HB01-090]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ウラロジ・ギャング]
  trigger: over
  abilities:
    - {when: enter, effect: [{do: move, cards: {in: deck, whose: both, top: 1}, to: used_ena}]}

- id: hb01-091
  name: 滅獣 九郎坊
  numbers: [HB01-091]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 7000
  tribes: [ジャスティス・オーダー]
  boost: unrecorded
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - {when: enter, effect: [{do: trade, cards: {in: lines, adjacent: true}, choose: {max: 1}}]}

- id: hb01-092
  name: 脅合 三本タダタラ
  numbers: [HB01-092]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 8000
  tribes: [ウラロジ・ギャング]
  trigger: over
  abilities:
    - {when: downed, effect: [{do: move, cards: self, to: hand}]}

- id: hb01-093
  name: 八参る 鬼灯＆ガシャ
  numbers: [HB01-093]
  kind: holobito
  colours: [blue]
  cost: 8
  power: 10000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {gives: {double_damage: true}}
    - when: battle_start
      effect:
        - {do: use, cards: {in: ena, colour: blue, cost: {max: 3}}, choose: {max: 1}}

- id: hb01-094
  name: 合術 うつし身の撃
  numbers: [HB01-094]
  kind: waza
  colours: [blue]
  cost: 2
  power: 4000
  trigger: draw
  requires: {waza: {min: 1}}
  abilities:
    - {gives: {damage: 1}, to: user}

- id: hb01-095
  name: 行くも・ザ・ループ
  numbers: [HB01-095]
  kind: waza
  colours: [blue]
  cost: 2
  power: 3000
  trigger: draw
  abilities:
    - {when: battle_end, effect: [{do: move, cards: self, to: hand}]}

- id: hb01-096
  name: 秩序の守り手 九郎坊＆義彦
  numbers: [HB01-096]
  kind: holobito
  colours: [blue]
  cost: 5
  power: 7000
  tribes: [ジャスティス・オーダー]
  trigger: over
  abilities:
    - when: summon_end
      effect:
        - {do: move, cards: {in: graveyard, kind: waza, cost: 1}, choose: {max: 1}, to: hand}

- id: hb01-097
  name: 正義合身 義郎坊
  numbers: [HB01-097]
  kind: holobito
  colours: [blue]
  cost: 6
  power: 6000
  tribes: [ジャスティス・オーダー]
  trigger: over
  abilities:
    - {gives: {double_damage: true}}
    - when: waza_used
      if: {waza: 2}
      effect:
        - {do: move, cards: {in: facing, cost: {max: 8}}, to: hand}

- id: hb01-098
  name: 大河童 ガタラ
  numbers: [HB01-098]
  kind: holobito
  colours: [blue]
  cost: 7
  power: 6000
  tribes: [ウラロジ・ギャング]
  trigger: last_over
  abilities:
    - {gives: {power: 4000}, if: {in: hearts, down: true}}
    - when: win
      effect:
        - {do: recover, cards: {in: hearts, down: true}}
        - {do: move, cards: {in: deck, top: 1}, to: down_heart, if_done: false}

- id: hb01-099
  name: 滅獣 ガシャドクロ
  numbers: [HB01-099]
  kind: holobito
  colours: [blue]
  cost: 8
  power: 8000
  tribes: [ドクロ・ギャング]
  boost: unrecorded
  trigger: last_over
  abilities:
    - {when: battle_end, effect: [{do: refresh, cards: ena}, {do: spend, cards: ena, choose: 4}]}
