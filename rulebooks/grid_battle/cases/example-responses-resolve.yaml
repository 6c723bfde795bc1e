title: A, B and A′ all resolve once nobody responds
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Card A, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card B, type: character, colour: white, toughness: 2, wit: 1, speed: 3, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card A′, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card D, type: character, colour: white, toughness: 2, wit: 1, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  nw: [{card: Card A, owner: a}]
  ne: [{card: Card B, owner: b}]
  sw: [{card: Card A′, owner: a}]
  se: [{card: Card D, owner: b}]
  a: {deck: [Pebble, Pebble]}
  b: {deck: [Pebble, Pebble]}
moves:
  - a: {play: nw}
  - b: {play: ne}
  - a: {play: sw}
  - b: pass
  - a: pass
expect:
  position: {chain: 0, a: {hand: 2}, b: {hand: 1}}
  waiting: [a]
  cites: [quick.response, quick.resolve]
