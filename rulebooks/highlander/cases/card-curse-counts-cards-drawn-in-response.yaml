title: Cards drawn in answer to the curse add to its count
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [呪, 剣]}
  b: {life: 10, hand: [宝, 盾]}
  deck: [実, 肉, 薬]
moves:
  - a: {play: 呪}
  - b: {play: 宝}
  - a: pass
  - b: pass
expect:
  position:
    a: {life: 10, hand: []}
    b: {life: 6, hand: []}
    deck: [薬, 宝, 呪]
    removed: [剣, 盾, 実, 肉]
  cites: [effect.remove, effect.reduce]
