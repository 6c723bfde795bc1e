title: A slow card may be discarded to pay for a response
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
  - {name: Flinch, type: spell, colour: blue, wit: 5, cost: {any: 1}, effect: [{do: draw}]}
position:
  a: {hand: [Hare]}
  b: {hand: [Flinch, Pebble]}
moves:
  - a: {set: Hare, square: nw}
  - b: {set: Flinch, pay: [Pebble]}
expect:
  position: {chain: [Hare, Flinch], b: {discards: [Pebble]}}
