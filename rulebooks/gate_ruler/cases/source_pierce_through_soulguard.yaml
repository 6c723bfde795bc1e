# 15-12d: a destruction that is replaced still counts as done.
title: 貫通 hits the ruler behind a defender that ソウルガード has kept
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [lancer]}
  b: {defence: [{card: wraith, handle: c1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {attack: lancer, target: wraith}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: {choose: ogre}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {defence: [wraith], soul: 0, damage: 2}}
