title: A unit attacks in the turn it was set
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
position:
  centre: [{card: Yak, owner: b}]
  a: {hand: [Ram]}
moves:
  - a: {set: Ram, square: west}
  - b: pass
  - a: pass
  - a: {attack: west, target: centre}
  - b: pass
  - a: pass
expect:
  position: {centre: [{card: Yak, damage: 2}]}
