title: A player cannot be attacked, as only units take damage
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
position:
  centre: [{card: Ram, owner: a}]
moves:
  - a: {attack: centre, target: b}
expect:
  accepted: 0
  refusal: {rule: attack.range}
