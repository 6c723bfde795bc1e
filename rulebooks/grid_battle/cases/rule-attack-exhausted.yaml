title: An exhausted unit cannot attack
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
position:
  west: [{card: Ram, owner: a, exhausted: true}]
  centre: [{card: Yak, owner: b}]
moves:
  - a: {attack: west, target: centre}
expect:
  accepted: 0
  refusal: {rule: attack.exhaust}
