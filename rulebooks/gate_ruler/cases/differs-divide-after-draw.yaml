title: Damage is divided after the draw, where in 2022 the play had to say how
rulebook: gate_ruler
position:
  a: {hand: [scatter_shot]}
  b: {left: [militia], right: [ogre]}
moves:
  - a: {play: scatter_shot}
  - a: pass
  - b: pass
  - a: {use: [militia, militia, ogre]}
expect:
  position: {a: {hand: 1}, b: {left: [], right: [{card: ogre, damage: 1}]}}
  cites: [target.late]
expect_under:
  "2022":
    accepted: 0
    refusal: {rule: target.divide}
