title: A heal played in answer lands before a lethal shot
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃]}
  b: {life: 5, hand: [実]}
moves:
  - a: {play: 銃}
  - b: {play: 実}
  - a: pass
  - b: pass
expect:
  position: {b: {life: 1}, deck: [実, 銃]}
  winner: null
  cites: [chain.last_first]
