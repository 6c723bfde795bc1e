title: Removing the opposing deck wins at their reload
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Blight, type: spell, colour: blue, effect: [{do: move, cards: {in: deck, whose: opponent}, to: removed}]}
position:
  a: {hand: [Blight]}
  b: {deck: [Pebble, Pebble, Pebble, Pebble, Pebble]}
moves:
  - a: {set: Blight}
  - b: pass
  - a: pass
  - a: pass
expect:
  winner: a
  position: {b: {removed: 5}}
  cites: [effect.move, lose.reload]
