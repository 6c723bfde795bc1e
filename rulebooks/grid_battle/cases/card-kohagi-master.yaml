title: Kohagi, Master of the Pass spends an Extend to deal its 力
rulebook: grid_battle
position:
  nw: [{card: kohagi-master, owner: a}, {card: kohagi-novice, owner: a}]
  north: [{card: hungry-ogre, owner: b}]
moves:
  - a: {play: kohagi-master, ability: 1, target: north}
  - b: pass
  - a: pass
expect:
  position:
    nw: [kohagi-master]
    north: [{card: hungry-ogre, damage: 3}]
