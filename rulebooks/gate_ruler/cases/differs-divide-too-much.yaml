title: Four points can't be shared out of three, whenever the division is made
rulebook: gate_ruler
position:
  a: {hand: [scatter_shot]}
  b: {left: [militia], right: [ogre]}
moves:
  - a: {play: scatter_shot}
  - a: pass
  - b: pass
  - a: {use: [militia, militia, ogre, ogre]}
expect:
  accepted: 3
  refusal: {rule: target.divide}
expect_under:
  "2022":
    accepted: 0
    refusal: {rule: target.divide}
