title: Effect damage lands at once, where in 2022 it waited on the gate
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [ogre]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: ogre, damage: 3}]}}
  cites: [damage.deal]
expect_under:
  "2022":
    position: {gate: [{card: fire_bolt, amount: 3}], b: {left: [{card: ogre, damage: 0}]}}
    cites: [damage.process]
