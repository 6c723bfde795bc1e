title: カオナシライダー may overbeat from the check zone
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [{card: カオナシライダー, down: true}, 独火魔], line2: [つくものジャンボ]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: カオナシライダー, onto: 雷獣 レオ}
expect:
  position:
    b: {line1: [{card: カオナシライダー, down: false}, 雷獣 レオ]}
