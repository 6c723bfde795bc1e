title: An Option cannot go on an enemy unit
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
position:
  nw: [{card: Ram, owner: b}]
  se: [{card: Ram, owner: a}]
  a: {hand: [Monocle]}
moves:
  - a: {set: Monocle, target: nw}
expect:
  accepted: 0
  refusal: {rule: option.equip}
