title: By speed, a faster defender kills before it is struck
rulebook: grid_battle
options: {combat: by_speed}
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Hare, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {west: [], centre: [{card: Hare, damage: 0}]}
  cites: [attack.by_speed]
