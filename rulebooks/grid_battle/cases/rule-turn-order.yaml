title: The end phase runs its effects, and then the other turn starts
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Owl, type: character, colour: white, toughness: 2, abilities: [{when: end_phase, effect: [{do: draw}]}]}
position:
  centre: [{card: Owl, owner: a}]
  a: {deck: [Pebble]}
  b: {max_hand: 0}
moves:
  - a: pass
expect:
  position: {turn: b, turn_number: 2, phase: play, a: {hand: 1}}
  cites: [turn.order, ability.trigger]
