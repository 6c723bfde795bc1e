title: A player responds to their own action after the opponent passes
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  a: {hand: [Ram, Hare]}
moves:
  - a: {set: Ram, square: nw}
  - b: pass
  - a: {set: Hare, square: se}
expect:
  position: {chain: [Ram, Hare]}
  waiting: [b]
  cites: [quick.order]
