title: Isolla, Spark Witch exhausts to deal 2 at any range
rulebook: grid_battle
position:
  nw: [{card: isolla-spark, owner: a}]
  se: [{card: hungry-ogre, owner: b}]
moves:
  - a: {play: isolla-spark, ability: 1, target: se}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: isolla-spark, exhausted: true}]
    se: [{card: hungry-ogre, damage: 2}]
