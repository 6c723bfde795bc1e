title: A red cost needs a red resource
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Newt, type: character, colour: red, toughness: 2, cost: {red: 1, any: 1}}
position:
  a: {hand: [Newt, Pebble, Acorn]}
moves:
  - a: {set: Newt, square: nw, pay: [Pebble, Acorn]}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
