title: A printed cost readies a unit
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Sleeper, type: character, colour: white, toughness: 2, power: 1, rally: {any: 1}}
position:
  nw: [{card: Sleeper, owner: a, exhausted: true}]
  a: {hand: [Pebble]}
moves:
  - a: {play: nw, pay: [Pebble]}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Sleeper, exhausted: false}], a: {discards: [Pebble]}}
  cites: [effect.ready]
