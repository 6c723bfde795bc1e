title: An ability that says so works again
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Dredger, type: character, colour: white, toughness: 2, abilities: [{play: {}, repeatable: true, effect: [{do: draw}]}]}
position:
  nw: [{card: Dredger, owner: a}]
  a: {deck: [Pebble, Pebble]}
moves:
  - a: {play: nw}
  - b: pass
  - a: pass
  - a: {play: nw}
  - b: pass
  - a: pass
expect:
  position: {a: {hand: 2}}
