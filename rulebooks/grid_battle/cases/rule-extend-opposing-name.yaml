title: An opposing unit of the same name does not force a stack
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
position:
  nw: [{card: Quill I, owner: b}]
  a: {hand: [Quill III]}
moves:
  - a: {set: Quill III, square: se}
  - b: pass
  - a: pass
expect:
  position: {nw: [Quill I], se: [Quill III]}
