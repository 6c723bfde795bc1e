title: An Option is discarded if its unit is weakened in response
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Anvil, type: option, colour: white, requires: {power: 2}, abilities: [{gives: {power: 1}}]}
  - {name: Wilt, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: modify, gives: {power: -1}, cards: target}]}
position:
  nw: [{card: Ram, owner: a}]
  b: {hand: [Wilt]}
  a: {hand: [Anvil]}
moves:
  - a: {set: Anvil, target: nw}
  - b: {set: Wilt, target: nw}
  - a: pass
  - b: pass
expect:
  position: {a: {equipment: 0, discards: [Anvil]}}
  cites: [set.blocked]
