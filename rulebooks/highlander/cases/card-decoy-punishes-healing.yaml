title: The decoy cancels a heal and takes three from the healer
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [幸]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 幸}
  - b: {play: 囮, target: 幸}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}, deck: [囮, 幸]}
  cites: [effect.negate, effect.reduce]
