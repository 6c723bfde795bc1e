title: An effect exhausts a unit
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Lullaby, type: spell, colour: blue, wit: 5, target: {in: board, whose: both}, effect: [{do: exhaust, cards: target}]}
position:
  nw: [{card: Yak, owner: b}]
  a: {hand: [Lullaby]}
moves:
  - a: {set: Lullaby, target: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Yak, exhausted: true}]}
  cites: [effect.exhaust]
