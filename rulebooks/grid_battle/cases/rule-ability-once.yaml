title: An ability works once a turn
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Angler, type: character, colour: white, toughness: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  nw: [{card: Angler, owner: a}]
  a: {deck: [Pebble, Pebble]}
moves:
  - a: {play: nw}
  - b: pass
  - a: pass
  - a: {play: nw}
expect:
  accepted: 3
  refusal: {rule: ability.once}
