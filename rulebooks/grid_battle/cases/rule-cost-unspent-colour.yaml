title: A card of several colours is discarded for the colours that its owner names
rulebook: grid_battle
cards:
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Prism, type: character, colour: white, toughness: 2, resource: 2, resource_colours: [red, blue]}
  - {name: Coal, type: character, colour: black, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, wit: 5, speed: 5, cost: {any: 2}}
  - {name: Newt, type: character, colour: blue, toughness: 2, cost: {blue: 1}}
position:
  a: {hand: [Newt, Prism]}
moves:
  - a: {discard: Prism, colours: [red, red]}
  - a: {set: Newt, square: nw}
expect:
  accepted: 1
  refusal: {rule: cost.colour}
  position: {a: {red: 2}}
