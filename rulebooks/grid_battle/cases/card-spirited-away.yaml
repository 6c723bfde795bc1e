title: Vanishing Mist removes an exhausted unit with its Extend
rulebook: grid_battle
position:
  se: [{card: kohagi-master, owner: b, exhausted: true}, {card: kohagi-novice, owner: b}]
  a: {hand: [spirited-away, wisp, imp]}
moves:
  - a: {set: spirited-away, target: se}
  - b: pass
  - a: pass
expect:
  position:
    se: []
    b: {removed: [kohagi-master, kohagi-novice]}
