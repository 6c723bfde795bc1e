title: ようこそ！ カマブキ商會 deals 1 in line 1 and does nothing more
rulebook: holobeat
position:
  step: battle
  a: {line1: [ようこそ！ カマブキ商會], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hand: 0}
    b: {line1: [{card: 雷獣 レオ, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
