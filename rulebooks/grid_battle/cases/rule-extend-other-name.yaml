title: A unique card cannot go under a unit of another name
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
position:
  nw: [{card: Pebble, owner: a}]
  a: {hand: [Quill I]}
moves:
  - a: {extend: Quill I, target: nw}
expect:
  accepted: 0
  refusal: {rule: extend.under}
