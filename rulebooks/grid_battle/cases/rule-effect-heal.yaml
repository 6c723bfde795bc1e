title: An effect clears damage
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Balm, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: heal, cards: target}]}
position:
  nw: [{card: Yak, owner: a, damage: 3}]
  a: {hand: [Balm]}
moves:
  - a: {set: Balm, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Yak, damage: 0}]}
  cites: [effect.heal]
