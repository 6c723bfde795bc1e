title: Resources are gone when the phase ends
rulebook: grid_battle
cards:
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Prism, type: character, colour: white, toughness: 2, resource: 2, resource_colours: [red, blue]}
  - {name: Coal, type: character, colour: black, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, wit: 5, speed: 5, cost: {any: 2}}
  - {name: Newt, type: character, colour: blue, toughness: 2, cost: {blue: 1}}
position:
  a: {hand: [Ingot]}
  b: {deck: [Coal], max_hand: 1}
moves:
  - a: {discard: Ingot}
  - a: pass
expect:
  position: {turn: b, a: {white: 0}}
  cites: [cost.unspent]
