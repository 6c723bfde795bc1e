title: By default an attacker exhausts and takes no blow back
rulebook: grid_battle
cards:
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
position:
  west: [{card: Yak, owner: a}]
  centre: [{card: Hare, owner: b}]
moves:
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {west: [{card: Yak, exhausted: true, damage: 0}], centre: [{card: Hare, damage: 1, exhausted: false}]}
  cites: [attack.exhaust, attack.damage]
