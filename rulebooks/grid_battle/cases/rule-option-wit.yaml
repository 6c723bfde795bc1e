title: An Option refuses a unit with too little wit
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Almanac, type: option, colour: white, requires: {wit: 2}, abilities: [{gives: {toughness: 1}}]}
position:
  nw: [{card: Ram, owner: a}]
  a: {hand: [Almanac]}
moves:
  - a: {set: Almanac, target: nw}
expect:
  accepted: 0
  refusal: {rule: option.requirement}
