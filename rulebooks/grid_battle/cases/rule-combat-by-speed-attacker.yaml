title: By speed, a faster attacker kills before it is struck
rulebook: grid_battle
options: {combat: by_speed}
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  west: [{card: Hare, owner: a}]
  centre: [{card: Ram, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {west: [{card: Hare, damage: 0}], centre: []}
  cites: [attack.by_speed]
