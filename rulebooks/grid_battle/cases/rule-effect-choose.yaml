title: A player chooses the card that an effect takes
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Rummage, type: spell, colour: blue, effect: [{do: move, cards: {in: discards}, choose: 1, to: hand}]}
position:
  a: {hand: [Rummage], discards: [Pebble, Acorn]}
moves:
  - a: {set: Rummage}
  - b: pass
  - a: pass
  - a: {choose: Acorn}
expect:
  position: {a: {hand: [Acorn], discards: [Pebble, Rummage]}}
  cites: [effect.choose]
