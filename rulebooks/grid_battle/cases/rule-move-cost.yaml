title: An exhausted unit moves for its set cost
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
position:
  nw: [{card: Mule, owner: a, exhausted: true}]
  a: {hand: [Pebble, Pebble]}
moves:
  - a: {move: nw, square: west}
  - b: pass
  - a: pass
expect:
  position: {nw: [], west: [{card: Mule, exhausted: true}], a: {hand: 0, discards: 2}}
  cites: [move.unit]
