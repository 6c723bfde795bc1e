title: A card whose upkeep is declined is discarded
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Lodger, type: character, colour: white, toughness: 2, abilities: [{upkeep: {any: 1}}]}
position:
  phase: start
  nw: [{card: Lodger, owner: a}]
  a: {max_hand: 1, deck: [Pebble]}
moves:
  - a: pass
expect:
  position: {nw: [], a: {hand: [Pebble], discards: [Lodger]}}
  cites: [upkeep.unpaid]
