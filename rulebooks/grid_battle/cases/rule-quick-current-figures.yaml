title: An ability responds with the modified wit of its source
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Angler, type: character, colour: white, toughness: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
position:
  se: [{card: Angler, owner: b}]
  a: {hand: [Ram]}
  b: {equipment: [{card: Monocle, square: se}]}
moves:
  - a: {set: Ram, square: nw}
  - b: {play: se}
expect:
  position: {chain: [Ram, {card: Angler, wit: 2, speed: 0}]}
  cites: [quick.figures]
