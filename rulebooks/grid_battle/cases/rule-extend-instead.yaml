title: Lethal damage takes an Extend and clears all damage
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Quill I, owner: b, damage: 1}, {card: Quill III, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {centre: [{card: Quill I, damage: 0}], b: {discards: [Quill III]}}
  cites: [extend.instead]
