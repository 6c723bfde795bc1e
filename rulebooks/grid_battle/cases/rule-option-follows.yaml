title: An Option moves with its unit
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
position:
  nw: [{card: Ram, owner: a}]
  a: {equipment: [{card: Monocle, square: nw}]}
moves:
  - a: {move: nw, square: north}
  - b: pass
  - a: pass
expect:
  position: {north: [{card: Ram, wit: 3}], a: {equipment: [{card: Monocle, square: north}]}}
  cites: [option.host]
