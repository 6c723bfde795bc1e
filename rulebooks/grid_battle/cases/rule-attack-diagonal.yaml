title: A unit cannot attack diagonally
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
position:
  nw: [{card: Ram, owner: a}]
  centre: [{card: Yak, owner: b}]
moves:
  - a: {attack: nw, target: centre}
expect:
  accepted: 0
  refusal: {rule: attack.range}
