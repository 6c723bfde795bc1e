title: An Option is discarded with its unit
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
  - {name: Doom, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: destroy, cards: target}]}
position:
  nw: [{card: Ram, owner: a}]
  a: {hand: [Doom], equipment: [{card: Monocle, square: nw}]}
moves:
  - a: {set: Doom, target: nw}
  - b: pass
  - a: pass
expect:
  position: {a: {equipment: 0, discards: [Ram, Monocle, Doom]}}
  cites: [option.host]
