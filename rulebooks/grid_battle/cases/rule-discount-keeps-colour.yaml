title: A reduction leaves the colour while there is a colourless part
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Newt, type: character, colour: red, toughness: 2, cost: {red: 1, any: 1}}
  - {name: Haggler, type: character, colour: white, toughness: 2, abilities: [{gives: {discount: 1}, to: {in: hand}}]}
position:
  se: [{card: Haggler, owner: a}]
  a: {hand: [Newt, Pebble]}
moves:
  - a: {set: Newt, square: nw, pay: [Pebble]}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
