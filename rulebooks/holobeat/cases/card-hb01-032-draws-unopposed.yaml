title: ようこそ！ カマブキ商會 draws in line 4 with no facing holobito to recover
rulebook: holobeat
position:
  step: battle
  line: 4
  a: {line4: [ようこそ！ カマブキ商會], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line5: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {keep: 独火魔}
expect:
  position:
    a: {hand: [とうふ小僧]}
    b: {hearts: [{card: 独火魔, down: false}], hand: [独火魔]}
