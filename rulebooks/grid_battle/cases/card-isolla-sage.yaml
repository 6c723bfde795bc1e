title: Isolla, Reader of Stars gains 力 from an epithet, and draws as an Extend
rulebook: grid_battle
position:
  nw: [{card: isolla-sage, owner: a}, {card: isolla-spark, owner: a}, {card: isolla-sage, owner: a}]
  a: {hand: [imp], deck: [wisp]}
moves:
  - a: {play: isolla-sage, ability: 3}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: isolla-sage, power: 4, wit: 5}, isolla-spark, isolla-sage]
    a: {hand: [wisp]}
