title: The bow costs the opponent three life
rulebook: highlander
position:
  turn: b
  a: {life: 10, hand: []}
  b: {life: 10, hand: [弓]}
moves:
  - b: {play: 弓}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}}
  waiting: [b]
  cites: [effect.damage]
