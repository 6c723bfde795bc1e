title: The win comes before a start-phase effect that would break the line
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Rooster, type: character, colour: white, toughness: 2, abilities: [{when: start_phase, effect: [{do: destroy, cards: self}]}]}
position:
  phase: start
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  ne: [{card: Rooster, owner: a}]
expect:
  winner: a
  position: {ne: [Rooster]}
