title: A unique card cannot stand apart from your unit of its name
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
position:
  nw: [{card: Quill I, owner: a}]
  a: {hand: [Quill III]}
moves:
  - a: {set: Quill III, square: se}
expect:
  accepted: 0
  refusal: {rule: extend.main}
