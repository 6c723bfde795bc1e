title: The bag follows the buried card to the bottom
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [鞄, 盾]}
  b: {life: 10, hand: []}
  deck: [剣, 槍]
moves:
  - a: {play: 鞄}
  - b: pass
  - a: pass
  - a: {choose: [盾]}
expect:
  position: {a: {life: 10, hand: [剣]}, deck: [槍, 盾, 鞄], removed: []}
  cites: [effect.draw, effect.bury]
