title: An upkeep is paid after the reload, with a card just drawn
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Lodger, type: character, colour: white, toughness: 2, abilities: [{upkeep: {any: 1}}]}
position:
  phase: start
  nw: [{card: Lodger, owner: a}]
  a: {max_hand: 1, deck: [Pebble]}
moves:
  - a: {pay: Pebble}
expect:
  position: {phase: play, nw: [Lodger], a: {hand: 0, discards: [Pebble]}}
  cites: [upkeep.pay]
