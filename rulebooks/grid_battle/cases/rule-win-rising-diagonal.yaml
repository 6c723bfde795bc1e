title: The other diagonal wins
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
position:
  phase: start
  ne: [{card: Nought, owner: a}]
  centre: [{card: Nought, owner: a}]
  sw: [{card: Nought, owner: a}]
expect:
  winner: a
