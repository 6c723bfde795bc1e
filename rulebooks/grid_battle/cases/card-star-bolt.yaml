title: Star Bolt deals 4, and another pays its white
rulebook: grid_battle
position:
  se: [{card: hungry-ogre, owner: b}]
  a: {hand: [star-bolt, star-bolt, apprentice]}
moves:
  - a: {set: star-bolt, target: se}
  - b: pass
  - a: pass
expect:
  position:
    se: []
    a: {hand: []}
