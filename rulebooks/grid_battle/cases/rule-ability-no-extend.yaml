title: The main card cannot pay an Extend cost
rulebook: grid_battle
cards:
  - {name: Quill IV, type: character, colour: white, toughness: 2, unique: Quill, epithet: IV, abilities: [{play: {extend: true}, effect: [{do: draw}]}], extend: {}}
position:
  nw: [{card: Quill IV, owner: a}]
moves:
  - a: {play: nw}
expect:
  accepted: 0
  refusal: {rule: ability.cost}
