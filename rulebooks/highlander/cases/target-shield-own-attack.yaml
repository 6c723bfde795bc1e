title: A player may shield against their own sword
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 盾]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 盾, target: 剣}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [盾, 剣]}
  cites: [effect.negate]
