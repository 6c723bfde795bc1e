# 15-12b-2: HP 0 destroys. Keyword guide: ソウルガード ends timed effects, so one soul is enough.
title: ソウルガード ends the effect that took the unit's HP to 0
rulebook: gate_ruler
position:
  a: {hand: [wither]}
  b:
    left: [{card: wraith, handle: c1}]
    soul: [{card: militia, host: c1}, {card: ogre, host: c1}]
moves:
  - a: {play: wither, target: wraith}
  - a: pass
  - b: pass
  - b: {choose: militia}
expect:
  refusal: null
  waiting: [a]
  position: {b: {left: [{card: wraith, hp: 2}], soul: [ogre]}}
