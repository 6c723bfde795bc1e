title: An Extend also saves a unit from being discarded
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill III, type: character, colour: white, toughness: 2, unique: Quill, epithet: III, power: 9, abilities: [{play: {}, effect: [{do: draw}]}], extend: {abilities: [{play: {}, effect: [{do: raise_max_hand}]}]}}
  - {name: Sack, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: move, to: discards, cards: target}]}
position:
  nw: [{card: Quill I, owner: b, damage: 1}, {card: Quill III, owner: b}]
  a: {hand: [Sack]}
moves:
  - a: {set: Sack, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Quill I, damage: 0}], b: {discards: [Quill III]}}
  cites: [extend.instead]
