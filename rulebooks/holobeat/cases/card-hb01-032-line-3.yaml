title: ようこそ！ カマブキ商會 deals 2 in line 3 and then recovers the facing holobito and draws one
rulebook: holobeat
position:
  step: battle
  line: 3
  a: {line3: [ようこそ！ カマブキ商會], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line3: [雷獣 レオ], line4: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {keep: 独火魔}
expect:
  position:
    a: {hand: [とうふ小僧]}
    b: {line3: [{card: 雷獣 レオ, down: false}], hearts: [{card: 独火魔, down: false}], hand: [独火魔]}
