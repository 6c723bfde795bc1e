title: "ケサランパサラン takes 1 off a double hit, and is downed itself"
rulebook: holobeat
position:
  step: battle
  a: {line1: [ケサランパサラン], line2: [つくものジャンボ], hearts: [独火魔]}
  b: {line1: [雷獣おかん]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: [{card: ケサランパサラン, down: true}], hearts: [{card: 独火魔, down: true}], check: 0}
