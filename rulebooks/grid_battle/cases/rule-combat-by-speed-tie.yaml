title: By speed, equals destroy each other
rulebook: grid_battle
options: {combat: by_speed}
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Ram, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {west: [], centre: []}
  cites: [attack.by_speed]
