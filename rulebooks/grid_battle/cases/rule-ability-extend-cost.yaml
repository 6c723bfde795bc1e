title: An ability costs an Extend
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill IV, type: character, colour: white, toughness: 2, unique: Quill, epithet: IV, abilities: [{play: {extend: true}, effect: [{do: draw}]}], extend: {}}
position:
  nw: [{card: Quill IV, owner: a}, {card: Quill I, owner: a}]
  a: {deck: [Pebble, Pebble]}
moves:
  - a: {play: nw, extend: Quill I}
  - b: pass
  - a: pass
expect:
  position: {nw: [Quill IV], a: {hand: 1, discards: [{card: Quill I, paid: true}]}}
  cites: [ability.cost]
