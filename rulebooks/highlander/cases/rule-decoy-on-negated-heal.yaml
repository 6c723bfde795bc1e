title: The decoy takes no life once the lid has stopped the heal
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [幸, 蓋]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 幸}
  - b: {play: 囮, target: 幸}
  - a: {play: 蓋, target: 幸}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [蓋, 囮, 幸]}
  cites: [resolve.spoiled_target]
