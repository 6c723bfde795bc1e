title: A triggered ability resolves without a chance to respond
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Greeter, type: character, colour: white, toughness: 2, abilities: [{when: enter, effect: [{do: draw}]}]}
position:
  a: {hand: [Greeter], deck: [Pebble]}
moves:
  - a: {set: Greeter, square: nw}
  - b: pass
  - a: pass
expect:
  position: {chain: 0, a: {hand: [Pebble]}}
  waiting: [a]
  cites: [ability.trigger]
