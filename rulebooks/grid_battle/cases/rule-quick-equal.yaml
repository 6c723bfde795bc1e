title: Equal wit and speed cannot respond
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Peek, type: spell, colour: blue, wit: 1, speed: 1, effect: [{do: draw, count: 2}]}
position:
  a: {hand: [Ram]}
  b: {hand: [Peek]}
moves:
  - a: {set: Ram, square: nw}
  - b: {set: Peek}
expect:
  accepted: 1
  refusal: {rule: quick.response}
