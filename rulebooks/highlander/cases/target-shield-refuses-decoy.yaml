title: The shield cannot name the decoy
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [実, 盾]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 実}
  - b: {play: 囮, target: 実}
  - a: {play: 盾, target: 囮}
expect:
  accepted: 2
  refusal: {rule: target.damage}
