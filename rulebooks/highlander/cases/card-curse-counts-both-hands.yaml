title: The curse counts both hands, but not cards removed earlier
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [呪, 剣, 槍]}
  b: {life: 10, hand: [盾, 実, 肉]}
  removed: [銃]
moves:
  - a: {play: 呪}
  - b: pass
  - a: pass
expect:
  position:
    a: {life: 10, hand: []}
    b: {life: 5, hand: []}
    deck: [呪]
    removed: [銃, 剣, 槍, 盾, 実, 肉]
  cites: [effect.remove, effect.reduce]
