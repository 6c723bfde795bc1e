title: The decoy cannot name an attack
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 剣}
  - b: {play: 囮, target: 剣}
expect:
  accepted: 1
  refusal: {rule: target.healing}
