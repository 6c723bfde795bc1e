title: Hungry Ogre eats red, and grows twice in a turn
rulebook: grid_battle
position:
  phase: start
  nw: [{card: hungry-ogre, owner: a}]
  a: {max_hand: 3, hand: [wisp, wisp, imp]}
moves:
  - a: pay
  - a: {play: hungry-ogre, ability: 2}
  - b: pass
  - a: pass
  - a: {play: hungry-ogre, ability: 2}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: hungry-ogre, power: 6}]
    a: {hand: []}
