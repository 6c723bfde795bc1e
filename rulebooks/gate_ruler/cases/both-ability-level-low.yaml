title: A level 1 unit's ability is level 1, and can be dispelled
rulebook: gate_ruler
position:
  a: {left: [striker_bob], hand: [ogre]}
  b: {hand: [dispel]}
moves:
  - a: {activate: striker_bob}
  - a: pass
  - b: {play: dispel, target: gate}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, a: {hand: [ogre], left: [{card: striker_bob, atk: 3}]}}
  cites: [ability.level]
