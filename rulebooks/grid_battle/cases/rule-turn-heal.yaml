title: The start phase heals only your units, and readies none
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  phase: start
  a: {max_hand: 0}
  nw: [{card: Pebble, owner: a, damage: 1, exhausted: true}]
  se: [{card: Pebble, owner: b, damage: 1}]
expect:
  position: {nw: [{card: Pebble, damage: 0, exhausted: true}], se: [{card: Pebble, damage: 1}]}
  cites: [turn.heal, unit.ready]
