title: A modifier ends with the turn
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Tonic, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: modify, gives: {power: 2}, cards: target}]}
position:
  nw: [{card: Yak, owner: a}]
  b: {max_hand: 0}
  a: {hand: [Tonic]}
moves:
  - a: {set: Tonic, target: nw}
  - b: pass
  - a: pass
  - a: pass
expect:
  position: {nw: [{card: Yak, power: 1}]}
