title: Dung moves two life from the opponent to its player
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [糞]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 糞}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 12}, b: {life: 8}}
  cites: [effect.gain, effect.reduce]
