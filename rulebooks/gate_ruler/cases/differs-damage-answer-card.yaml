title: A shield answers the bolt itself, which in 2022 was too early
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [ogre], hand: [small_shield]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: {play: small_shield, target: ogre}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, b: {left: [{card: ogre, damage: 1}]}}
  cites: [damage.reduce]
expect_under:
  "2022":
    accepted: 2
    refusal: {rule: damage.timing}
