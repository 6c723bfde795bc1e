title: A card is discarded for resources, and they pay for a later action
rulebook: grid_battle
cards:
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Prism, type: character, colour: white, toughness: 2, resource: 2, resource_colours: [red, blue]}
  - {name: Coal, type: character, colour: black, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, wit: 5, speed: 5, cost: {any: 2}}
  - {name: Newt, type: character, colour: blue, toughness: 2, cost: {blue: 1}}
position:
  a: {hand: [Mule, Ingot]}
moves:
  - a: {discard: Ingot}
  - a: {set: Mule, square: nw}
expect:
  position: {chain: [Mule], a: {discards: [{card: Ingot, paid: true}], white: 1}}
  cites: [cost.resource]
