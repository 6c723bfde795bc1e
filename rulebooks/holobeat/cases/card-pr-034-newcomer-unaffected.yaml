title: A holobito that overbeats the victim of 童子危うきに近寄らず keeps its own effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [雷獣 レオ], hearts: [{card: ヒメコと剛腕のヒヒ, down: true}, 独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
  - b: {overbeat: ヒメコと剛腕のヒヒ, onto: 雷獣 レオ}
expect:
  position:
    line: 2
    b: {line1: [{card: ヒメコと剛腕のヒヒ, power: 5000}, 雷獣 レオ]}
