title: A new main card pays its set cost and buries the old one
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill II, type: character, colour: white, toughness: 3, unique: Quill, epithet: II, power: 3, cost: {any: 2}, extend: {cost: {any: 1}, abilities: [{gives: {toughness: 2}}]}}
position:
  nw: [{card: Quill I, owner: a}]
  a: {hand: [Quill II, Pebble, Pebble]}
moves:
  - a: {set: Quill II, square: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Quill II, power: 4, toughness: 3}, Quill I], a: {hand: 0}}
  cites: [extend.main, extend.buried]
