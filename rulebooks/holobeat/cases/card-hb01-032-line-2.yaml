title: ようこそ！ カマブキ商會 deals 2 in line 2 but neither recovers nor draws
rulebook: holobeat
position:
  step: battle
  line: 2
  a: {line2: [ようこそ！ カマブキ商會], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line2: [雷獣 レオ], line3: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {keep: 独火魔}
expect:
  position:
    a: {hand: 0}
    b: {line2: [{card: 雷獣 レオ, down: true}], hearts: [{card: 独火魔, down: false}], hand: [独火魔]}
