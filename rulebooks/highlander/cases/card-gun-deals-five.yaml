title: The gun leaves a player on six just alive
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃]}
  b: {life: 6, hand: []}
moves:
  - a: {play: 銃}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 1}}
  waiting: [a]
  winner: null
  cites: [effect.damage]
