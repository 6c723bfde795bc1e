title: The fruit restores one life
rulebook: highlander
position:
  turn: a
  a: {life: 5, hand: [実]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 実}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 6}, b: {life: 10}}
  cites: [effect.gain]
