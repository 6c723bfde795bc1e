title: The turn player draws before the opposing trigger takes the hand
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Puffball, type: character, colour: white, toughness: 2, abilities: [{when: destroyed, effect: [{do: draw}]}]}
  - {name: Toadstool, type: character, colour: white, toughness: 2, abilities: [{when: destroyed, effect: [{do: move, cards: {in: hand, whose: opponent}, to: removed}]}]}
  - {name: Quake, type: spell, colour: blue, effect: [{do: destroy, cards: {in: board, whose: both}}]}
position:
  nw: [{card: Toadstool, owner: b}]
  se: [{card: Puffball, owner: a}]
  a: {hand: [Quake], deck: [Pebble]}
moves:
  - a: {set: Quake}
  - b: pass
  - a: pass
expect:
  position: {a: {hand: 0, removed: [Pebble]}}
