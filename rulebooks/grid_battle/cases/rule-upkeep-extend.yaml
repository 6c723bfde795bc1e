title: An Extend is discarded in place of a unit with an unpaid upkeep
rulebook: grid_battle
cards:
  - {name: Quill I, type: character, colour: white, toughness: 2, unique: Quill, epithet: I, power: 1, cost: {any: 1}, extend: {abilities: [{gives: {power: 1}}]}}
  - {name: Quill V, type: character, colour: white, toughness: 2, unique: Quill, epithet: V, abilities: [{upkeep: {any: 1}}], extend: {}}
position:
  phase: start
  a: {max_hand: 0}
  nw: [{card: Quill V, owner: a}, {card: Quill I, owner: a}]
moves:
  - a: pass
expect:
  position: {nw: [Quill V], a: {discards: [Quill I]}}
  cites: [extend.instead]
