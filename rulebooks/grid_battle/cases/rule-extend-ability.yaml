title: A buried card gives its Extend ability
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
position:
  nw: [{card: Quill I, owner: a}, {card: Quill III, owner: a}]
moves:
  - a: {play: Quill III, ability: 2}
  - b: pass
  - a: pass
expect:
  position: {a: {max_hand: 6}}
