title: Two abilities of one unit are counted apart
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Twiner, type: character, colour: white, toughness: 2, abilities: [{play: {}, effect: [{do: draw}]}, {play: {}, effect: [{do: raise_max_hand}]}]}
position:
  nw: [{card: Twiner, owner: a}]
  a: {deck: [Pebble, Pebble]}
moves:
  - a: {play: nw, ability: 1}
  - b: pass
  - a: pass
  - a: {play: nw, ability: 2}
  - b: pass
  - a: pass
expect:
  position: {a: {hand: 1, max_hand: 6}}
