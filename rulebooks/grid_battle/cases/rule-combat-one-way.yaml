title: One-way combat destroys a faster defender with damage equal to its toughness
rulebook: grid_battle
options: {combat: one_way}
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
  position: {west: [{card: Ram, damage: 0}], centre: [], b: {discards: [Hare]}}
  cites: [unit.destroyed]
