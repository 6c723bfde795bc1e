title: Under the first revision, a surplus was lost
rulebook: grid_battle
revision: 1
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
  accepted: 3
  refusal: {rule: cost.pay}
  cites: [cost.surplus]
