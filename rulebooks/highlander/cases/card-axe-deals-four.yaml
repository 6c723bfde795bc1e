title: The axe costs the opponent four life
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [斧]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 斧}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 6}}
  cites: [effect.damage]
