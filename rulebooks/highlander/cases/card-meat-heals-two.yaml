title: The meat restores two life to its player, even out of turn
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: []}
  b: {life: 5, hand: [肉]}
moves:
  - a: pass
  - b: {play: 肉}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 7}}
  cites: [effect.gain]
