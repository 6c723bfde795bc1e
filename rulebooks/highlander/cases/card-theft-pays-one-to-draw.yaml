title: Theft trades one life for one card
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [盗]}
  b: {life: 10, hand: []}
  deck: [剣, 槍]
moves:
  - a: {play: 盗}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 9, hand: [剣]}, b: {life: 10, hand: []}, deck: [槍, 盗]}
  cites: [effect.reduce, effect.draw]
