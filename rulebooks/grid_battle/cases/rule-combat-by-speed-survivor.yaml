title: By speed, a slower survivor strikes back
rulebook: grid_battle
options: {combat: by_speed}
cards:
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
position:
  west: [{card: Hare, owner: a}]
  centre: [{card: Yak, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {west: [{card: Hare, damage: 1}], centre: [{card: Yak, damage: 2}]}
  cites: [attack.by_speed]
