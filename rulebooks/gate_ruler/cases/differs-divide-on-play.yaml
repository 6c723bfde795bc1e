title: Only in 2022 is damage that follows a draw divided on play
rulebook: gate_ruler
position:
  a: {hand: [scatter_shot]}
  b: {left: [militia], right: [ogre]}
moves:
  - a: {play: scatter_shot, target: [militia, militia, ogre]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  accepted: 0
  refusal: {rule: target.late}
expect_under:
  "2022":
    position: {a: {hand: 1}, b: {left: [], right: [{card: ogre, damage: 1}]}}
    cites: [destroy.condition]
