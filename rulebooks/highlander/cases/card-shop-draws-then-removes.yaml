title: The shop may remove the very card it drew
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [店, 盾]}
  b: {life: 10, hand: []}
  deck: [剣, 槍]
moves:
  - a: {play: 店}
  - b: pass
  - a: pass
  - a: {choose: [剣]}
expect:
  position: {a: {life: 10, hand: [盾]}, deck: [槍, 店], removed: [剣], chain: []}
  waiting: [a]
  cites: [effect.draw, effect.remove]
