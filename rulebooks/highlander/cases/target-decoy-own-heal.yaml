title: A decoy on one's own fruit takes three from the opponent
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [実, 囮]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 実}
  - b: pass
  - a: {play: 囮, target: 実}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 7}}
  cites: [effect.negate, effect.reduce]
