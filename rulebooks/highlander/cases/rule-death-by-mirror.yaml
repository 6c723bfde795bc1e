title: A lethal mirror ends the match with the gun still in the chain
rulebook: highlander
position:
  turn: a
  a: {life: 5, hand: [銃]}
  b: {life: 1, hand: [鏡]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 0}, b: {life: 1}, chain: [銃, 鏡]}
  waiting: []
  winner: b
  cites: [life.zero, effect.reduce]
