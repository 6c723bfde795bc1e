title: Magic may cancel its player's own theft
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [盗, 魔]}
  b: {life: 10, hand: []}
  deck: [剣]
moves:
  - a: {play: 盗}
  - b: pass
  - a: {play: 魔, target: 盗}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10, hand: []}, deck: [剣, 魔, 盗]}
  cites: [effect.negate]
