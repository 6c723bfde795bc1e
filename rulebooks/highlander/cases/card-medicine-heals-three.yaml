title: The medicine restores three life
rulebook: highlander
position:
  turn: a
  a: {life: 5, hand: [薬]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 薬}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 8}, b: {life: 10}}
  cites: [effect.gain]
