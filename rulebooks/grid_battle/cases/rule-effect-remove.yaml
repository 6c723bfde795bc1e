title: An Extend does not save a unit from removal
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill II, type: character, colour: white, toughness: 3, unique: Quill, epithet: II, power: 3, cost: {any: 2}, extend: {cost: {any: 1}, abilities: [{gives: {toughness: 2}}]}}
  - {name: Banish, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: move, to: removed, cards: target}]}
position:
  nw: [{card: Quill I, owner: b}, {card: Quill II, owner: b}]
  a: {hand: [Banish]}
moves:
  - a: {set: Banish, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [], b: {removed: [Quill I, Quill II]}}
  cites: [effect.move]
