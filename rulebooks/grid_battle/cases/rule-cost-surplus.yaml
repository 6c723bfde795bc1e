title: A surplus pays the next cost
rulebook: grid_battle
cards:
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
position:
  a: {hand: [Mule, Ingot, Quill I]}
moves:
  - a: {set: Mule, square: nw, pay: [Ingot]}
  - b: pass
  - a: pass
  - a: {set: Quill I, square: se}
expect:
  position: {chain: [Quill I], a: {hand: [], discards: [Ingot], white: 0}}
  cites: [cost.surplus]
