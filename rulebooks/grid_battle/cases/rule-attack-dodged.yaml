title: An attack misses a unit that moves away in response
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Hare, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: {move: centre, square: east}
  - a: pass
  - b: pass
expect:
  position: {west: [{card: Ram, exhausted: true}], east: [{card: Hare, damage: 0}]}
  cites: [target.gone]
