title: An effect that draws too few takes what there is, and does not lose
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Peek, type: spell, colour: blue, wit: 1, speed: 1, effect: [{do: draw, count: 2}]}
position:
  a: {hand: [Peek], discards: [Pebble]}
moves:
  - a: {set: Peek}
  - b: pass
  - a: pass
expect:
  winner: null
  position: {a: {hand: [Pebble], discards: [Peek]}}
  cites: [effect.draw, deck.continue, deck.empty]
