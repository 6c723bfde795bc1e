title: A card made for it extends a common unit
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Squire, type: character, colour: white, toughness: 2, extend: {on_common: true, abilities: [{gives: {power: 1}}]}}
position:
  nw: [{card: Ram, owner: a}]
  a: {hand: [Squire]}
moves:
  - a: {extend: Squire, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Ram, power: 3}, Squire]}
  cites: [extend.common]
