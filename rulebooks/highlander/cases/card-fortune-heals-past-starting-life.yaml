title: Fortune adds four, even above the starting ten
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [幸]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 幸}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 14}, b: {life: 10}}
  cites: [effect.gain]
