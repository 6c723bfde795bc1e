title: A card gives a win condition
rulebook: grid_battle
cards:
  - {name: Weathervane, type: building, colour: white, toughness: 2, abilities: [{gives: {wins: true}}]}
position:
  phase: start
  centre: [{card: Weathervane, owner: a}]
expect:
  winner: a
  cites: [win.card]
