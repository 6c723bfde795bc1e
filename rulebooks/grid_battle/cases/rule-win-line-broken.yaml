title: A line broken during the opposing turn does not win
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Doom, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: destroy, cards: target}]}
position:
  turn: b
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  ne: [{card: Nought, owner: a}]
  a: {max_hand: 0}
  b: {hand: [Doom]}
moves:
  - b: {set: Doom, target: north}
  - a: pass
  - b: pass
  - b: pass
expect:
  winner: null
  waiting: [a]
  cites: [effect.destroy]
