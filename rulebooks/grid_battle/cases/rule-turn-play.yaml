title: Only the turn player may start an action
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  b: {hand: [Pebble]}
moves:
  - b: {set: Pebble, square: nw}
expect:
  accepted: 0
  refusal: {rule: turn.play}
  waiting: [a]
  cites: [turn.play]
