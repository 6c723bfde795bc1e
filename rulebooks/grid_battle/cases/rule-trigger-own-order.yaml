title: A player orders their own triggers
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Owl, type: character, colour: white, toughness: 2, abilities: [{when: end_phase, effect: [{do: draw}]}]}
  - {name: Magpie, type: character, colour: white, toughness: 2, abilities: [{when: end_phase, effect: [{do: move, cards: {in: hand}, to: removed}]}]}
position:
  nw: [{card: Owl, owner: a}]
  se: [{card: Magpie, owner: a}]
  a: {hand: [Acorn], deck: [Pebble]}
  b: {max_hand: 0}
moves:
  - a: pass
  - a: {resolve: Magpie}
expect:
  position: {a: {hand: [Pebble], removed: [Acorn]}}
  cites: [ability.trigger]
