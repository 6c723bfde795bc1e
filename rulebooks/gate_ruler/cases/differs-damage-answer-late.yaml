title: Only in 2022 can a shield wait until the bolt has resolved
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [ogre], hand: [small_shield]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: small_shield, target: ogre}
  - b: pass
  - a: pass
expect:
  accepted: 4
  refusal: {rule: damage.timing}
  position: {b: {left: [{card: ogre, damage: 3}]}}
expect_under:
  "2022":
    position: {gate: 0, b: {left: [{card: ogre, damage: 1}]}}
    cites: [damage.process, damage.deal, damage.reduce]
