title: An Option refuses a unit with too little power
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Anvil, type: option, colour: white, requires: {power: 2}, abilities: [{gives: {power: 1}}]}
position:
  nw: [{card: Yak, owner: a}]
  a: {hand: [Anvil]}
moves:
  - a: {set: Anvil, target: nw}
expect:
  accepted: 0
  refusal: {rule: option.requirement}
